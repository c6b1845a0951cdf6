#include "think.h"

#include <rookery/support/clock.h>

#include <stdlib.h>

enum { BRIEF_NODES = 4000, BRIEF_NODES_A_MILLISECOND = 60, OVERTIME_MICROSECONDS = 200000 };

typedef struct watch {
    const rk_study *study;
    int64_t deadline;
    uint32_t depth;
    bool proven;
} watch;

static void note_depth(void *context, const rk_search_report *report)
{
    watch *self = context;
    self->depth = report->depth;
    self->proven = RK_SCORE_WIN - abs(report->lines[0].score) <= (int32_t)report->depth;
}

static bool should_stop(void *context)
{
    const watch *self = context;
    const rk_study *study = self->study;
    if (self->proven || (study->should_stop && study->should_stop(study->context)))
        return true;
    int64_t overtime = self->depth < SOUND_DEPTH ? OVERTIME_MICROSECONDS : 0;
    return rk_now_microseconds() - overtime >= self->deadline;
}

static thought think(const scene *at, uint32_t depth, uint64_t nodes, int64_t deadline)
{
    const rk_study *study = at->study;
    watch watcher = {.study = study, .deadline = deadline};
    rk_search_request request = {
        .size = sizeof request,
        .rules = study->rules,
        .position = &at->position,
        .history = at->history,
        .history_length = at->history_length,
        .depth = depth,
        .nodes = nodes,
        .lines = 1,
        .threads = 1,
        .owner = study->owner ? study->owner : UINT64_MAX, /* the searches build on each other */
        .context = &watcher,
        .should_stop = should_stop,
        .progress = note_depth,
    };
    const rk_search_report *report = study->search->run(study->searcher, &request);
    return (thought){report->lines[0], watcher.proven ? RK_MAX_DEPTH : report->depth};
}

int64_t think_deadline(const rk_study *study, int percent)
{
    return rk_now_microseconds() + (int64_t)study->milliseconds * 1000 * percent / 100;
}

thought think_until(const scene *at, uint32_t depth, int64_t deadline)
{
    return think(at, depth, 0, deadline);
}

thought think_briefly(const scene *at, uint32_t depth)
{
    uint64_t nodes = BRIEF_NODES + (uint64_t)at->study->milliseconds * BRIEF_NODES_A_MILLISECOND;
    return think(at, depth, nodes, INT64_MAX);
}

/* A score as it stands a ply earlier, for the other side. */
static int32_t backed_up(int32_t score)
{
    return -score + (score > RK_SCORE_LIMIT) - (score < -RK_SCORE_LIMIT);
}

thought think_about(const scene *at, rk_move move, uint32_t depth, int64_t deadline)
{
    thought whole = {.best = {.length = 1, .moves = {move}}, .depth = RK_MAX_DEPTH};
    scene after = scene_after(at, move);
    rk_result result = scene_outcome(&after).result;
    if (result == RK_DRAW)
        return whole;
    if (result != RK_ONGOING) {
        whole.best.score =
            backed_up(result == rk_win_for(after.turn) ? RK_SCORE_WIN : -RK_SCORE_WIN);
        return whole;
    }

    thought reply = think_until(&after, depth, deadline);
    whole.depth = reply.depth;
    whole.best.score = backed_up(reply.best.score);
    for (uint32_t i = 0; i < reply.best.length && whole.best.length < RK_LINE_LENGTH; i++)
        whole.best.moves[whole.best.length++] = reply.best.moves[i];
    return whole;
}
