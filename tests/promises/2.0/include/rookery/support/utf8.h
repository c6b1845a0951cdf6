/* UTF-8, whatever the locale. */
#ifndef ROOKERY_SUPPORT_UTF8_H
#define ROOKERY_SUPPORT_UTF8_H

#include <rookery/base.h>

RK_BEGIN_C

enum { RK_UTF8_MAX = 4, RK_REPLACEMENT_CHARACTER = 0xfffd };

/* Reads one character and steps past it, but not past the end, where it gives 0. A byte that
 * starts no valid character reads as RK_REPLACEMENT_CHARACTER. */
uint32_t rk_utf8_next(const char **text);

/* Writes one character with no terminator, and returns its length. */
size_t rk_utf8_encode(uint32_t character, char bytes[RK_UTF8_MAX]);

bool rk_utf8_is_valid(const char *text);

/* Whether a character could steer a terminal or reorder the text around it. */
bool rk_is_control(uint32_t character);

/* Copies as many whole characters as fit. Returns whether that was all. */
bool rk_copy(char *buffer, size_t size, const char *text);

RK_END_C

#endif
