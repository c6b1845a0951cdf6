/* Builds a game and its annotations from the tokens of movetext. Variations nest on a stack of its
 * own, so no input can exhaust the program's. A failure does not say where it happened. */
#ifndef HOST_PGN_MOVETEXT_H
#define HOST_PGN_MOVETEXT_H

#include "base/game.h"
#include "record/pgn/annotations.h"

enum { PGN_MAX_NESTING = 1000, PGN_MAX_ANNOTATION_BYTES = 8 << 20 };

typedef struct pgn_variation {
    rk_position position, before; /* after and before its latest move */
    uint32_t half_move;           /* the next: twice its number, and one more for Black */
    bool has_move;
} pgn_variation;

typedef struct pgn_movetext {
    game *played;
    pgn_annotations *annotations;
    size_t annotation_bytes;
    bool needs_number; /* a Black move that follows an interruption is numbered */

    /* The first is the main line, whose position is the game's. */
    uint32_t depth;
    pgn_variation lines[PGN_MAX_NESTING + 1];
} pgn_movetext;

/* The game has no moves. It needs no rules until pgn_movetext_set_out(), so comments can come
 * first.
 */
void pgn_movetext_begin(pgn_movetext *self, game *played, pgn_annotations *annotations);
void pgn_movetext_set_out(pgn_movetext *self, const rk_rules *rules, const rk_position *start);

bool pgn_movetext_move(pgn_movetext *self, const char *text, rk_problem *problem);
bool pgn_movetext_pass(pgn_movetext *self, rk_problem *problem);
bool pgn_movetext_glyph(pgn_movetext *self, uint32_t glyph, rk_problem *problem);
bool pgn_movetext_comment(pgn_movetext *self, const char *text, rk_problem *problem);
bool pgn_movetext_open(pgn_movetext *self, rk_problem *problem);
bool pgn_movetext_close(pgn_movetext *self, rk_problem *problem);

#endif
