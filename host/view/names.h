/* What sides, players and results are called. */
#ifndef HOST_NAMES_H
#define HOST_NAMES_H

#include <rookery/store.h>
#include <rookery/support/text.h>

/* "White", "흑" */
const char *side_title(rk_side side, const rk_voice *voice);

/* "1-0", "½-½", "unfinished" */
const char *result_title(rk_result result, const rk_voice *voice);

/* What stands before a move for people: "3. " or "3...". PGN has its own form. */
void say_move_number(rk_text *words, uint32_t number, rk_side side);

/* "You", "Computer (easy)", or between two people their side. */
void name_player(rk_text *name, const rk_stored_player players[2], rk_side side,
                 const rk_voice *voice);

/* The same, but two people go by the names in an imported game's tags. */
void name_tagged_player(rk_text *name, const rk_stored_player players[2], const char *tags,
                        rk_side side, const rk_voice *voice);

/* For programs: "played", "set_up", "imported" */
const char *origin_name(rk_origin origin);

#endif
