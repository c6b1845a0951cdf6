/* A search of a chess position, set up from text. */
#ifndef TESTS_SEARCH_TRIAL_H
#define TESTS_SEARCH_TRIAL_H

#include "unit.h"

#include "../../../core/chess/position.h"
#include "../../../core/chess/rules.h"
#include "../../../core/chess/search.h"
#include "../../../core/search/generic/search.h"

#define MIDDLEGAME "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2NBPN2/PP3PPP/R1BQ1RK1 w - - 0 8"

typedef struct trial {
    const rk_search *search;
    rk_searcher *searcher;
    rk_search_request request;
    rk_position position;
    uint64_t history[16];
} trial;

static inline int prepare_tables(void **state)
{
    (void)state;
    position_init_tables();
    return 0;
}

static inline rk_position position_from(const char *fen)
{
    rk_position position;
    if (!chess_rules.read_fen(&chess_rules, fen, &position, NULL))
        fail_msg("refused: %s", fen);
    return position;
}

static inline void trial_start(trial *t, const rk_search *search, const char *fen, uint32_t depth)
{
    *t = (trial){.search = search, .position = position_from(fen)};
    t->searcher = search->create(search, 1 << 20);
    assert_non_null(t->searcher);
    t->request = (rk_search_request){.size = sizeof t->request,
                                     .rules = &chess_rules,
                                     .position = &t->position,
                                     .history = t->history,
                                     .depth = depth,
                                     .lines = 1,
                                     .threads = 1};
}

static inline void trial_end(trial *t)
{
    t->search->destroy(t->searcher);
}

static inline const rk_search_report *trial_run(trial *t)
{
    return t->search->run(t->searcher, &t->request);
}

static inline rk_move trial_move(const trial *t, const char *text)
{
    rk_move move;
    if (!chess_rules.read_move(&chess_rules, &t->position, text, &move, NULL))
        fail_msg("illegal: %s", text);
    return move;
}

static inline void trial_play(trial *t, const char *text)
{
    rk_position before = t->position;
    t->history[t->request.history_length++] = position_of(&before)->key;
    chess_rules.play(&chess_rules, &before, trial_move(t, text), &t->position);
}

#endif
