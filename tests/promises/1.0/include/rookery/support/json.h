/* Writes JSON straight into an rk_text, with no tree in between.
 *
 * `key` names a member of an object; it is NULL in an array and at the top. */
#ifndef ROOKERY_SUPPORT_JSON_H
#define ROOKERY_SUPPORT_JSON_H

#include <rookery/support/text.h>

RK_BEGIN_C

void rk_json_begin_object(rk_text *json, const char *key);
void rk_json_end_object(rk_text *json);
void rk_json_begin_array(rk_text *json, const char *key);
void rk_json_end_array(rk_text *json);

/* A NULL value is null. Invalid bytes become U+FFFD. */
void rk_json_string(rk_text *json, const char *key, const char *value);
void rk_json_integer(rk_text *json, const char *key, int64_t value);
void rk_json_boolean(rk_text *json, const char *key, bool value);

/* A value that is not finite is null. */
void rk_json_real(rk_text *json, const char *key, double value);

RK_END_C

#endif
