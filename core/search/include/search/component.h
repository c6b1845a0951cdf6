/* Makes an rk_search of the search as it is compiled for a game. */
#ifndef SEARCH_COMPONENT_H
#define SEARCH_COMPONENT_H

#include <rookery/search.h>
#include <search/names.h>

rk_searcher *search_create(const rk_search *self, size_t hash_bytes);
void search_destroy(rk_searcher *searcher);

/* Each calls the fastest build that this processor can run. */
const rk_search_report *search_dispatch_run(rk_searcher *searcher,
                                            const rk_search_request *request);
int32_t search_dispatch_evaluate(const rk_search *self, const rk_rules *rules,
                                 const rk_position *position, const float *weights,
                                 int32_t terms[RK_MAX_TERMS]);
uint64_t search_dispatch_perft(const rk_search *self, const rk_rules *rules,
                               const rk_position *position, uint32_t depth);

/* const char *const term_names[] = SEARCH_TERMS([TERM_MATERIAL] = "material", ...); */
#define SEARCH_TERMS(...)                                      \
    {                                                          \
        __VA_ARGS__, [GAME_TERM_COUNT] = RK_NETWORK_TERM, NULL \
    }

/* const rk_search name = SEARCH_COMPONENT(term_names, .name = "chess", .title = ...); */
#define SEARCH_COMPONENT(term_names, ...)                                              \
    {                                                                                  \
        .component = {.size = sizeof(rk_search), .kind = RK_KIND_SEARCH, __VA_ARGS__}, \
        .terms = (term_names), .create = search_create, .destroy = search_destroy,     \
        .run = search_dispatch_run, .evaluate = search_dispatch_evaluate,              \
        .perft = search_dispatch_perft                                                 \
    }

#endif
