/* What is said about a game's moves. Start with `pgn_annotations notes = {0}`. */
#ifndef HOST_PGN_ANNOTATIONS_H
#define HOST_PGN_ANNOTATIONS_H

#include <rookery/support/text.h>

/* Each text is one harmless line, and may be empty. */
typedef struct pgn_note {
    rk_text glyphs;     /* "$2 $17" */
    rk_text comment;    /* with no braces: fill it with pgn_comment_add() */
    rk_text variations; /* in place of the move, as movetext: "(2. f4 {Bold} 2... exf4) (2. d4)" */
} pgn_note;

typedef struct pgn_annotations {
    pgn_note *notes; /* notes[n] follows the nth ply, so notes[0] opens the game */
    uint32_t count, capacity;
} pgn_annotations;

/* The note to fill in, or NULL when out of memory. It lasts until the next call. */
pgn_note *pgn_annotations_edit(pgn_annotations *self, uint32_t ply);

/* Never NULL. Accepts NULL for no annotations. */
const pgn_note *pgn_annotations_at(const pgn_annotations *self, uint32_t ply);

/* Drops what hangs on the moves after the first `ply`. */
void pgn_annotations_rewind(pgn_annotations *self, uint32_t ply);

void pgn_annotations_free(pgn_annotations *self);

/* Whether memory ran out while a note was filled in. */
bool pgn_annotations_failed(const pgn_annotations *self);

/* As the store keeps them: a line for each note, of its ply and its texts with tabs between. */
void pgn_annotations_pack(rk_text *packed, const pgn_annotations *self);
bool pgn_annotations_unpack(pgn_annotations *self, const char *packed, uint32_t plies);

/* On failure (out of memory), `copy` is still safe to free. */
bool pgn_annotations_copy(pgn_annotations *copy, const pgn_annotations *original);

/* "3. " or "3... " */
void pgn_move_number_add(rk_text *movetext, uint32_t number, rk_side side);

/* Adds any text so that it can stand between braces, with single spaces. */
void pgn_comment_add(rk_text *comment, const char *text);

/* Adds a comment for people, without commands such as [%clk 0:03:00]. */
void pgn_comment_say(rk_text *words, const char *comment);

/* Adds a space, unless the text is empty or has just opened a bracket. */
void pgn_separate(rk_text *movetext);

#endif
