#include "verify/rules.h"

#include "base/pictures.h"
#include "session/start.h"
#include "verify/declarations.h"

#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LONGEST_GAME = 300, SECONDS_FOR_A_POSITION = 3, RETRACING_PLY = 40 };

/* In memory that the child shares with its parent. */
typedef struct examination {
    trial trial;
    uint64_t positions;
    bool passed;
} examination;

/* The move that takes back the last one of the side to move, or RK_NO_MOVE. */
static rk_move retracing_move(const game *played, const rk_move *moves, size_t count)
{
    rk_position before;
    game_position_at(played, played->ply - 2, &before);
    rk_move_info last = position_describe(played->rules, &before, played->moves[played->ply - 2]);
    for (size_t i = 0; i < count; i++) {
        rk_move_info each = position_describe(played->rules, &played->position, moves[i]);
        if (each.from == last.to && each.to == last.from)
            return moves[i];
    }
    return RK_NO_MOVE;
}

/* Random moves hardly ever repeat a position, so some games go to and fro after a while. */
static bool play_out(examination *exam, game *played, bool retracing)
{
    trial *self = &exam->trial;
    bool judges_repetition = rk_extension(&self->rules->component, RK_REPETITION_EXTENSION) != NULL;
    while (played->ply < LONGEST_GAME) {
        rk_move moves[RK_MAX_MOVES];
        size_t count = 0;
        bool over = false;
        alarm(SECONDS_FOR_A_POSITION);
        exam->positions++;
        if (!promises_in_position(self, &played->position, moves, &count) ||
            (judges_repetition && !promises_in_repetition(self, played, &over)))
            return false;
        if (count == 0 || over)
            break;
        rk_move move = judges_repetition && retracing && played->ply >= RETRACING_PLY
                           ? retracing_move(played, moves, count)
                           : RK_NO_MOVE;
        if (move == RK_NO_MOVE)
            move = moves[rk_random_below(&self->random, count)];
        self->after_pass = position_describe(played->rules, &played->position, move).pass;
        if (!game_play(played, move, &self->problem))
            return false;
    }
    return true;
}

/* The first game is from start() itself, and the others are from random start options. */
static bool play_one_game(examination *exam, uint32_t number)
{
    trial *self = &exam->trial;
    const rk_start_options_extension *all = start_options_of(self->rules);
    uint32_t chosen[RK_MAX_START_OPTIONS] = {0};
    for (uint32_t i = 0; i < all->option_count; i++)
        chosen[i] = (uint32_t)rk_random_below(&self->random, all->options[i].choice_count);
    rk_position start;
    alarm(SECONDS_FOR_A_POSITION);
    if (!promises_at_start(self, number > 0 ? chosen : NULL, rk_random(&self->random), &start))
        return false;
    game played;
    game_init(&played, self->rules, &start);
    bool kept = play_out(exam, &played, number % 2 == 1);
    game_free(&played);
    return kept;
}

/* However few games are played, no choice goes untried. */
static bool try_each_choice(trial *self)
{
    const rk_start_options_extension *all = start_options_of(self->rules);
    for (uint32_t i = 0; i < all->option_count; i++) {
        uint32_t chosen[RK_MAX_START_OPTIONS] = {0};
        for (; chosen[i] < all->options[i].choice_count; chosen[i]++) {
            rk_position start;
            rk_move moves[RK_MAX_MOVES];
            size_t count = 0;
            alarm(SECONDS_FOR_A_POSITION);
            if (!promises_at_start(self, chosen, 0, &start) ||
                !promises_in_position(self, &start, moves, &count))
                return false;
            if (count == 0)
                return RK_FAIL(&self->problem, "broken_promise",
                               "With {1}={2}, the game is over before it starts.",
                               all->options[i].name, all->options[i].choices[chosen[i]].name);
        }
    }
    return true;
}

static _Noreturn void examine(examination *exam, const loader *plugins, uint32_t games)
{
    trial *self = &exam->trial;
    bool kept = pictures_check(plugins, self->rules, &self->problem) &&
                promises_in_declarations(self) && try_each_choice(self);
    for (uint32_t i = 0; kept && i < games; i++)
        kept = play_one_game(exam, i);
    exam->passed = kept;
    _exit(0);
}

static bool explain(trial *failed, int status, rk_problem *problem)
{
    rk_problem *cause = &failed->problem;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        RK_FAIL(cause, "broken_promise", "{1}() does not return.", failed->calling);
    else if (status != 0 || !cause->code[0])
        RK_FAIL(cause, "broken_promise", "{1}() crashes or ends the program.", failed->calling);

    rk_text where = {0};
    if (failed->move[0])
        RK_SAY(&where, cause->voice, "Position: {1}. Move: {2}.", failed->fen, failed->move);
    else if (failed->fen[0])
        RK_SAY(&where, cause->voice, "Position: {1}.", failed->fen);
    RK_FAIL(problem, "broken_promise", "{1} breaks a promise. {2} {3}",
            failed->rules->component.name, cause->detail, rk_text_get(&where));
    rk_text_free(&where);
    return false;
}

bool verify_rules(const app *owner, const rk_rules *rules, uint64_t seed, uint32_t games,
                  uint64_t *positions, rk_problem *problem)
{
    examination *exam =
        mmap(NULL, sizeof *exam, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (exam == MAP_FAILED)
        return rk_out_of_memory(problem);
    const rk_search *search = app_search(owner, rules, NULL);
    exam->trial = (trial){rules, search, "start", .random = seed, .problem.voice = problem->voice};

    pid_t child = fork();
    if (child == 0)
        examine(exam, &owner->plugins, games);
    int status = 0;
    bool passed = child > 0 && waitpid(child, &status, 0) == child
                      ? exam->passed || explain(&exam->trial, status, problem)
                      : RK_FAIL(problem, "system_error", "Cannot start: {1}.", strerror(errno));
    *positions = exam->positions;
    munmap(exam, sizeof *exam);
    return passed;
}
