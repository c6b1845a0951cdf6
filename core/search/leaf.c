/* The static evaluation: the weighted terms of the game (HCE) and its network (NNUE), the caller's
 * piece-square tables, or the caller's own function. */
#include "variant.h"

#include <math.h>

enum { WEIGHT_ONE = 1024, WEIGHT_LIMIT = 1000 };

static int32_t fixed_point(float weight)
{
    if (isnan(weight))
        return WEIGHT_ONE;
    if (weight > WEIGHT_LIMIT)
        return WEIGHT_LIMIT * WEIGHT_ONE;
    if (weight < -WEIGHT_LIMIT)
        return -WEIGHT_LIMIT * WEIGHT_ONE;
    return (int32_t)(weight * WEIGHT_ONE);
}

term_weights weights_read(const float *weights, const rk_network *network)
{
    term_weights result = {.all_one = true};
    for (int term = 0; weights && term < GAME_TERM_COUNT; term++) {
        result.factors[term] = fixed_point(weights[term]);
        result.all_one &= result.factors[term] == WEIGHT_ONE;
    }
    if (network)
        result.network = weights ? fixed_point(weights[GAME_TERM_COUNT]) : WEIGHT_ONE;
    return result;
}

static int within_limit(int64_t score)
{
    if (score > RK_SCORE_LIMIT)
        return RK_SCORE_LIMIT;
    return score < -RK_SCORE_LIMIT ? -RK_SCORE_LIMIT : (int)score;
}

static int native_score(const game_position *position, game_cache *cache,
                        const term_weights *weights, int32_t *terms)
{
    if (weights->all_one)
        return within_limit(game_evaluate(position, cache, terms));

    int32_t unweighted[GAME_TERM_COUNT];
    game_evaluate(position, cache, unweighted);
    int64_t sum = 0;
    for (int term = 0; term < GAME_TERM_COUNT; term++) {
        int32_t share = (int32_t)((int64_t)unweighted[term] * weights->factors[term] / WEIGHT_ONE);
        sum += share;
        if (terms)
            terms[term] = share;
    }
    return within_limit(sum);
}

static int network_share(network_state *network, const term_weights *weights,
                         const game_position *position)
{
    if (!weights->network || game_is_hunt(position))
        return 0;
    return (int)((int64_t)network_score(network, position) * weights->network / WEIGHT_ONE);
}

static int with_bonus(int score, const rk_base_extension *variant, const game_position *position)
{
    return within_limit(variant ? score + variant_bonus(variant, position) : score);
}

static inline int games_score(rk_searcher *searcher, const game_position *position)
{
    int score = native_score(position, &searcher->cache, &searcher->weights, NULL) +
                network_share(&searcher->network, &searcher->weights, position);
    return with_bonus(score, searcher->variant, position);
}

/* Not inlined, so that a search without tables pays only for a branch. */
__attribute__((noinline)) static int score_with_psqt(rk_searcher *searcher,
                                                     const game_position *position)
{
    const rk_tables *tables = searcher->request->tables;
    int score = psqt_score(&searcher->psqt, tables, position);
    return within_limit(tables->replace ? score : score + games_score(searcher, position));
}

static inline int own_score(rk_searcher *searcher, const game_position *position)
{
    return searcher->request->tables ? score_with_psqt(searcher, position)
                                     : games_score(searcher, position);
}

static int32_t score_for_caller(void *searcher, const void *leaf)
{
    return own_score(searcher, leaf);
}

static int callers_score(rk_searcher *searcher, const game_position *position)
{
    /* One call may take as long as thousands of nodes. */
    limits_check(searcher);
    if (searcher->stopped)
        return 0;

    const rk_search_request *request = searcher->request;
    rk_position exported;
    int32_t score = 0;
    game_export(position, &exported);
    if (request->scorer)
        *request->scorer = (rk_leaf_scorer){score_for_caller, searcher, position};
    searcher->stopped = !request->evaluate(request->context, &exported, &score);
    return within_limit(score);
}

int score_leaf(rk_searcher *searcher, const search_frame *frame)
{
    return searcher->request->evaluate ? callers_score(searcher, &frame->position)
                                       : own_score(searcher, &frame->position);
}

int32_t search_evaluate(const rk_search *self, const rk_rules *rules, const rk_position *position,
                        const float *weights, int32_t terms[RK_MAX_TERMS])
{
    game_position imported;
    game_import(rules, position, &imported);
    term_weights factors = weights_read(weights, self->network);
    network_state network;
    network_start(&network, factors.network ? self->network : NULL);
    int learnt = network_share(&network, &factors, &imported);
    if (terms)
        terms[GAME_TERM_COUNT] = learnt;
    return with_bonus(native_score(&imported, NULL, &factors, terms) + learnt, variant_of(rules),
                      &imported);
}
