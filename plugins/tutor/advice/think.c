#include "think.h"

#include <rookery/support/random.h>

#include <stdatomic.h>
#include <stdlib.h>

/* With fewer, a search might not see a capture and its answer. */
enum { FEWEST_NODES = 1000 };

typedef struct watch {
    const rk_study *study;
    thought finished;
    int32_t last_score; /* of the depth before that one */
} watch;

static thought thought_of(const rk_search_report *report)
{
    bool proven = RK_SCORE_WIN - abs(report->lines[0].score) <= (int32_t)report->depth;
    return (thought){report->lines[0], proven ? RK_MAX_DEPTH : report->depth,
                     report->lines[0].score};
}

/* A depth that is cut short leaves only a bound, and a first move without its line. */
static void keep_finished_depth(void *context, const rk_search_report *report)
{
    watch *watcher = context;
    thought found = thought_of(report);
    if (report->depth > 2)
        found.earlier_score = watcher->last_score;
    watcher->last_score = watcher->finished.best.score;
    watcher->finished = found;
}

static bool should_stop(void *context)
{
    const rk_study *study = ((watch *)context)->study;
    return study->should_stop && study->should_stop(study->context);
}

uint64_t think_new_memory(void)
{
    static _Atomic uint64_t count;
    return rk_mix((uintptr_t)&count, atomic_fetch_add(&count, 1)) | 1;
}

thought think_among(const scene *at, const rk_move *moves, size_t count, limits most)
{
    const rk_study *study = at->study;
    uint64_t nodes = study->nodes * most.percent / 100;
    watch watcher = {.study = study};
    rk_search_request request = {
        .size = sizeof request,
        .rules = study->rules,
        .position = &at->position,
        .history = at->history,
        .history_length = at->history_length,
        .first_moves = moves,
        .first_move_count = count,
        .depth = most.depth,
        .nodes = nodes > FEWEST_NODES ? nodes : FEWEST_NODES,
        .lines = 1,
        .threads = 1,
        .decisive = (count ? count : scene_move_count(at)) > 1, /* a lone move needs its score */
        .owner = most.memory,
        .context = &watcher,
        .should_stop = should_stop,
        .progress = keep_finished_depth,
    };
    const rk_search_report *report = study->search->run(study->searcher, &request);
    return watcher.finished.best.length ? watcher.finished : thought_of(report);
}

thought think(const scene *at, limits most)
{
    return think_among(at, NULL, 0, most);
}
