/* The moves of a game in words and as JSON. A session keeps them from view to view, so that a move
 * costs the same however long the game is. */
#ifndef HOST_VIEW_MOVES_H
#define HOST_VIEW_MOVES_H

#include "session/session.h"
#include "view/move_json.h"

/* What a view needs of the way to a position. */
typedef struct trail {
    rk_position position;
    rk_move_info last; /* has no squares at the start */
    uint16_t captured[2][RK_MAX_PIECE_KINDS];
} trail;

/* The moves that have been asked for as JSON, a comma between each. */
typedef struct written_moves {
    rk_text json;
    size_t *ends; /* of each move in the text */
    uint32_t count;
} written_moves;

/* It only ever grows, so the views that share it stay as they were. */
typedef struct move_list {
    session_cache cache;
    uint64_t line; /* as in rk_view */
    uint32_t holders;
    const rk_voice *voice;
    arena memory;
    rk_view_move *moves;
    uint32_t count, capacity;
    trail end;
    written_moves written[MOVE_DETAILS];
} move_list;

/* Those of the session's board, or NULL when out of memory. Release it with move_list_release(). */
move_list *move_list_of(rk_session *session, const rk_voice *voice);

/* A move in words, which `memory` keeps. `position` is the one before it, and becomes the one
 * after. */
rk_view_move move_in_words(const rk_rules *rules, rk_position *position, rk_move move,
                           const notes *written, const rk_voice *voice, arena *memory);

/* A comment as people read it. */
const char *comment_in_words(const rk_text *comment, arena *memory);

/* Accepts NULL. */
void move_list_release(move_list *self);

/* Adds the first `count` moves, which are at least one, with a comma between each. */
void move_list_write_json(rk_text *json, move_list *self, move_detail detail, uint32_t count);

trail trail_to(const move_list *self, const game *played, uint32_t ply);

#endif
