#include "verify/personality.h"

#include "seats/lua/tables.h"

#include <rookery/support/clock.h>
#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <stdlib.h>

/* An odd stride takes both sides in turn. */
enum { POSITIONS = 24, STRIDE = 5, LONGEST_GAME = 120, MOST_GAMES = 50, RANDOM_ONE_IN = 6 };
enum { SEARCH_NODES = 10000, HASH_BYTES = 1 << 18 };

/* The scripts are given a trial as their search. It passes each request on, and so sees exactly
 * the weights, tables and evaluator that a game would use. */
typedef struct trial {
    rk_search stand_in; /* first, so that the table leads back here */
    const rk_search *search;
    rk_searcher *searcher;
    opponent_turn turn;
    personality_findings *findings;
    const float *usual_weights; /* the level's */
    bool compared;              /* in this position */
} trial;

static rk_search_request native_request(const game *played)
{
    return (rk_search_request){
        .size = sizeof(rk_search_request),
        .rules = played->rules,
        .position = &played->position,
        .history = played->keys,
        .history_length = played->ply,
        .nodes = SEARCH_NODES,
        .lines = 1,
        .threads = 1,
    };
}

static rk_move timed_search(const trial *self, const rk_search_request *request,
                            search_effort *effort)
{
    int64_t started = rk_thread_microseconds();
    const rk_search_report *report = self->search->run(self->searcher, request);
    effort->microseconds += rk_thread_microseconds() - started;
    effort->nodes += report->nodes;
    return report->lines[0].moves[0];
}

static void compare_searches(const trial *self, const rk_search_request *asked)
{
    rk_search_request request = native_request(self->turn.game);
    request.weights = self->usual_weights;
    rk_move native = timed_search(self, &request, &self->findings->native);
    request.weights = asked->weights;
    request.tables = asked->tables;
    request.scorer = asked->scorer;
    request.contempt = asked->contempt;
    request.context = asked->context;
    request.evaluate = asked->evaluate;
    if (timed_search(self, &request, &self->findings->scripted) != native)
        self->findings->other_moves++;
}

static int32_t evaluate_natively(const rk_search *stand_in, const rk_rules *rules,
                                 const rk_position *position, const float *weights,
                                 int32_t terms[RK_MAX_TERMS])
{
    const rk_search *search = ((const trial *)stand_in)->search;
    return search->evaluate(search, rules, position, weights, terms);
}

/* Is false if the script gave no score. */
static bool compare_scores(const trial *self, const rk_search_request *asked)
{
    const rk_rules *rules = asked->rules;
    const rk_position *position = &self->turn.game->position;
    int32_t score = evaluate_natively(&self->stand_in, rules, position, asked->weights, NULL);
    score = piece_tables_score(asked->tables, rules, position, score);
    if (asked->evaluate && !asked->evaluate(asked->context, position, &score))
        return false;
    int32_t difference =
        score - evaluate_natively(&self->stand_in, rules, position, self->usual_weights, NULL);

    personality_findings *found = self->findings;
    found->compared++;
    found->difference_sum += difference;
    found->distance_sum += abs(difference);
    if (abs(difference) > abs(found->largest_difference)) {
        found->largest_difference = difference;
        rules->write_fen(rules, position, found->largest_fen);
    }
    return true;
}

static const rk_search_report *run_and_compare(rk_searcher *searcher,
                                               const rk_search_request *asked)
{
    trial *self = (trial *)searcher;
    if (!self->compared && compare_scores(self, asked))
        compare_searches(self, asked);
    self->compared = true;

    rk_search_request brief = *asked;
    brief.nodes = SEARCH_NODES;
    brief.owner = 0;
    return self->search->run(self->searcher, &brief);
}

static bool name_position(const game *played, rk_problem *problem)
{
    char fen[RK_FEN_SIZE];
    played->rules->write_fen(played->rules, &played->position, fen);
    rk_problem fault = *problem;
    return RK_FAIL(problem, fault.code, "{1} (in {2}, moving from {3})", fault.detail,
                   played->rules->component.name, fen);
}

