/* The order in which moves are tried. Most nodes need only their first few, so each kind of move
 * is generated only when its turn comes, and no list is sorted as a whole. */
#ifndef SEARCH_ORDERING_H
#define SEARCH_ORDERING_H

#include "history.h"

typedef enum move_stage {
    MOVE_UNSTARTED,
    MOVE_TT,
    MOVE_GAINING, /* and holding its gain */
    MOVE_KILLER,  /* the quiet move that last refuted a neighbouring position */
    MOVE_QUIET,   /* by their history */
    MOVE_LOSING   /* gains that lose an exchange */
} move_stage;

typedef struct move_picker {
    const search_frame *frame;
    move_history *history;
    const hash_table *table;
    move_stage stage;             /* of the last move picked */
    bool skip_quiet, skip_losing; /* the caller may set them at any time */
    game_move tt_move, killer;

    /* Losing moves gather at the front of the list, behind those still to be picked. */
    size_t losing_count, next, end;
    game_move moves[GAME_MAX_MOVES];
    int32_t priorities[GAME_MAX_MOVES];
} move_picker;

/* `tt_move` is a legal move, or 0. */
static inline void picker_start(move_picker *picker, rk_searcher *searcher,
                                const search_frame *frame, game_move tt_move)
{
    picker->frame = frame;
    picker->history = &searcher->history;
    picker->table = &searcher->table;
    picker->stage = MOVE_UNSTARTED;
    picker->skip_quiet = picker->skip_losing = false;
    picker->tt_move = tt_move;
    picker->killer = 0;
    picker->losing_count = picker->next = picker->end = 0;
}

/* The most promising move left, or 0. */
game_move picker_next(move_picker *picker);

#endif
