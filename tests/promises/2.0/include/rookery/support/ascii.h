/* The case of ASCII letters. Unlike <ctype.h>, this does not depend on the locale. */
#ifndef ROOKERY_SUPPORT_ASCII_H
#define ROOKERY_SUPPORT_ASCII_H

#include <stdbool.h>

static inline bool rk_is_upper(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

static inline char rk_lower(char letter)
{
    return (char)(rk_is_upper(letter) ? letter - 'A' + 'a' : letter);
}

static inline char rk_upper(char letter)
{
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

#endif
