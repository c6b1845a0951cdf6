/* What people call a game's sides, pieces, squares and moves in a language. See <rookery/look.h>.
 */
#ifndef ROOKERY_SUPPORT_TITLES_H
#define ROOKERY_SUPPORT_TITLES_H

#include <rookery/look.h>
#include <rookery/support/grid.h>

RK_BEGIN_C

/* Never NULL: all zero for a game that looks like chess. */
const rk_look_extension *rk_look_of(const rk_rules *rules);

/* NULL unless the game has one for this language. */
const rk_local_notation_extension *rk_local_notation(const rk_rules *rules, const rk_voice *voice);

/* "White", "초". The rules may be NULL. */
const char *rk_side_title(const rk_rules *rules, rk_side side, const rk_voice *voice);

/* "knight", "병" */
const char *rk_piece_title(const rk_rules *rules, rk_side side, int32_t kind,
                           const rk_voice *voice);

/* "e4", "79" */
rk_short_text rk_square_title(const rk_rules *rules, rk_square square, const rk_voice *voice);

/* The square that the whole text names, for programs or in any language; or RK_NO_SQUARE. */
rk_square rk_square_named(const rk_rules *rules, const char *text);

/* The SAN of a legal move, or its local notation. */
void rk_move_title(const rk_rules *rules, const rk_position *position, rk_move move,
                   const rk_voice *voice, char text[RK_MOVE_TEXT_SIZE]);

RK_END_C

#endif
