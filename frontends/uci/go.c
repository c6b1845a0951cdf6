#include "go.h"

#include "options.h"
#include "output.h"
#include "tokens.h"

#include <rookery/support/clock.h>
#include <rookery/support/squares.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <poll.h>
#include <string.h>
#include <strings.h>

/* A selective search needs more depth than a mate has plies. */
enum { DEPTH_PER_MATING_MOVE = 4, DEPTH_TO_SPARE = 8 };

typedef struct number_word {
    const char *word;
    int64_t *value;
    int64_t least, most;
} number_word;

/* A number out of range is brought into it: a clock may have run below zero. */
static bool read_limit(uci_state *self, const char *word, char **rest)
{
    go_limits *limits = &self->search.limits;
    const number_word all[] = {
        {"depth", &limits->depth, 1, RK_MAX_DEPTH},
        {"nodes", &limits->nodes, 1, INT64_MAX},
        {"mate", &limits->mate, 1, RK_MAX_DEPTH},
        {"perft", &limits->perft, 1, RK_MAX_DEPTH},
        {"movetime", &limits->move_time, 1, INT32_MAX},
        {"wtime", &limits->time[RK_WHITE], 1, INT32_MAX},
        {"btime", &limits->time[RK_BLACK], 1, INT32_MAX},
        {"winc", &limits->increment[RK_WHITE], 0, INT32_MAX},
        {"binc", &limits->increment[RK_BLACK], 0, INT32_MAX},
        {"movestogo", &limits->moves_to_go, 0, INT32_MAX},
    };
    for (const number_word *each = all; each < all + RK_COUNT(all); each++) {
        if (strcmp(word, each->word) != 0)
            continue;
        int64_t number = each->least;
        if (!tokens_number(tokens_next(rest), &number)) {
            rk_problem problem = {.voice = self->voice};
            RK_FAIL(&problem, "bad_usage", "“{1}” needs a whole number.", word);
            output_problem(&problem);
        }
        *each->value = number < each->least  ? each->least
                       : number > each->most ? each->most
                                             : number;
        return true;
    }
    return false;
}

/* An entry of `searchmoves` that is no legal move is left out, and the others stand. */
static void add_first_move(uci_state *self, const rk_view *view, const char *word)
{
    for (uint32_t i = 0; i < view->legal_count; i++) {
        const rk_legal_move *move = &view->legal[i];
        if (strcasecmp(word, move->uci) == 0 || strcmp(word, move->san) == 0) {
            rk_text_printf(&self->search.first_moves, "%s ", move->uci);
            return;
        }
    }
    rk_problem problem = {.voice = self->voice};
    RK_FAIL(&problem, "bad_move", "“{1}” is no legal move, and is left out.", word);
    output_problem(&problem);
}

static void read_command(uci_state *self, char *words)
{
    uci_search *search = &self->search;
    const rk_view *listing = NULL; /* once `searchmoves` has come */
    for (const char *word; (word = tokens_next(&words));) {
        if (strcmp(word, "searchmoves") == 0 && !listing && !self->refusal.code[0])
            listing = self->host->view(self->session, RK_LATEST_PLY, self->voice);
        else if (strcmp(word, "infinite") == 0)
            search->limits.infinite = true;
        else if (strcmp(word, "ponder") == 0)
            search->pondering = true;
        else if (!read_limit(self, word, &words) && listing)
            add_first_move(self, listing, word);
    }
    self->host->free_view(listing);
}

/* Then the move is kept back until `stop` or `ponderhit`, however soon it is found. */
static bool is_open_ended(const uci_search *search)
{
    return search->pondering || search->limits.infinite;
}

static void give_move(uci_search *search)
{
    if (search->owes_move)
        output_best_move(search->best, search->reply);
    search->owes_move = false;
}

static void keep_move(uci_search *search, const rk_analysis_line *line)
{
    char pv[2 * RK_MOVE_TEXT_SIZE];
    rk_copy(pv, sizeof pv, line->pv);
    char *rest = pv;
    rk_copy(search->best, sizeof search->best, tokens_next(&rest));
    const char *reply = tokens_next(&rest);
    rk_copy(search->reply, sizeof search->reply, reply ? reply : "");
}

/* [worker thread] */
static bool hear_progress(void *context, const rk_analysis *analysis)
{
    uci_state *self = context;
    output_analysis(analysis);
    int32_t moves_to_win = rk_moves_to_win(analysis->lines[0].score);
    return moves_to_win <= 0 || moves_to_win > self->search.mate_enough;
}

static const char *script_named(const uci_search *search, const char *name, const char *none)
{
    return search->unscripted || strcmp(name, none) == 0 ? NULL : name;
}

static uint32_t depth_limit(const go_limits *limits)
{
    if (limits->depth)
        return (uint32_t)limits->depth;
    return limits->mate ? (uint32_t)limits->mate * DEPTH_PER_MATING_MOVE + DEPTH_TO_SPARE
                        : RK_MAX_DEPTH;
}

