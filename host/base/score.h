#ifndef HOST_BASE_SCORE_H
#define HOST_BASE_SCORE_H

#include <rookery/support/text.h>

/* A search's score in pawns, or its moves to the end: "+0.25", "#-3". */
void say_score(rk_text *words, int32_t score);

#endif
