#include "self_play.h"

#include <rookery/support/clock.h>
#include <rookery/support/random.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    HASH_BYTES = 1 << 20,
    RANDOM_PLIES = 8, /* or one more, so that either side starts */
    MOST_PLIES = 400,
    LOPSIDED_OPENING = 400,

    /* A game is called when the score has stayed so high, or so level, for so many plies. */
    WINNING_SCORE = 1200,
    PLIES_TO_WIN = 6,
    LEVEL_SCORE = 10,
    PLIES_TO_DRAW = 16,
    EARLIEST_DRAW = 80
};

typedef struct kept_position {
    char fen[RK_FEN_SIZE];
    int score;
} kept_position;

typedef struct trial_game {
    const rk_rules *rules;
    rk_position position;
    rk_position_info info;
    uint64_t history[MOST_PLIES];
    size_t plies;
    int winning_plies; /* negative for Black */
    int level_plies;
    kept_position kept[MOST_PLIES];
    size_t kept_count;
} trial_game;

static void play(trial_game *game, rk_move move)
{
    rk_position before = game->position;
    game->history[game->plies++] = game->info.key;
    game->rules->play(game->rules, &before, move, &game->position);
    game->rules->inspect(game->rules, &game->position, &game->info);
}

static rk_result result_by_rules(const trial_game *game)
{
    uint32_t occurrences = 1;
    for (size_t ply = 0; ply < game->plies; ply++)
        occurrences += game->history[ply] == game->info.key;
    rk_outcome outcome;
    game->rules->outcome(game->rules, &game->position, occurrences, &outcome);
    return outcome.result;
}

static void open_at_random(trial_game *game, const rk_rules *rules, uint64_t seed)
{
    *game = (trial_game){.rules = rules};
    rules->start(rules, rk_random(&seed), &game->position);
    rules->inspect(rules, &game->position, &game->info);

    size_t plies = RANDOM_PLIES + rk_random_below(&seed, 2);
    while (game->plies < plies && result_by_rules(game) == RK_ONGOING) {
        rk_move moves[RK_MAX_MOVES];
        size_t count = rules->moves(rules, &game->position, moves);
        play(game, moves[rk_random_below(&seed, count)]);
    }
}

/* Whether the position can be judged as it stands. */
static bool is_quiet(const trial_game *game, rk_move best)
{
    const rk_rules *rules = game->rules;
    rk_move_info move;
    rules->describe(rules, &game->position, best, &move);

    rk_marked_squares marked = {0};
    const rk_marks_extension *marks = rk_extension(&rules->component, RK_MARKS_EXTENSION);
    if (marks)
        marks->marks(rules, &game->position, &marked);
    return !move.captures && move.choice == RK_NO_PIECE && !marked.check && !marked.endangered;
}

static void keep(trial_game *game, int score)
{
    kept_position *kept = &game->kept[game->kept_count++];
    game->rules->write_fen(game->rules, &game->position, kept->fen);
    kept->score = score;
}

static rk_result adjudicate(trial_game *game, int score)
{
    int winner = (score >= WINNING_SCORE) - (score <= -WINNING_SCORE);
    game->winning_plies = winner * game->winning_plies > 0 ? game->winning_plies + winner : winner;
    game->level_plies = abs(score) <= LEVEL_SCORE ? game->level_plies + 1 : 0;

    if (abs(game->winning_plies) >= PLIES_TO_WIN)
        return winner > 0 ? RK_WHITE_WINS : RK_BLACK_WINS;
    bool stays_level = game->level_plies >= PLIES_TO_DRAW && game->plies >= EARLIEST_DRAW;
    return stays_level || game->plies == MOST_PLIES ? RK_DRAW : RK_ONGOING;
}

/* Returns RK_ONGOING for a game that was decided by its opening. */
static rk_result play_out(trial_game *game, const rk_search *search, rk_searcher *searcher,
                          rk_search_request request)
{
    if (result_by_rules(game) != RK_ONGOING)
        return RK_ONGOING;

    rk_result result = RK_ONGOING;
    for (size_t opening = game->plies; result == RK_ONGOING;) {
        request.history_length = game->plies;
        const rk_line *best = search->run(searcher, &request)->lines;
        int score = game->info.turn == RK_WHITE ? best->score : -best->score;
        if (game->plies == opening && abs(score) > LOPSIDED_OPENING)
            return RK_ONGOING;
        if (abs(score) < WINNING_SCORE && is_quiet(game, best->moves[0]))
            keep(game, score);

        play(game, best->moves[0]);
        result = result_by_rules(game);
        if (result == RK_ONGOING)
            result = adjudicate(game, score);
    }
    return result;
}

/* Flushed game by game, so that an interrupted run loses nothing. */
static bool write_game(const trial_game *game, rk_result result, FILE *file)
{
    static const char *const points[] = {
        [RK_WHITE_WINS] = "1", [RK_BLACK_WINS] = "0", [RK_DRAW] = "0.5"};
    for (size_t i = 0; i < game->kept_count; i++)
        fprintf(file, "%s;%d;%s\n", game->kept[i].fen, game->kept[i].score, points[result]);
    return fflush(file) == 0;
}

static bool play_games(const tuned_game *tuned, const play_settings *settings,
                       rk_searcher *searcher, FILE *file)
{
    trial_game game;
    size_t results[RK_DRAW + 1] = {0};
    size_t positions = 0;
    uint64_t seed = settings->seed;
    int64_t deadline = rk_now_milliseconds() + 1000 * (int64_t)settings->seconds;

    for (uint64_t number = 1; rk_now_milliseconds() < deadline; number++) {
        open_at_random(&game, tuned->rules, rk_random(&seed));
        rk_search_request request = {.size = sizeof request,
                                     .rules = tuned->rules,
                                     .position = &game.position,
                                     .history = game.history,
                                     .nodes = settings->nodes,
                                     .lines = 1,
                                     .threads = 1,
                                     .owner = number};
        rk_result result = play_out(&game, tuned->search, searcher, request);
        if (result != RK_ONGOING && !write_game(&game, result, file))
            return false;
        results[result]++;
        positions += game.kept_count;
    }
    printf("Played: White won %zu, Black won %zu, %zu drawn; %zu positions kept.\n",
           results[RK_WHITE_WINS], results[RK_BLACK_WINS], results[RK_DRAW], positions);
    return true;
}

bool self_play(const tuned_game *game, const play_settings *settings, const char *path)
{
    /* Each game goes out in one write, so that several runs can share a file. */
    static char buffer[MOST_PLIES * 2 * RK_FEN_SIZE];
    FILE *file = fopen(path, "ae");
    if (!file) {
        perror(path);
        return false;
    }
    setvbuf(file, buffer, _IOFBF, sizeof buffer);

    rk_searcher *searcher = game->search->create(game->search, HASH_BYTES);
    bool played = searcher && play_games(game, settings, searcher, file);
    if (!played)
        perror(path);
    if (searcher)
        game->search->destroy(searcher);
    fclose(file);
    return played;
}
