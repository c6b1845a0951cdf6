/* Text as a search compares it. Main thread only. */
#ifndef HOST_BASE_FOLD_H
#define HOST_BASE_FOLD_H

#include <rookery/support/text.h>

/* Adds the words of a text to those before, with one space between each, in small letters and
 * without accents or apostrophes: "Réti,Richard" is "reti richard". */
void fold_words(rk_text *words, const char *text);

#endif
