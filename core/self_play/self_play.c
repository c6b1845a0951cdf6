#include "self_play.h"

#include "referee.h"

#include <rookery/support/outcome.h>
#include <rookery/support/position.h>
#include <rookery/support/random.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    RANDOM_PLIES = 8, /* or one more, so that either side starts */
    LOPSIDED_OPENING = 400,
    HARD_NODES_PER_SOFT = 16,

    /* A game is called when the score has stayed so high, or so level, for so many plies. */
    WINNING_SCORE = 1000,
    PLIES_TO_WIN = 4,
    LEVEL_SCORE = 10,
    PLIES_TO_DRAW = 12,
    EARLIEST_DRAW = 80
};

typedef struct trial_game {
    const rk_rules *rules;
    rk_position position;
    rk_position_info info;
    rk_move moves[RK_MAX_MOVES];
    size_t move_count;
    uint64_t history[RANDOM_PLIES + 1 + SELF_PLAY_MOST_PLIES];
    uint32_t plies;
    referee referee;
} trial_game;

static void take_in_position(trial_game *game)
{
    game->rules->inspect(game->rules, &game->position, &game->info);
    game->move_count = game->rules->moves(game->rules, &game->position, game->moves);
}

static void play(trial_game *game, size_t place)
{
    rk_position before = game->position;
    game->history[game->plies++] = game->info.key;
    game->rules->play(game->rules, &before, game->moves[place], &game->position);
    take_in_position(game);
}

static rk_result result_by_rules(const trial_game *game)
{
    return rk_outcome_after(game->rules, &game->position, game->history, game->plies).result;
}

/* Is false if that ends the game. */
static bool open_at_random(trial_game *game, const rk_rules *rules, uint64_t seed)
{
    game->rules = rules;
    game->plies = 0;
    game->referee = (referee){0};
    rules->start(rules, rk_random(&seed), &game->position);
    take_in_position(game);

    size_t plies = RANDOM_PLIES + rk_random_below(&seed, 2);
    while (game->plies < plies && result_by_rules(game) == RK_ONGOING)
        play(game, rk_random_below(&seed, game->move_count));
    return result_by_rules(game) == RK_ONGOING;
}

/* Keys may differ from one version of the rules to the next, but a FEN does not. */
static uint32_t digest_of(const trial_game *game)
{
    char fen[RK_FEN_SIZE];
    game->rules->write_fen(game->rules, &game->position, fen);
    return (uint32_t)rk_digest(fen, strlen(fen));
}

static rk_result adjudicate(trial_game *game, int score)
{
    static const referee_terms terms = {WINNING_SCORE, PLIES_TO_WIN, LEVEL_SCORE, PLIES_TO_DRAW};
    return referee_hear(&game->referee, &terms, game->rules, score,
                        game->plies + PLIES_TO_DRAW > EARLIEST_DRAW);
}

static scored_ply think(const trial_game *game, const self_play_terms *terms)
{
    const self_player *mover = &terms->players[game->info.turn];
    rk_search_request request = {.size = sizeof request,
                                 .rules = game->rules,
                                 .position = &game->position,
                                 .history = game->history,
                                 .history_length = game->plies,
                                 .soft_nodes = terms->nodes,
                                 .nodes = terms->nodes * HARD_NODES_PER_SOFT,
                                 .lines = 1,
                                 .threads = 1,
                                 .owner = terms->owner};
    const rk_line *best = mover->search->run(mover->searcher, &request)->lines;

    uint16_t place = 0;
    while (place + 1U < game->move_count && game->moves[place] != best->moves[0])
        place++;
    double score = game->info.turn == RK_WHITE ? best->score : -best->score;
    return (scored_ply){place,
                        (int16_t)fmax(-SELF_PLAY_MOST_SCORE, fmin(score, SELF_PLAY_MOST_SCORE))};
}

bool self_play(const self_play_terms *terms, uint64_t seed, played_game *played)
{
    trial_game game;
    if (!open_at_random(&game, terms->rules, seed))
        return false;

    played->seed = seed;
    played->result = RK_ONGOING;
    for (played->length = 0; played->result == RK_ONGOING;) {
        scored_ply ply = think(&game, terms);
        if (played->length == 0 && abs(ply.score) > LOPSIDED_OPENING)
            return false;
        played->plies[played->length++] = ply;
        play(&game, ply.move);
        played->result = result_by_rules(&game);
        if (played->result == RK_ONGOING)
            played->result =
                played->length == SELF_PLAY_MOST_PLIES ? RK_DRAW : adjudicate(&game, ply.score);
    }
    played->ending = digest_of(&game);
    return true;
}

static bool is_quiet(const trial_game *game, scored_ply ply)
{
    const rk_rules *rules = game->rules;
    rk_move_info move;
    rules->describe(rules, &game->position, game->moves[ply.move], &move);
    if (abs(ply.score) >= WINNING_SCORE || move.captures || move.choice != RK_NO_PIECE)
        return false;

    rk_marked_squares marked = rk_marks(rules, &game->position);
    return !marked.check && !marked.endangered;
}

bool self_play_replay(const rk_rules *rules, const played_game *played, quiet_visitor *visit,
                      void *context)
{
    trial_game game;
    if (!open_at_random(&game, rules, played->seed))
        return false;
    for (uint32_t i = 0; i < played->length; i++) {
        if (played->plies[i].move >= game.move_count)
            return false;
        if (is_quiet(&game, played->plies[i]))
            visit(context, &game.position, i);
        play(&game, played->plies[i].move);
    }
    return digest_of(&game) == played->ending;
}
