#include "verify/rules.h"

#include "base/game.h"
#include "verify/promises.h"

#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LONGEST_GAME = 300, SECONDS_FOR_A_POSITION = 3 };

/* In memory that the child shares with its parent. */
typedef struct examination {
    trial trial;
    uint64_t positions;
    bool passed;
} examination;

static bool play_one_game(examination *exam)
{
    trial *self = &exam->trial;
    rk_position position;
    alarm(SECONDS_FOR_A_POSITION);
    if (!promises_at_start(self, rk_random(&self->random), &position))
        return false;
    for (int ply = 0; ply < LONGEST_GAME; ply++) {
        rk_move moves[RK_MAX_MOVES];
        size_t count = 0;
        alarm(SECONDS_FOR_A_POSITION);
        exam->positions++;
        if (!promises_in_position(self, &position, moves, &count))
            return false;
        if (count == 0)
            break;
        position_advance(self->rules, &position, moves[rk_random_below(&self->random, count)]);
    }
    return true;
}

static _Noreturn void examine(examination *exam, uint32_t games)
{
    bool kept = true;
    for (uint32_t i = 0; kept && i < games; i++)
        kept = play_one_game(exam);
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

bool verify_rules(const rk_rules *rules, const rk_search *search, uint64_t seed, uint32_t games,
                  uint64_t *positions, rk_problem *problem)
{
    examination *exam =
        mmap(NULL, sizeof *exam, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (exam == MAP_FAILED)
        return rk_out_of_memory(problem);
    exam->trial = (trial){rules, search, "start", .random = seed, .problem.voice = problem->voice};

    pid_t child = fork();
    if (child == 0)
        examine(exam, games);
    int status = 0;
    bool passed = child > 0 && waitpid(child, &status, 0) == child
                      ? exam->passed || explain(&exam->trial, status, problem)
                      : RK_FAIL(problem, "system_error", "Cannot start: {1}.", strerror(errno));
    *positions = exam->positions;
    munmap(exam, sizeof *exam);
    return passed;
}
