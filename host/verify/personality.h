/* Tries a personality in positions from seeded play, beside the native evaluation. */
#ifndef HOST_VERIFY_PERSONALITY_H
#define HOST_VERIFY_PERSONALITY_H

#include "seats/lua/opponent.h"

typedef struct search_effort {
    uint64_t nodes;
    int64_t microseconds; /* of processor time */
} search_effort;

typedef struct personality_findings {
    uint32_t positions;
    uint32_t compared; /* those in which it searched. All below is about these. */
    uint32_t other_moves;
    search_effort native, scripted;

    /* The script's score less the native one, for the side to move, looking at no move. */
    int64_t difference_sum, distance_sum;
    int32_t largest_difference;
    char largest_fen[RK_FEN_SIZE];
} personality_findings;

/* `player` gives the search, the scripts and the seed. The first failure of a script ends the
 * trial, and the problem names its position. */
bool verify_personality(const rk_rules *rules, const opponent_turn *player,
                        personality_findings *findings, rk_problem *problem);

#endif
