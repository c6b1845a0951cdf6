/* What results and moves are called, for people. */
#ifndef HOST_BASE_NAMES_H
#define HOST_BASE_NAMES_H

#include <rookery/support/text.h>

/* "1-0", "½-½", "unfinished" */
const char *result_title(rk_result result, const rk_voice *voice);

/* What stands before a move for people: "3. " or "3...". PGN has its own form. */
void say_move_number(rk_text *words, uint32_t number, rk_side side);

#endif
