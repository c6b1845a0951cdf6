/* Our values as jansson's, and those as one line of text.
 *
 * Each function takes over the json_t that it is given. NULL stands for running out of memory and
 * is passed on, so only the end needs a check and no member goes missing unseen. */
#ifndef JSON_VALUES_H
#define JSON_VALUES_H

#include <rookery/support/text.h>

#include <jansson.h>

/* NULL is null. Invalid bytes, which json_string() and json_pack() refuse, become U+FFFD. */
json_t *json_text(const char *text);

/* The same, but an empty text is null too. */
json_t *json_text_or_null(const char *text);

/* A value that is not finite is null. */
json_t *json_figure(double value);

/* These return the array or object, with one more value at its end. A key is valid UTF-8. */
json_t *json_with(json_t *array, json_t *item);
json_t *json_with_member(json_t *object, const char *key, json_t *value);

typedef struct json_member {
    const char *key;
    json_t *value;
} json_member;

/* OBJECT_OF({"ply", json_integer(ply)}, {"san", json_text(san)}) */
#define OBJECT_OF(...) json_object_of((const json_member[]){__VA_ARGS__, {NULL, NULL}})
json_t *json_object_of(const json_member *members);

/* Adds compact JSON in which no character can steer a terminal. */
void json_write(rk_text *text, json_t *value);

/* The same without an object's braces, to join its members to JSON that was written earlier. */
void json_write_members(rk_text *text, json_t *object);

/* What json_write() adds, for the caller to free(); or NULL. */
char *json_line(json_t *value);

/* The value of a line that the host wrote, which is freed. */
json_t *json_read_back(char *line);

#endif
