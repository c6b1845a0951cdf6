/* How a match stands, for people and for programs. */
#ifndef HOST_MATCH_SUMMARY_H
#define HOST_MATCH_SUMMARY_H

#include "match/match.h"

#include <rookery/support/text.h>

/* One short line with no end. */
void match_write_progress(rk_text *line, const match *played);

void match_write_summary(rk_text *text, const match *played, const rk_voice *voice);
void match_write_json(rk_text *text, const match *played);

#endif
