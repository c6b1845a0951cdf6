/* A position with the game that led to it, and what can be seen there without a search. */
#ifndef TUTOR_SCENE_H
#define TUTOR_SCENE_H

#include <rookery/insight.h>
#include <rookery/support/position.h>
#include <rookery/support/squares.h>
#include <rookery/tutor.h>

enum { SCENE_HISTORY = 128 };

typedef struct scene {
    const rk_study *study;
    rk_position position;
    rk_side turn;
    uint64_t key;
    uint64_t history[SCENE_HISTORY]; /* the latest keys before it, oldest first */
    size_t history_length;
} scene;

scene scene_of(const rk_study *study);
scene scene_at(const rk_study *study, const rk_position *position); /* with no history */
scene scene_after(const scene *before, rk_move move);

/* The same board with the other side to move. Fails where the rules allow no such position. */
bool scene_pass(const scene *before, scene *passed);

bool scene_has_occurred(const scene *self);
rk_outcome scene_outcome(const scene *self);
bool is_checkmate(rk_outcome outcome);
size_t scene_move_count(const scene *self);

rk_move_info board_move(const rk_rules *rules, const rk_position *position, rk_move move);

/* The points of what stands on a square. A piece whose loss ends the game is worth most. */
enum { KINGS_WORTH = 10000 };
int32_t board_worth(const rk_rules *rules, const rk_position *position, rk_square square);

rk_squares board_king(const rk_rules *rules, const rk_position *position, rk_side side);

/* Those of both sides. */
rk_squares board_pawns(const rk_rules *rules, const rk_position *position);

/* What `side` threatens to take; nothing in a game that has no insight. */
rk_squares board_threats(const rk_rules *rules, const rk_position *position, rk_side side);

/* The pieces of `side` that are frozen in `position`, and are not in `other`. */
rk_squares board_newly_frozen(const rk_rules *rules, const rk_position *position,
                              const rk_position *other, rk_side side);

/* The pieces of `side` that are pinned, to anything. */
rk_squares board_pinned(const rk_rules *rules, const rk_position *position, rk_side side);

/* The king of `side` if it is in check or can be taken; otherwise nothing. */
rk_squares board_peril(const rk_rules *rules, const rk_position *position, rk_side side);

/* NULL for a game that has none. */
const rk_insight_extension *board_insight(const rk_rules *rules);

#endif
