/* Text that grows. Start with `rk_text text = {0}`. Running out of memory is remembered, so only
 * the end needs a check. */
#ifndef ROOKERY_SUPPORT_TEXT_H
#define ROOKERY_SUPPORT_TEXT_H

#include <rookery/base.h>

RK_BEGIN_C

typedef struct rk_text {
    char *bytes;
    size_t length, capacity;
    bool failed;
} rk_text;

void rk_text_add(rk_text *text, const char *more);
void rk_text_add_bytes(rk_text *text, const char *bytes, size_t length);
void rk_text_add_character(rk_text *text, uint32_t character);
void rk_text_printf(rk_text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Adds text from outside as one harmless line: tabs and line ends become spaces, and other
 * control characters and invalid bytes become U+FFFD. */
void rk_text_add_harmless(rk_text *text, const char *more);

/* Never NULL. It lasts until the text changes. */
const char *rk_text_get(const rk_text *text);

/* Shortens the text to `length` bytes, and keeps its memory. */
void rk_text_cut(rk_text *text, size_t length);

/* Leaves the text empty and gives its bytes to the caller to free(); NULL if memory ran out. */
char *rk_text_take(rk_text *text);

void rk_text_free(rk_text *text);

RK_END_C

#endif
