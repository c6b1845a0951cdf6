/* The functions of rk_store that concern a person: the record, and named values. */
#ifndef POSTGRES_STORE_PROFILES_H
#define POSTGRES_STORE_PROFILES_H

#include <rookery/store.h>

bool profiles_record(rk_connection *connection, const char *profile, rk_record_visitor *visit,
                     void *context, rk_problem *problem);
bool profiles_get_value(rk_connection *connection, const char *profile, const char *name,
                        rk_value_visitor *visit, void *context, rk_problem *problem);
bool profiles_set_value(rk_connection *connection, const char *profile, const char *name,
                        const char *value, rk_problem *problem);
bool profiles_list_values(rk_connection *connection, const char *profile, const char *prefix,
                          rk_named_value_visitor *visit, void *context, rk_problem *problem);
bool profiles_list(rk_connection *connection, rk_profile_visitor *visit, void *context,
                   rk_problem *problem);
bool profiles_rename(rk_connection *connection, const char *from, const char *to,
                     rk_problem *problem);

#endif
