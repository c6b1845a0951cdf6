/* One request from start to finish: iterative deepening, and its reports. */
#include "ordering.h"
#include "variant.h"

#include <rookery/support/clock.h>

#include <math.h>
#include <string.h>

enum { DEPTHS_THAT_CONFIRM_A_WIN = 3 };

static int depth_limit(const rk_search_request *request)
{
    return request->depth && request->depth < RK_MAX_DEPTH ? (int)request->depth : RK_MAX_DEPTH;
}

static void set_up_frames(rk_searcher *searcher)
{
    for (int i = 0; i < (int)RK_COUNT(searcher->frames); i++) {
        search_frame *frame = &searcher->frames[i];
        frame->ply = i - FRAMES_BEFORE_ROOT;
        frame->static_eval = NO_SCORE;
        frame->continuation = searcher->history.no_continuation;
        frame->killer = 0;
        frame->cutoffs = 0;
    }
    const rk_search_request *request = searcher->request;
    search_frame *root = root_frame(searcher);
    game_import(request->rules, request->position, &root->position);
    root->reversible_plies = game_quiet_plies(&root->position);
    if (root->reversible_plies > request->history_length)
        root->reversible_plies = (uint32_t)request->history_length;
}

/* Keeps what earlier runs learnt only if their scores mean the same as this one's. An exhaustive
 * run relies on nothing that another may have pruned. Returns whether it forgot. */
static bool claim_history(rk_searcher *searcher)
{
    const rk_search_request *request = searcher->request;
    int contempt = clamp_int(request->contempt, -RK_SCORE_LIMIT, RK_SCORE_LIMIT);
    bool white = game_turn(&root_frame(searcher)->position) == RK_WHITE;
    tt_owner owner = {request->owner, request->rules, white ? contempt : -contempt};
    tt_owner last = searcher->owner;

    bool forget = request->exhaustive || owner.id == 0 || owner.id != last.id ||
                  owner.rules != last.rules || owner.white_contempt != last.white_contempt;
    searcher->owner = owner;
    if (forget)
        memset(&searcher->history, 0, sizeof searcher->history);
    return forget;
}

static bool is_asked_for(const rk_search_request *request, rk_move move)
{
    for (size_t i = 0; i < request->first_move_count; i++)
        if (request->first_moves[i] == move)
            return true;
    return request->first_move_count == 0;
}

static void list_root_moves(rk_searcher *searcher)
{
    move_picker picker;
    picker_start(&picker, searcher, root_frame(searcher), 0);
    searcher->root_count = 0;
    for (game_move move; (move = picker_next(&picker));)
        if (is_asked_for(searcher->request, move))
            searcher->root[searcher->root_count++] = (rk_line){.length = 1, .moves = {move}};
}

/* Returns whether earlier runs are to be forgotten. */
static bool prepare(rk_searcher *searcher, const rk_search_request *request)
{
    searcher->request = request;
    searcher->variant = variant_of(request->rules);
    searcher->selective = !request->exhaustive;
    searcher->uses_margins = searcher->selective && !request->evaluate;
    searcher->weights = weights_read(request->weights, searcher->network.network);
    searcher->psqt = (psqt_state){0};
    searcher->report =
        (rk_search_report){.size = sizeof searcher->report, .lines = searcher->reported};
    for (int i = 1; i < LOGARITHM_COUNT; i++)
        searcher->logarithms[i] = (uint8_t)lround(LOGARITHM_ONE * log(i));
    limits_start(searcher);
    set_up_frames(searcher);
    searcher->hunting = game_is_hunt(&root_frame(searcher)->position);
    bool forget = claim_history(searcher);
    list_root_moves(searcher);
    return forget;
}

static void report_effort(rk_searcher *searcher)
{
    int64_t elapsed = rk_now_microseconds() - searcher->limits.started;
    searcher->report.milliseconds = (uint32_t)(elapsed / 1000);
    searcher->report.nodes = searcher->nodes + helpers_nodes(searcher);
}

static void report_finished_depth(rk_searcher *searcher)
{
    const rk_search_request *request = searcher->request;
    searcher->report.depth = (uint32_t)searcher->depth;
    report_effort(searcher);
    if (request->progress)
        request->progress(request->context, &searcher->report);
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

static void iterative_deepening(rk_searcher *searcher)
{
    const rk_search_request *request = searcher->request;
    int depths_unchanged = 0;

    for (searcher->depth = 1; searcher->depth <= depth_limit(request); searcher->depth++) {
        int last_score = searcher->root[0].score;
        search_root(searcher);
        if (searcher->stopped)
            return;
        report_finished_depth(searcher);

        depths_unchanged = searcher->root[0].score == last_score ? depths_unchanged + 1 : 0;
        if (request->soft_nodes && searcher->nodes >= request->soft_nodes)
            return;
        if (request->decisive && is_decided(searcher, depths_unchanged))
            return;
    }
}

void helper_search(rk_searcher *searcher, const rk_search_request *request)
{
    prepare(searcher, request);
    iterative_deepening(searcher);
}

static const rk_search_report *search_run(rk_searcher *searcher, const rk_search_request *request)
{
    bool forget = prepare(searcher, request);
    table_begin_run(&searcher->table, depth_limit(request), forget);
    helpers_start(searcher);
    if (searcher->root_count > 0) {
        searcher->reported[0] = searcher->root[0]; /* in case there is no time for any search */
        searcher->report.line_count = 1;
        iterative_deepening(searcher);
    }
    helpers_stop(searcher);
    report_effort(searcher);
    return &searcher->report;
}

const search_build SEARCH_NAME(build) = {search_run, search_evaluate, search_perft};
