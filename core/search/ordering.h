/* Move ordering, by staged move generation. Most nodes need only their first few moves, so each
 * kind is generated only when its turn comes, and no list is sorted as a whole. In the search, a
 * capture is any move with a game_gain(), so also a promotion. */
#ifndef SEARCH_ORDERING_H
#define SEARCH_ORDERING_H

#include "history.h"

typedef enum move_stage {
    STAGE_START,
    STAGE_TT_MOVE,
    STAGE_GOOD_CAPTURES, /* by MVV-LVA, and passing SEE */
    STAGE_KILLER,        /* the quiet move that last refuted a neighbouring position */
    STAGE_QUIETS,        /* by their history */
    STAGE_BAD_CAPTURES   /* those that fail SEE */
} move_stage;

typedef struct move_picker {
    const search_frame *frame;
    move_history *history;
    const hash_table *table;
    move_stage stage;                    /* of the last move picked */
    bool skip_quiets, skip_bad_captures; /* the caller may set them at any time */
    game_move tt_move, killer;

    /* Bad captures gather at the front of the list, behind those still to be picked. */
    size_t bad_capture_count, next, end;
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
    picker->stage = STAGE_START;
    picker->skip_quiets = picker->skip_bad_captures = false;
    picker->tt_move = tt_move;
    picker->killer = 0;
    picker->bad_capture_count = picker->next = picker->end = 0;
}

/* The most promising move left, or 0. */
game_move picker_next(move_picker *picker);

#endif