static bool try_position(trial *self, const game *played, rk_text *memory, rk_problem *problem)
{
    self->turn.game = played;
    self->turn.memory = memory;
    self->compared = false;
    self->findings->positions++;

    opponent_reply reply;
    bool faultless = opponent_move(&self->turn, &reply, problem);
    rk_text_cut(memory, 0);
    rk_text_add(memory, rk_text_get(&reply.memory));
    opponent_reply_free(&reply);
    self->turn.game = NULL;
    self->turn.memory = NULL;
    return faultless || name_position(played, problem);
}

/* Offers it a draw, and then tells it that it has won. Nothing that it learns is kept. */
static bool try_ending(const trial *self, const game *played, const rk_text memories[2],
                       rk_problem *problem)
{
    rk_side side = game_turn(played);
    opponent_turn turn = self->turn;
    turn.game = played;
    turn.memory = &memories[side];
    turn.question = (seat_question){ASK_DRAW, side, rk_win_for(side), "resignation", "human"};
    bool faultless = true;
    for (int ended = game_outcome(played).result != RK_ONGOING; faultless && ended < 2; ended++) {
        opponent_reply reply;
        turn.question.kind = ended ? ASK_FINISH : ASK_DRAW;
        faultless = opponent_move(&turn, &reply, problem);
        opponent_reply_free(&reply);
    }
    return faultless || name_position(played, problem);
}

/* Sensible play with some blunders, which is the same whatever script is tried. */
static rk_move next_move(const trial *self, const game *played, uint64_t *random)
{
    if (rk_random_below(random, RANDOM_ONE_IN) == 0) {
        rk_move moves[RK_MAX_MOVES];
        size_t count = played->rules->moves(played->rules, &played->position, moves);
        return moves[rk_random_below(random, count)];
    }
    rk_search_request request = native_request(played);
    request.depth = 2;
    return self->search->run(self->searcher, &request)->lines[0].moves[0];
}

static bool try_game(trial *self, const rk_rules *rules, uint64_t *random, rk_problem *problem)
{
    rk_position start;
    rules->start(rules, rk_random(random), &start);
    game played;
    game_init(&played, rules, &start);
    rk_text memories[2] = {0};

    bool passed = true;
    while (passed && played.ply < LONGEST_GAME && self->findings->positions < POSITIONS &&
           game_outcome(&played).result == RK_ONGOING) {
        if (played.ply % STRIDE == 0)
            passed = try_position(self, &played, &memories[game_turn(&played)], problem);
        passed = passed && game_play(&played, next_move(self, &played, random), problem);
    }
    self->compared = true; /* what weighs a draw is not the script's search */
    passed = passed && try_ending(self, &played, memories, problem);
    rk_text_free(&memories[0]);
    rk_text_free(&memories[1]);
    game_free(&played);
    return passed;
}

bool verify_personality(const rk_rules *rules, const opponent_turn *player,
                        personality_findings *findings, rk_problem *problem)
{
    const rk_search *search = player->search;
    trial self = {.stand_in = *search, .search = search, .turn = *player, .findings = findings};
    self.searcher = search->create(search, HASH_BYTES);
    if (!self.searcher)
        return rk_out_of_memory(problem);
    self.stand_in.run = run_and_compare;
    self.stand_in.evaluate = evaluate_natively;
    self.turn.search = &self.stand_in;
    self.turn.searcher = (rk_searcher *)&self;

    script_info level;
    float muted[RK_MAX_TERMS] = {0};
    weights_without_network(search, muted);
    if (player->level_path && script_describe(player->level_path, SCRIPT_LEVEL, &level, NULL) &&
        level.without_network)
        self.usual_weights = muted;

    *findings = (personality_findings){0};
    uint64_t random = player->seed;
    bool passed = true;
    for (int games = 0; passed && games < MOST_GAMES && findings->positions < POSITIONS; games++)
        passed = try_game(&self, rules, &random, problem);
    search->destroy(self.searcher);
    return passed;
}
