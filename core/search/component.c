/* The vtable's functions. Unlike the rest of the search, they are compiled only once a game. */
#include <search/component.h>

#include "searcher.h"

#include <stdlib.h>

#ifdef SEARCH_HAS_BMI_BUILD
extern const search_build SEARCH_NAME_IN(SEARCH_GAME, bmi, build);
#endif

static const search_build *fastest_build(void)
{
#ifdef SEARCH_HAS_BMI_BUILD
    if (__builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2"))
        return &SEARCH_NAME_IN(SEARCH_GAME, bmi, build);
#endif
    return &SEARCH_NAME(build);
}

rk_searcher *search_create(const rk_search *self, size_t hash_bytes)
{
    rk_searcher *searcher = calloc(1, sizeof *searcher);
    if (!searcher || !table_create(&searcher->table, hash_bytes)) {
        free(searcher);
        return NULL;
    }
    network_start(&searcher->network, self->network);
    return searcher;
}

void search_destroy(rk_searcher *searcher)
{
    if (!searcher)
        return;
    helpers_free(searcher);
    table_destroy(&searcher->table);
    free(searcher);
}

const rk_search_report *search_dispatch_run(rk_searcher *searcher, const rk_search_request *request)
{
    return fastest_build()->run(searcher, request);
}

int32_t search_dispatch_evaluate(const rk_search *self, const rk_rules *rules,
                                 const rk_position *position, const float *weights,
                                 int32_t terms[RK_MAX_TERMS])
{
    return fastest_build()->evaluate(self, rules, position, weights, terms);
}

uint64_t search_dispatch_perft(const rk_search *self, const rk_rules *rules,
                               const rk_position *position, uint32_t depth)
{
    (void)self;
    return fastest_build()->perft(rules, position, depth);
}
