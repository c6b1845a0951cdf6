/* Moves as JSON. */
#ifndef HOST_VIEW_MOVE_JSON_H
#define HOST_VIEW_MOVE_JSON_H

#include "json_values.h"

#include <rookery/support/grid.h>
#include <rookery/view.h>

/* A state has its moves in brief, and its member "view" has them in full. */
typedef enum move_detail { MOVE_BRIEF, MOVE_IN_FULL, MOVE_DETAILS } move_detail;

/* [main thread] */
void played_move_write_json(rk_text *json, const rk_view_move *move, move_detail detail);
void legal_move_write_json(rk_text *json, rk_grid grid, const rk_legal_move *move);

json_t *square_json(rk_grid grid, rk_square square);
json_t *squares_json(rk_grid grid, rk_squares squares);

json_t *played_move_json(const rk_view_move *move);

#endif