/* Some programs send empty clocks where there are none, beside the limit that they mean. */
static int64_t time_left(const go_limits *limits, rk_side side)
{
    bool counted = limits->depth || limits->nodes || limits->mate;
    bool replaced = limits->move_time || (counted && limits->time[rk_other(side)] <= 1);
    return limits->time[side] == 1 && replaced ? 0 : limits->time[side];
}

static void set_times(const uci_state *self, rk_analysis_request *request)
{
    const go_limits *limits = &self->search.limits;
    rk_side side = self->host->turn(self->session);
    request->milliseconds = (uint32_t)limits->move_time;
    request->clock =
        (rk_clock){(uint32_t)time_left(limits, side), (uint32_t)limits->increment[side],
                   (uint32_t)limits->moves_to_go, (uint32_t)self->options.overhead};
    request->spent = (uint32_t)(rk_now_milliseconds() - self->search.asked);
    request->decisive =
        (request->milliseconds || request->clock.time) && request->play && request->lines == 1;
}

static rk_analysis_request plan(uci_state *self)
{
    uci_search *search = &self->search;
    const uci_options *options = &self->options;
    bool open_ended = is_open_ended(search);
    bool restricted = search->first_moves.length > 0;
    search->rating = rk_number(options->rating);
    const char *level = options->limit_strength ? search->rating.text : options->difficulty;
    rk_analysis_request request = {
        .size = sizeof request,
        .depth = depth_limit(&search->limits),
        .nodes = (uint64_t)search->limits.nodes,
        .lines = (uint32_t)options->lines,
        .threads = (uint32_t)options->threads,
        .moves = restricted ? rk_text_get(&search->first_moves) : NULL,
        .engine = self->engine,
        .play = !open_ended && !restricted && !search->limits.mate,
        .level = script_named(search, level, FULL_STRENGTH),
        .personality = script_named(search, options->personality, NO_PERSONALITY),
        .progress = hear_progress,
    };
    search->mate_enough = open_ended ? 0 : search->limits.mate;
    if (!open_ended)
        set_times(self, &request);
    return request;
}

static void begin(uci_state *self);

static void hear_result(void *context, const rk_analysis *analysis, const rk_problem *problem)
{
    uci_state *self = context;
    uci_search *search = &self->search;
    search->job = NULL;
    if (problem) {
        output_problem(problem);
    } else if (analysis->line_count > 0) {
        output_analysis(analysis);
        keep_move(search, &analysis->lines[0]);
    } else {
        output_final_score(analysis->final_score);
    }

    /* A move is owed all the same, so the scripts that may have failed are left out. */
    if (problem && !search->unscripted && !self->refusal.code[0]) {
        search->unscripted = true;
        begin(self);
    } else if (!is_open_ended(search)) {
        give_move(search);
    }
}

static void begin(uci_state *self)
{
    if (self->refusal.code[0]) {
        hear_result(self, NULL, &self->refusal);
        return;
    }
    rk_problem problem = {.voice = self->voice};
    rk_analysis_request request = plan(self);
    self->search.job =
        rk_jobs(self->host)->analyse(self->session, &request, hear_result, self, &problem);
    if (!self->search.job)
        hear_result(self, NULL, &problem);
}

static void hear_count(void *context, const rk_perft_line *lines, uint32_t line_count)
{
    uci_state *self = context;
    self->search.job = NULL;
    output_perft(lines, line_count);
}

static void begin_count(uci_state *self)
{
    rk_problem problem = {.voice = self->voice};
    uint32_t depth = (uint32_t)self->search.limits.perft;
    self->search.job = rk_jobs(self->host)->perft(self->session, depth, hear_count, self, &problem);
    if (!self->search.job)
        output_problem(&problem);
}

/* A search ends within about a millisecond, and waiting for it keeps the answers in order. */
static void end_job(uci_state *self)
{
    rk_host *host = self->host;
    if (self->search.limits.perft) {
        rk_jobs(host)->cancel(self->search.job);
        self->search.job = NULL;
    }
    while (self->search.job) {
        rk_jobs(host)->conclude(self->search.job);
        poll(&(struct pollfd){.fd = host->event_descriptor(host), .events = POLLIN}, 1, -1);
        host->dispatch(host);
    }
}

void go_stop(uci_state *self)
{
    end_job(self);
    give_move(&self->search);
    rk_text_free(&self->search.first_moves);
    self->search = (uci_search){0};
}

void go_start(uci_state *self, char *words)
{
    go_stop(self);
    self->search.asked = rk_now_milliseconds();
    read_command(self, words);
    self->search.owes_move = !self->search.limits.perft;
    if (self->search.owes_move)
        begin(self);
    else if (self->refusal.code[0])
        output_problem(&self->refusal);
    else
        begin_count(self);
}

/* The search begins again on the clock, and the hash table soon brings it back to its depth. */
void go_ponder_hit(uci_state *self)
{
    if (!self->search.pondering || !self->search.owes_move)
        return;
    self->search.asked = rk_now_milliseconds();
    end_job(self);
    self->search.pondering = false;
    begin(self);
}
