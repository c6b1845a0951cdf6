/* A spreadsheet takes some of lichess's ids for numbers: it saves 00008 as 8, and 12e34 as
 * 1.20E+35. This finds the ids that such a number may have been. Any thread. */
#ifndef HOST_SAVING_PUZZLES_SPELLINGS_H
#define HOST_SAVING_PUZZLES_SPELLINGS_H

#include "saving/puzzles/puzzle.h"

/* Returns whether to go on. */
typedef bool spelling_visitor(void *context, const char *id);

/* The likeliest first. It visits none for an id that no spreadsheet has changed. */
void id_spellings(const char *id, spelling_visitor *visit, void *context);

#endif
