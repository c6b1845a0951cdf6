#include "mind.h"

/* A wrong try is judged on the main thread, in up to ten times so many nodes. */
enum { HASH_BYTES = 4 << 20, JUDGING_NODES = 14000 };

void mind_free(mind *thinker)
{
    if (thinker->searcher)
        thinker->search->destroy(thinker->searcher);
    thinker->searcher = NULL;
}

static bool wake(mind *thinker, const rk_rules *rules)
{
    const rk_search *search = thinker->school->search(thinker->school, rules);
    if (search != thinker->search)
        mind_free(thinker);
    thinker->search = search;
    if (search && !thinker->searcher)
        thinker->searcher = search->create(search, HASH_BYTES);
    return thinker->searcher != NULL;
}

const rk_search_report *mind_search(mind *thinker, const trail *game, effort spent)
{
    static const rk_search_request limits[] = {
        [EFFORT_GLANCE] = {.nodes = 40000, .lines = 1},
        [EFFORT_THOUGHT] = {.nodes = 300000, .lines = 1, .decisive = true},
        [EFFORT_PROOF] = {.nodes = 1200000, .depth = 13, .lines = 6, .margin = AS_GOOD},
    };
    if (!wake(thinker, game->now.rules))
        return NULL;
    rk_search_request request = limits[spent];
    request.size = sizeof request;
    request.rules = game->now.rules;
    request.position = &game->now.position;
    request.history = game->keys;
    request.history_length = game->count;
    request.threads = 1;
    const rk_search_report *report = thinker->search->run(thinker->searcher, &request);
    return report->line_count ? report : NULL;
}

rk_judgement mind_judge(mind *thinker, const trail *game, rk_move move, const rk_voice *voice)
{
    rk_judgement judgement = {.size = sizeof judgement};
    if (!thinker->adviser || !wake(thinker, game->now.rules))
        return judgement;
    rk_study study = {.size = sizeof study,
                      .rules = game->now.rules,
                      .position = &game->now.position,
                      .history = game->keys,
                      .history_length = game->count,
                      .voice = voice,
                      .search = thinker->search,
                      .searcher = thinker->searcher,
                      .nodes = JUDGING_NODES,
                      .for_beginner = true};
    thinker->adviser->judge(&study, move, &judgement);
    return judgement;
}
