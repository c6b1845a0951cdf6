/* Quick games between searches, for the tuner and the trainer to learn from. It knows no game, and
 * runs on any thread. */
#ifndef SELF_PLAY_H
#define SELF_PLAY_H

#include <rookery/search.h>

enum {
    SELF_PLAY_MOST_PLIES = 400,
    SELF_PLAY_MOST_SCORE = 16000,
    SELF_PLAY_HASH_BYTES = 1 << 19 /* small enough for the processor's cache */
};

typedef struct scored_ply {
    uint16_t move; /* its place among the legal ones */
    int16_t score; /* of the position before it, for White */
} scored_ply;

typedef struct played_game {
    uint64_t seed;   /* gives the start, and a few random moves */
    uint32_t ending; /* a digest of the last position, which shows that a replay went right */
    rk_result result;
    uint32_t length; /* the plies after the random ones */
    scored_ply plies[SELF_PLAY_MOST_PLIES];
} played_game;

typedef struct self_player {
    const rk_search *search;
    rk_searcher *searcher;
} self_player;

typedef struct self_play_terms {
    const rk_rules *rules;
    self_player players[2]; /* by rk_side */
    uint64_t nodes;         /* a move's search ends with the depth that reaches so many */
    uint64_t owner;         /* as in rk_search_request */
} self_play_terms;

/* Is false if the random moves have as good as decided the game. */
bool self_play(const self_play_terms *terms, uint64_t seed, played_game *played);

/* Is given each position that can be judged as it stands, with its index in `plies`. */
typedef void quiet_visitor(void *context, const rk_position *position, uint32_t ply);

/* Is false if these are not the rules that it was played by. What was visited is then void. */
bool self_play_replay(const rk_rules *rules, const played_game *played, quiet_visitor *visit,
                      void *context);

/* From 0 to 1. */
static inline float whites_points(rk_result result)
{
    return result == RK_DRAW ? 0.5F : (float)(result == RK_WHITE_WINS);
}

#endif
