/* Squares and moves in words, for screen readers and line mode. */
#ifndef HOST_VIEW_SPEECH_H
#define HOST_VIEW_SPEECH_H

#include <rookery/support/text.h>
#include <rookery/view.h>

/* One of the host's words for check, unless the game's catalog has a term of its own. */
const char *term_in_game(const rk_rules *rules, const char *english, const rk_voice *voice);

/* "e1, white king, in check" */
void speak_square(rk_text *words, const rk_rules *rules, const rk_view_square *content,
                  const rk_voice *voice);

/* Adds why the piece on that square is frozen, if the game tells. */
void speak_freezer(rk_text *words, const rk_rules *rules, const rk_position *position,
                   rk_square frozen, const rk_voice *voice);

/* "White knight from f3 to e5. Takes the pawn on e5. Check." */
void speak_move(rk_text *words, const rk_rules *rules, const rk_position *before,
                const rk_move_info *move, const rk_position *after, const rk_voice *voice);

/* Adds a sentence for each glyph, with a space before it. */
void speak_glyphs(rk_text *words, const rk_rules *rules, const char *glyphs, const rk_voice *voice);

#endif
