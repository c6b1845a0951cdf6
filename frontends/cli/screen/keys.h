/* What keys are called, and what they do to a line of text. */
#ifndef ROOKERY_SCREEN_KEYS_H
#define ROOKERY_SCREEN_KEYS_H

#include "terminal.h"

#include <common/board.h>
#include <rookery/support/squares.h>
#include <rookery/support/text.h>

/* The keys of what the host has no action for. None begins a move. */
#define MORE_KEY "/"
#define SPOT_MOVE_KEY "Del"
#define DRAW_KEY "@"
#define BRUSH_KEY "#"

/* As an action names it: "F3", "^R", "PgUp", "?". It is empty for anything else, such as the
 * letters and digits that spell moves. */
rk_short_text name_of_key(const event *input);

/* Types or erases at the end of a line of at most `longest` bytes. Is false for any other event. */
bool line_edit(rk_text *line, const event *input, size_t longest);

/* The same with a caret, which has `after` bytes behind it and which the keys can move. */
bool line_edit_within(rk_text *line, size_t *after, const event *input, size_t longest);

/* Then they are no keys. */
bool digits_begin_moves(const rk_view *view);

/* Where there are moves to look through, the arrows do that until Tab shows the cursor. */
bool arrows_step(const board_controller *board);

/* Whether a digit chooses one of the engine's lines, and whether Enter then steps into it. */
bool lines_have_keys(const rk_view *view);
bool enter_shows_line(const board_controller *board);

/* The line of that index, or else the best, or NULL. */
const rk_view_line *chosen_line(const rk_view *view, int index);

#endif
