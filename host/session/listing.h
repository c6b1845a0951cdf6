/* The record and the stored games, put into words in the problem's voice. */
#ifndef HOST_LISTING_H
#define HOST_LISTING_H

#include "base/app.h"

bool record_each(app *owner, const char *profile, rk_record_line_visitor *visit, void *context,
                 rk_problem *problem);

bool games_each(app *owner, const rk_games_query *query, rk_summary_visitor *visit, void *context,
                rk_problem *problem);

/* The whole record, as a list. */
bool record_write_json(rk_text *json, app *owner, const char *profile, rk_problem *problem);

/* One line of the record, or one stored game, as an object. */
void record_line_write_json(rk_text *json, const rk_record_line *line);
void summary_write_json(rk_text *json, const rk_game_summary *summary);

#endif
