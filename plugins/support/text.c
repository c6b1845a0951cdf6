#include <rookery/support/text.h>
#include <rookery/support/utf8.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 128 };

/* Makes room for `more` bytes and a terminator. */
static bool reserve(rk_text *text, size_t more)
{
    if (text->failed)
        return false;
    if (more < text->capacity - text->length)
        return true;
    size_t capacity = 2 * (text->length + more) + FIRST_CAPACITY;
    char *bytes = realloc(text->bytes, capacity);
    if (!bytes) {
        text->failed = true;
        return false;
    }
    text->bytes = bytes;
    text->capacity = capacity;
    return true;
}

void rk_text_add_bytes(rk_text *text, const char *bytes, size_t length)
{
    if (!reserve(text, length))
        return;
    memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void rk_text_add(rk_text *text, const char *more)
{
    rk_text_add_bytes(text, more, strlen(more));
}

void rk_text_add_character(rk_text *text, uint32_t character)
{
    char bytes[RK_UTF8_MAX];
    rk_text_add_bytes(text, bytes, rk_utf8_encode(character, bytes));
}

void rk_text_printf(rk_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0 || !reserve(text, (size_t)length))
        return;

    va_start(arguments, format);
    vsnprintf(text->bytes + text->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    text->length += (size_t)length;
}

void rk_text_add_harmless(rk_text *text, const char *more)
{
    while (*more) {
        const char *plain = more;
        while (*more >= ' ' && *more <= '~')
            more++;
        rk_text_add_bytes(text, plain, (size_t)(more - plain));

        uint32_t character = rk_utf8_next(&more);
        if (character == '\t' || character == '\n' || character == '\r')
            rk_text_add(text, " ");
        else if (character != 0)
            rk_text_add_character(text,
                                  rk_is_control(character) ? RK_REPLACEMENT_CHARACTER : character);
    }
}

const char *rk_text_get(const rk_text *text)
{
    return text->bytes ? text->bytes : "";
}

void rk_text_cut(rk_text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

char *rk_text_take(rk_text *text)
{
    rk_text_add(text, "");
    char *bytes = text->bytes;
    if (text->failed) {
        free(bytes);
        bytes = NULL;
    }
    *text = (rk_text){0};
    return bytes;
}

void rk_text_free(rk_text *text)
{
    free(text->bytes);
    *text = (rk_text){0};
}
