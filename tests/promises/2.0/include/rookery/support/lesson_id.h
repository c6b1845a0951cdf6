/* How lessons are named, for tutors and the host alike. */
#ifndef ROOKERY_SUPPORT_LESSON_ID_H
#define ROOKERY_SUPPORT_LESSON_ID_H

#include <rookery/support/text.h>

RK_BEGIN_C

#define RK_LESSON_ENDING ".lesson"

enum { RK_LESSON_ID_SIZE = 128 };

/* Adds only the letters of any alphabet, the digits and the hyphens of some words, with a hyphen
 * for what stood between them. ASCII becomes lower-case, and Hangul that a Mac has taken apart is
 * put together. */
void rk_text_add_as_id(rk_text *text, const char *words);

/* "x/030-Rook endings.lesson" is "rook-endings". Is false if the file's name makes no id. */
bool rk_lesson_id(const char *path, char id[RK_LESSON_ID_SIZE]);

RK_END_C

#endif
