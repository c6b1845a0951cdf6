/* The order in which moves are tried: the table's move, gains that hold, killers, other quiet
 * moves by their history, and last the gains that lose an exchange. */
#ifndef SEARCH_ORDERING_H
#define SEARCH_ORDERING_H

#include "searcher.h"

typedef enum move_stage {
    MOVE_LOSING,
    MOVE_QUIET,
    MOVE_KILLER,
    MOVE_GAINING,
    MOVE_FROM_TABLE
} move_stage;

typedef struct move_picker {
    const game_position *position;
    size_t count;
    size_t picked;         /* the moves handed out so far stand first, in that order */
    move_stage last_stage; /* of the last one */
    game_move moves[GAME_MAX_MOVES];
    int32_t priorities[GAME_MAX_MOVES];
} move_picker;

/* `table_code` is the code of the table's move, or 0. */
void picker_start(move_picker *picker, const move_ordering *ordering, const search_frame *frame,
                  uint16_t table_code);
void picker_start_gaining(move_picker *picker, const search_frame *frame);

/* The most promising move left, or 0. */
game_move picker_next(move_picker *picker);

/* Notes that the last move picked was a refutation, and that those before it were not. */
void ordering_learn(move_ordering *ordering, const move_picker *picker, int ply, int depth);

#endif
