#include "api/perft.h"

#include <rookery/support/words.h>

#include <stdlib.h>

/* A search's own count cannot be stopped, so it is given no more than this at a time. */
enum { DEEPEST_PIECE = 4 };

typedef struct perft_job {
    job job;
    const rk_search *search;
    const rk_rules *rules;
    rk_position position;
    uint32_t depth;
    rk_perft_listener *listener;
    void *context;

    rk_perft_line lines[RK_MAX_MOVES];
    uint32_t line_count;
} perft_job;

/* Of `depth` more plies after `move`. */
static uint64_t count_after(perft_job *self, const rk_position *before, rk_move move,
                            uint32_t depth)
{
    const rk_rules *rules = self->rules;
    rk_position position;
    rules->play(rules, before, move, &position);
    if (depth <= DEEPEST_PIECE)
        return self->search->perft(self->search, rules, &position, depth);

    rk_move moves[RK_MAX_MOVES];
    size_t count = rules->moves(rules, &position, moves);
    uint64_t sequences = 0;
    for (size_t i = 0; i < count && !atomic_load(&self->job.stop); i++)
        sequences += count_after(self, &position, moves[i], depth - 1);
    return sequences;
}

static void count_all(job *work, worker *runner)
{
    (void)runner;
    perft_job *self = (perft_job *)work;
    const rk_rules *rules = self->rules;
    rk_move moves[RK_MAX_MOVES];
    self->line_count = (uint32_t)rules->moves(rules, &self->position, moves);
    for (uint32_t i = 0; i < self->line_count && !atomic_load(&work->stop); i++) {
        rules->write_move(rules, &self->position, moves[i], RK_NOTATION_UCI, self->lines[i].uci);
        self->lines[i].sequences = count_after(self, &self->position, moves[i], self->depth - 1);
    }
}

static void finish(job *work)
{
    perft_job *self = (perft_job *)work;
    if (!atomic_load(&work->stop))
        self->listener(self->context, self->lines, self->line_count);
    free(self);
}

rk_job *perft_start(rk_session *session, uint32_t depth, rk_perft_listener *listener, void *context,
                    rk_problem *problem)
{
    if (depth < 1 || depth > RK_MAX_DEPTH) {
        RK_FAIL(problem, "bad_usage", "perft needs a depth from 1 to {1}.",
                rk_number(RK_MAX_DEPTH).text);
        return NULL;
    }
    const rk_search *search = app_search(session->app, session_board(session)->rules, problem);
    if (!search)
        return NULL;
    perft_job *self = malloc(sizeof *self);
    if (self)
        *self = (perft_job){
            .job = {.run = count_all, .finish = finish},
            .search = search,
            .rules = session_board(session)->rules,
            .position = session_board(session)->position,
            .depth = depth,
            .listener = listener,
            .context = context,
        };
    if (self && workers_submit(&session->app->workers, &self->job))
        return &self->job;
    free(self);
    rk_out_of_memory(problem);
    return NULL;
}
