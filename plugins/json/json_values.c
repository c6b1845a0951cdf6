#include "json_values.h"

#include <rookery/support/utf8.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

json_t *json_text(const char *text)
{
    if (!text)
        return json_null();
    json_t *value = json_string(text);
    if (value)
        return value;
    rk_text mended = {0};
    while (*text)
        rk_text_add_character(&mended, rk_utf8_next(&text));
    value = mended.failed ? NULL : json_string(rk_text_get(&mended));
    rk_text_free(&mended);
    return value;
}

json_t *json_text_or_null(const char *text)
{
    return json_text(text && *text ? text : NULL);
}

json_t *json_figure(double value)
{
    return isfinite(value) ? json_real(value) : json_null();
}

json_t *json_with(json_t *array, json_t *item)
{
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

json_t *json_with_member(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new_nocheck(object, key, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

json_t *json_object_of(const json_member *members)
{
    json_t *object = json_object();
    for (; members->key; members++)
        object = json_with_member(object, members->key, members->value);
    return object;
}

/* jansson escapes only the controls below a space. The others begin with one of these bytes. */
static void add_with_controls_escaped(rk_text *text, const char *json)
{
    while (*json) {
        size_t plain = strcspn(json, "\x7f\xc2\xe2");
        rk_text_add_bytes(text, json, plain);
        json += plain;
        uint32_t character = rk_utf8_next(&json);
        if (character != 0 && rk_is_control(character))
            rk_text_printf(text, "\\u%04X", character);
        else if (character != 0)
            rk_text_add_character(text, character);
    }
}

static void dump(rk_text *text, json_t *value, size_t flags)
{
    char *json = json_dumps(value, flags | JSON_COMPACT | JSON_REAL_PRECISION(10));
    if (json)
        add_with_controls_escaped(text, json);
    else
        text->failed = true;
    free(json);
    json_decref(value);
}

void json_write(rk_text *text, json_t *value)
{
    dump(text, value, JSON_ENCODE_ANY);
}

void json_write_members(rk_text *text, json_t *object)
{
    dump(text, object, JSON_EMBED);
}

char *json_line(json_t *value)
{
    rk_text line = {0};
    json_write(&line, value);
    return rk_text_take(&line);
}

json_t *json_read_back(char *line)
{
    json_t *value = json_loads(line, 0, NULL);
    free(line);
    return value;
}
