/* Text as keyboards, input methods and word processors leave it, turned into what was meant. */
#ifndef ROOKERY_SUPPORT_TYPED_H
#define ROOKERY_SUPPORT_TYPED_H

#include <rookery/support/text.h>

RK_BEGIN_C

/* Adds `typed` with ASCII for full-width forms and typographic dashes, quotes and signs. Invisible
 * characters go, and white space of any kind becomes one space between words and none around. */
void rk_text_add_plain(rk_text *text, const char *typed);

/* The same, and Hangul becomes the keys that type it on the two-set keyboard: "ㄷ4" gives "e4". */
void rk_text_add_keys(rk_text *text, const char *typed);

/* Whether two texts are typed with the same keys, Shift aside. */
bool rk_same_keys(const char *one, const char *other);

/* The first key that types a character: 'q' for ㅂ. Other than Hangul, the character itself. */
uint32_t rk_key_of(uint32_t character);

/* As rk_utf8_next(), but the parts of a decomposed Hangul syllable read as that syllable. */
uint32_t rk_next_composed(const char **text);

RK_END_C

#endif
