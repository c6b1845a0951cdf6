/* One request from start to finish: iterative deepening, and its reports. */
#include "ordering.h"

#include <rookery/support/clock.h>

#include <string.h>

enum { DEPTHS_THAT_CONFIRM_A_WIN = 3 };

static int depth_limit(const rk_search_request *request)
{
    return request->depth && request->depth < RK_MAX_DEPTH ? (int)request->depth : RK_MAX_DEPTH;
}

static void set_up_root(rk_searcher *searcher)
{
    const rk_search_request *request = searcher->request;
    search_frame *frame = searcher->frames;
    game_import(request->rules, request->position, &frame->position);
    frame->reach = game_quiet_plies(&frame->position);
    if (frame->reach > request->history_length)
        frame->reach = (uint32_t)request->history_length;
}

/* Keeps what earlier runs learnt only if their scores mean the same as this one's. An exhaustive
 * run relies on nothing that another may have pruned. */
static void claim_memory(rk_searcher *searcher)
{
    const rk_search_request *request = searcher->request;
    int contempt = max_int(-RK_SCORE_LIMIT, min_int(request->contempt, RK_SCORE_LIMIT));
    bool white = game_turn(&searcher->frames->position) == RK_WHITE;
    table_owner owner = {request->owner, request->rules, white ? contempt : -contempt};
    table_owner last = searcher->owner;

    bool forget = request->exhaustive || owner.id == 0 || owner.id != last.id ||
                  owner.rules != last.rules || owner.white_contempt != last.white_contempt;
    searcher->owner = owner;
    table_begin_run(&searcher->table, depth_limit(request), forget);
    if (forget)
        memset(&searcher->ordering, 0, sizeof searcher->ordering);
}

static void list_root_moves(rk_searcher *searcher)
{
    move_picker picker;
    picker_start(&picker, &searcher->ordering, searcher->frames, 0);
    searcher->root_count = 0;
    for (game_move move; (move = picker_next(&picker));)
        searcher->root[searcher->root_count++] = (rk_line){.length = 1, .moves = {move}};
}

static void report_lines(rk_searcher *searcher, size_t count)
{
    memcpy(searcher->reported, searcher->root, count * sizeof *searcher->root);
    searcher->report.line_count = (uint32_t)count;
}

static void report_time(rk_searcher *searcher)
{
    int64_t elapsed = rk_now_microseconds() - searcher->limits.started;
    searcher->report.milliseconds = (uint32_t)(elapsed / 1000);
}

static void report_finished_depth(rk_searcher *searcher)
{
    const rk_search_request *request = searcher->request;
    searcher->report.depth = (uint32_t)searcher->depth;
    report_lines(searcher, searcher->exact_count);
    report_time(searcher);
    if (request->progress)
        request->progress(request->context, &searcher->report);
}

/* A depth begins with the lines last reported. Once it has scored those again, what it has found
 * is better informed than they were. */
static void report_unfinished_depth(rk_searcher *searcher)
{
    if (searcher->exact_count >= searcher->report.line_count)
        report_lines(searcher, searcher->exact_count);
}

/* A win beyond the depth may not be the quickest, and a player who keeps changing one slow win for
 * another never arrives. So such a win has to stand for a few depths. */
static bool is_decided(const rk_searcher *searcher, int depths_unchanged)
{
    int score = searcher->root[0].score;
    if (searcher->root_count == 1)
        return true;
    return is_win(score) && (RK_SCORE_WIN - score <= searcher->depth ||
                             depths_unchanged >= DEPTHS_THAT_CONFIRM_A_WIN);
}

static void deepen(rk_searcher *searcher)
{
    const rk_search_request *request = searcher->request;
    int depths_unchanged = 0;

    for (searcher->depth = 1; searcher->depth <= depth_limit(request); searcher->depth++) {
        int last_score = searcher->root[0].score;
        search_root(searcher);
        if (searcher->stopped) {
            report_unfinished_depth(searcher);
            return;
        }
        report_finished_depth(searcher);

        depths_unchanged = searcher->root[0].score == last_score ? depths_unchanged + 1 : 0;
        if (request->decisive && is_decided(searcher, depths_unchanged))
            return;
    }
}

static const rk_search_report *search_run(rk_searcher *searcher, const rk_search_request *request)
{
    searcher->request = request;
    searcher->weights = weights_read(request->weights);
    searcher->report =
        (rk_search_report){.size = sizeof searcher->report, .lines = searcher->reported};
    limits_start(searcher);
    set_up_root(searcher);
    claim_memory(searcher);
    list_root_moves(searcher);

    if (searcher->root_count > 0) {
        report_lines(searcher, 1); /* in case there is no time for any search */
        deepen(searcher);
    }
    report_time(searcher);
    return &searcher->report;
}

const search_build SEARCH_NAME(build) = {search_run, search_evaluate, search_perft};
