/* The table of a round robin. */
#ifndef HOST_MATCH_STANDINGS_H
#define HOST_MATCH_STANDINGS_H

#include "json_values.h"
#include "match/match.h"

void standings_write(rk_text *text, const match *played, const rk_voice *voice);

/* A list, with the leader first. */
json_t *standings_json(const match *played);

#endif
