#include "saving/journal_data.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

#define HEX_DIGITS "0123456789abcdef"

enum { MOST_NESTING = 16 };

static bool skip(const char **text, const char *word)
{
    bool there = strncmp(*text, word, strlen(word)) == 0;
    *text += there ? strlen(word) : 0;
    return there;
}

/* From after its first quote. A zero byte is shown as it is written. */
static json_t *read_string(const char **text)
{
    rk_text bytes = {0};
    for (const char *at; *(at = *text) >= ' ' && *at != '"';) {
        if (*at != '\\') {
            rk_text_add_bytes(&bytes, (*text)++, 1);
            continue;
        }
        if (at[1] != 'x' || strspn(at + 2, HEX_DIGITS) < 2)
            break;
        char byte = (char)strtol((char[]){at[2], at[3], '\0'}, NULL, 16);
        rk_text_add_bytes(&bytes, byte ? &byte : at, byte ? 1 : 4);
        *text += 4;
    }
    json_t *string = skip(text, "\"") && !bytes.failed ? json_text(rk_text_get(&bytes)) : NULL;
    rk_text_free(&bytes);
    return string;
}

static json_t *read_scalar(const char **text)
{
    if (skip(text, "\""))
        return read_string(text);
    if (skip(text, "true"))
        return json_true();
    if (skip(text, "false"))
        return json_false();
    if (skip(text, "0/0") || skip(text, "1/0") || skip(text, "-1/0"))
        return json_null();
    if (strncmp(*text + (**text == '-'), "0x", 2) != 0)
        return NULL;
    char *whole_end, *end;
    json_int_t whole = (json_int_t)strtoull(*text, &whole_end, 16);
    double number = strtod(*text, &end);
    *text = end;
    return end == whole_end ? json_integer(whole) : json_figure(number);
}

/* Takes over the object. */
static json_t *as_list_if_numbered(json_t *object)
{
    json_t *list = json_array(), *item;
    while (list &&
           (item = json_object_get(object, rk_number((int64_t)json_array_size(list) + 1).text)))
        list = json_with(list, json_incref(item));
    bool numbered = json_array_size(list) > 0 && json_array_size(list) == json_object_size(object);
    json_decref(numbered ? object : list);
    return numbered ? list : object;
}

/* NOLINTNEXTLINE(misc-no-recursion): the nesting is bounded */
static json_t *read_value(const char **text, int nesting)
{
    if (!skip(text, "{"))
        return read_scalar(text);
    json_t *object = nesting < MOST_NESTING ? json_object() : NULL;
    while (object && !skip(text, "}")) {
        json_t *key = skip(text, "[") ? read_scalar(text) : NULL;
        char *name =
            json_is_string(key) ? strdup(json_string_value(key)) : json_dumps(key, JSON_ENCODE_ANY);
        json_t *value = name && skip(text, "]=") ? read_value(text, nesting + 1) : NULL;
        if (!skip(text, ",")) {
            json_decref(value);
            value = NULL;
        }
        object = json_with_member(object, name ? name : "", value);
        json_decref(key);
        free(name);
    }
    return object ? as_list_if_numbered(object) : NULL;
}

json_t *journal_as_json(const char *text)
{
    if (!*text)
        return json_object();
    json_t *table = skip(&text, "return ") && *text == '{' ? read_value(&text, 0) : NULL;
    if (!*text)
        return table;
    json_decref(table);
    return NULL;
}
