/* What keys are called, and what they do to a line of text. */
#ifndef ROOKERY_SCREEN_KEYS_H
#define ROOKERY_SCREEN_KEYS_H

#include "terminal.h"

#include <rookery/support/squares.h>
#include <rookery/support/text.h>

/* The keys of what the host has no action for. Neither begins a move. */
#define MORE_KEY "/"
#define SPOT_MOVE_KEY "Del"

/* As an action names it: "F3", "^R", "PgUp", "?". It is empty for anything else, such as the
 * letters and digits that spell moves. */
rk_short_text name_of_key(const event *input);

/* Types or erases at the end of a line of at most `longest` bytes. Is false for any other event. */
bool line_edit(rk_text *line, const event *input, size_t longest);

#endif
