#include <rookery/support/json.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <math.h>
#include <string.h>

static void add_quoted(rk_text *json, const char *text)
{
    rk_text_add(json, "\"");
    while (*text) {
        const char *plain = text;
        while (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\')
            text++;
        rk_text_add_bytes(json, plain, (size_t)(text - plain));

        uint32_t character = rk_utf8_next(&text);
        if (character == 0)
            break;
        if (character == '"' || character == '\\')
            rk_text_printf(json, "\\%c", (int)character);
        else if (character == '\n')
            rk_text_add(json, "\\n");
        else if (rk_is_control(character))
            rk_text_printf(json, "\\u%04x", character);
        else
            rk_text_add_character(json, character);
    }
    rk_text_add(json, "\"");
}

/* The last byte tells whether a value came before, so the writer needs no state of its own. */
static void begin_value(rk_text *json, const char *key)
{
    if (json->length > 0 && !strchr("{[ \n", json->bytes[json->length - 1]))
        rk_text_add(json, ",");
    if (key) {
        add_quoted(json, key);
        rk_text_add(json, ":");
    }
}

static void add_literal(rk_text *json, const char *key, const char *literal)
{
    begin_value(json, key);
    rk_text_add(json, literal);
}

void rk_json_begin_object(rk_text *json, const char *key)
{
    add_literal(json, key, "{");
}

void rk_json_end_object(rk_text *json)
{
    rk_text_add(json, "}");
}

void rk_json_begin_array(rk_text *json, const char *key)
{
    add_literal(json, key, "[");
}

void rk_json_end_array(rk_text *json)
{
    rk_text_add(json, "]");
}

void rk_json_string(rk_text *json, const char *key, const char *value)
{
    begin_value(json, key);
    if (value)
        add_quoted(json, value);
    else
        rk_text_add(json, "null");
}

void rk_json_integer(rk_text *json, const char *key, int64_t value)
{
    add_literal(json, key, rk_number(value).text);
}

void rk_json_boolean(rk_text *json, const char *key, bool value)
{
    add_literal(json, key, value ? "true" : "false");
}

void rk_json_real(rk_text *json, const char *key, double value)
{
    begin_value(json, key);
    if (isfinite(value))
        rk_text_printf(json, "%.10g", value);
    else
        rk_text_add(json, "null");
}
