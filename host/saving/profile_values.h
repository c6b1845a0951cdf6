/* A profile's named values in the store. One that the store will not take waits among the unsaved,
 * and is read from there; writing fails only if it cannot even wait. */
#ifndef HOST_SAVING_PROFILE_VALUES_H
#define HOST_SAVING_PROFILE_VALUES_H

#include "base/app.h"

/* Either function may be NULL. */
typedef struct value_policy {
    /* Gives a value what it must keep of the stored one, which another process may have written. */
    void (*merge)(rk_text *value, const char *stored);

    /* Says what is lost if the program ends while it still waits. */
    void (*say_lost)(rk_text *words, const char *name, const rk_problem *cause);
} value_policy;

/* The `merge` of a value that is written only once. */
void value_keep_first(rk_text *value, const char *stored);

/* For a backup: whether the number that its value begins with, a count or a time, is greater. */
bool value_is_greater(app *owner, const char *profile, const char *offered, const char *stored);

/* Adds nothing to `value` if there is none. */
bool value_get(app *owner, const char *profile, const char *name, rk_text *value,
               rk_problem *problem);
bool value_set(app *owner, const char *profile, const char *name, const char *value,
               const value_policy *policy, rk_problem *problem);

/* Those whose names begin with `prefix`, in any order. */
bool values_list(app *owner, const char *profile, const char *prefix, rk_named_value_visitor *visit,
                 void *context, rk_problem *problem);

/* Why some of the profile's values wait, or NULL if none does. */
const char *values_trouble(const app *owner, const char *profile);

#endif
