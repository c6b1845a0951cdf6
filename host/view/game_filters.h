/* What narrows the list of games. */
#ifndef HOST_VIEW_GAME_FILTERS_H
#define HOST_VIEW_GAME_FILTERS_H

#include "saving/library/search.h"
#include "view/list.h"

/* Gives the list its filters, and says what the request's values ask for. Programs may also send
 * "position", a FEN of the game that "variant" or else the settings name. */
bool game_filters_add(list_draft *self, library_search *wanted, rk_problem *problem);

#endif
