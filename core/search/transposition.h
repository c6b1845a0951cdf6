/* The transposition table (TT) as a node uses it. */
#ifndef SEARCH_TRANSPOSITION_H
#define SEARCH_TRANSPOSITION_H

#include "searcher.h"

enum { RULE50_NO_CUTOFF_PLIES = 80, NEAR_BUCKETS = 1 << 12 };

/* Mate scores: the search counts plies from the root, and the table from the position itself. */
static inline int16_t score_to_tt(int score, int plies)
{
    if (is_win(score))
        return (int16_t)(score + plies);
    return (int16_t)(is_loss(score) ? score - plies : score);
}

static inline int16_t score_from_tt(int score, int plies)
{
    return score_to_tt(score, -plies);
}

/* See GAME_NEAR_DEPTH. */
static inline hash_table near_part(const rk_searcher *searcher)
{
    hash_table part = searcher->table;
    part.mask &= NEAR_BUCKETS - 1;
    return part;
}

/* For a game that cannot guess keys, this is the first chance. */
static inline void tt_prefetch(const rk_searcher *searcher, const search_frame *frame, int depth)
{
    if (GAME_NEAR_DEPTH == 0)
        return;
    hash_table near = near_part(searcher);
    table_prefetch(depth < GAME_NEAR_DEPTH ? &near : &searcher->table, game_key(&frame->position));
}

static inline bool find_entry(const rk_searcher *searcher, uint64_t key, int depth, tt_entry *entry)
{
    if (GAME_NEAR_DEPTH == 0)
        return table_probe(&searcher->table, key, entry);
    hash_table near = near_part(searcher);
    return (depth >= GAME_NEAR_DEPTH && table_probe(&searcher->table, key, entry)) ||
           table_probe(&near, key, entry);
}

/* An unknown position has no bound and no static evaluation. */
static inline tt_entry tt_probe(const rk_searcher *searcher, const search_frame *frame, int depth)
{
    tt_entry entry = {.static_eval = NO_SCORE};
    if (find_entry(searcher, game_key(&frame->position), depth, &entry))
        entry.score = score_from_tt(entry.score, frame->ply);
    return entry;
}

static inline void tt_store(rk_searcher *searcher, const search_frame *frame, tt_entry entry)
{
    entry.score = score_to_tt(entry.score, frame->ply);
    hash_table near = near_part(searcher);
    table_store((int)entry.depth + 1 <= GAME_NEAR_DEPTH ? &near : &searcher->table,
                game_key(&frame->position), entry);
}

static inline uint8_t bound_of(int score, int alpha, int beta)
{
    if (score >= beta)
        return BOUND_LOWER;
    return score > alpha ? BOUND_EXACT : BOUND_UPPER;
}

/* Whether the entry tells on which side of `score` the true one lies. */
static inline bool bound_allows(tt_entry entry, int score)
{
    return (entry.bound & (entry.score >= score ? BOUND_LOWER : BOUND_UPPER)) != 0;
}

static inline bool is_tt_cutoff(const rk_searcher *searcher, const search_frame *frame,
                                tt_entry entry, int depth, int beta)
{
    /* The key does not tell how near a draw for want of progress is. */
    if (game_quiet_plies(&frame->position) >= RULE50_NO_CUTOFF_PLIES)
        return false;
    /* A deeper score is a better one, but not the one that an exhaustive search promises. */
    bool deep_enough = searcher->selective ? entry.depth >= depth : entry.depth == depth;
    return deep_enough && bound_allows(entry, beta);
}

static inline game_move tt_move_of(const search_frame *frame, tt_entry entry)
{
    return entry.move_code ? game_move_of_code(&frame->position, entry.move_code) : 0;
}

/* Sets the frame's and the entry's static evaluation, and returns the best guess at the score. */
static inline int estimate_score(rk_searcher *searcher, search_frame *frame, tt_entry *entry)
{
    if (entry->static_eval == NO_SCORE)
        entry->static_eval = (int16_t)score_leaf(searcher, frame);
    frame->static_eval = score_corrected(searcher, frame, entry->static_eval);
    return bound_allows(*entry, frame->static_eval) && !is_decisive(entry->score)
               ? entry->score
               : frame->static_eval;
}

#endif
