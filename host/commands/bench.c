/* Measures one game on this machine. The positions come from seeded play, so any game has them. */
#include "base/columns.h"
#include "commands/command.h"
#include "json_values.h"
#include "modes/tutor_job.h"
#include "seats/seat.h"

#include <rookery/support/clock.h>
#include <rookery/support/words.h>

#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum { REVIEWED_PLIES = 80, TRIES_AT_A_LONG_GAME = 20 };
enum { MIDDLEGAMES = 4, MIDDLEGAME_PLY = 24, SHORTEST_PERFT_MICROSECONDS = 200000 };

typedef struct bench {
    app *owner;
    const rk_search *search;
    game middlegames[MIDDLEGAMES];
    json_t *json;
    columns rows;
    rk_problem *problem;
} bench;

static void note(bench *self, const char *key, const char *title, int64_t value, const char *unit)
{
    self->json = json_with_member(self->json, key, json_integer(value));
    COLUMNS_ROW(&self->rows, title, rk_number(value).text, unit);
}

/* Stops earlier if the game ends. */
static bool play_until(bench *self, game *played, uint32_t ply, uint64_t seed)
{
    rk_stored_player player = {"easy", "balanced"};
    while (played->ply < ply && game_outcome(played).result == RK_ONGOING) {
        move_report reply;
        if (!seat_await(self->owner, player, seed, &(move_order){.game = played}, &reply,
                        self->problem) ||
            !game_play(played, reply.move, self->problem))
            return false;
    }
    return true;
}

static bool play_opening(bench *self, game *played, uint64_t seed)
{
    if (!play_until(self, played, MIDDLEGAME_PLY, seed))
        return false;
    if (game_outcome(played).result != RK_ONGOING)
        game_rewind(played, played->ply / 2);
    return true;
}

static void measure_perft(bench *self)
{
    uint64_t nodes = 0;
    int64_t elapsed = 1;
    for (uint32_t depth = 1; elapsed < SHORTEST_PERFT_MICROSECONDS && depth < 20; depth++) {
        int64_t start = rk_now_microseconds();
        nodes = 0;
        for (const game *each = self->middlegames; each < self->middlegames + MIDDLEGAMES; each++)
            nodes += self->search->perft(self->search, each->rules, &each->position, depth);
        elapsed = rk_now_microseconds() - start + 1;
    }
    note(self, "perft_nodes_per_second", "perft", (int64_t)(1e6 * (double)nodes / (double)elapsed),
         RK_TR(self->problem->voice, "nodes a second"));
}

typedef struct pace {
    int64_t slowest_milliseconds, nodes_per_second;
    double nodes_per_tick; /* of processor time, which other programs do not disturb */
} pace;

static bool measure_player(bench *self, rk_stored_player player, pace *measured)
{
    int64_t slowest = 0;
    int64_t total = 1;
    uint64_t nodes = 0;
    clock_t started = clock();
    for (const game *each = self->middlegames; each < self->middlegames + MIDDLEGAMES; each++) {
        move_report reply;
        int64_t start = rk_now_microseconds();
        if (!seat_await(self->owner, player, 1, &(move_order){.game = each}, &reply, self->problem))
            return false;
        int64_t elapsed = rk_now_microseconds() - start;
        slowest = elapsed > slowest ? elapsed : slowest;
        total += elapsed;
        nodes += (uint64_t)reply.nodes;
    }
    *measured = (pace){(slowest + 999) / 1000, (int64_t)(1e6 * (double)nodes / (double)total),
                       (double)(nodes + 1) / (double)(clock() - started + 1)};
    return true;
}

static bool measure_script(bench *self, const char *file, pace *measured)
{
    char *path = path_of_bundled_data(file);
    bool played = path ? measure_player(self, (rk_stored_player){"hard", path}, measured)
                       : rk_out_of_memory(self->problem);
    free(path);
    return played;
}

/* Hard's speed with each kind of personality, as a share of its speed with none. All are without
 * the network, whose cost would hide theirs. */
static bool measure_scripts(bench *self)
{
    static const struct {
        const char *file, *key, *title;
    } scripts[] = {
        {"ai-scripts/bench/weights.lua", "weights_percent", RK_N("search with weights")},
        {"ai-scripts/bench/tables.lua", "tables_percent", RK_N("search with tables")},
        {"ai-scripts/bench/evaluate.lua", "evaluate_percent",
         RK_N("search with ten Lua calls a leaf")},
    };
    const rk_voice *voice = self->problem->voice;
    pace native = {0}, measured = {0};
    if (!measure_script(self, "ai-scripts/bench/native.lua", &native))
        return false;
    note(self, "plain_nodes_per_second", RK_TR(voice, "search without the network"),
         native.nodes_per_second, RK_TR(voice, "nodes a second"));
    for (size_t i = 0; i < RK_COUNT(scripts); i++) {
        if (!measure_script(self, scripts[i].file, &measured))
            return false;
        note(self, scripts[i].key, RK_TR(voice, scripts[i].title),
             lround(100 * measured.nodes_per_tick / native.nodes_per_tick),
             RK_TR(voice, "percent of that"));
    }
    return true;
}

static bool measure_levels(bench *self)
{
    static const struct {
        const char *level, *key, *title;
    } levels[] = {
        {"easy", "easy_ms", RK_N("slowest answer of easy")},
        {"normal", "normal_ms", RK_N("slowest answer of normal")},
        {"hard", "hard_ms", RK_N("slowest answer of hard")},
    };
    const rk_voice *voice = self->problem->voice;
    pace measured;
    for (size_t i = 0; i < RK_COUNT(levels); i++) {
        if (!measure_player(self, (rk_stored_player){levels[i].level, "balanced"}, &measured))
            return false;
        note(self, levels[i].key, RK_TR(voice, levels[i].title), measured.slowest_milliseconds,
             "ms");
    }
    note(self, "search_nodes_per_second", RK_TR(voice, "search"), measured.nodes_per_second,
         RK_TR(voice, "nodes a second"));
    return measure_scripts(self);
}

/* Raises `slowest` to the time that the answer takes. */
static bool time_tutor_job(bench *self, const game *played, topic about, int64_t *slowest)
{
    int64_t start = rk_now_milliseconds();
    tutor_job *answered = tutor_job_await(
        tutor_job_start(self->owner, played, about, NULL, NULL, self->problem), self->problem);
    int64_t elapsed = rk_now_milliseconds() - start;
    *slowest = elapsed > *slowest ? elapsed : *slowest;
    bool whole = answered != NULL;
    tutor_job_release(answered);
    return whole;
}

/* A game that never lasts forty moves gets no figure. */
static bool measure_review(bench *self, const game *start)
{
    game played;
    game_init(&played, start->rules, &start->position);
    bool sound = true;
    for (uint64_t seed = 1; sound && played.ply < REVIEWED_PLIES && seed <= TRIES_AT_A_LONG_GAME;
         seed++) {
        game_rewind(&played, 0);
        sound = play_until(self, &played, REVIEWED_PLIES, seed);
    }
    int64_t elapsed = 0;
    if (sound && played.ply == REVIEWED_PLIES) {
        sound = time_tutor_job(self, &played, TOPIC_REVIEW, &elapsed);
        note(self, "review_ms", RK_TR(self->problem->voice, "review of 40 moves"), elapsed, "ms");
    }
    game_free(&played);
    return sound;
}

static bool measure_tutor(bench *self, const game *start)
{
    if (!has_adviser(self->owner, start->rules, NULL))
        return true;
    int64_t slowest = 0;
    for (const game *each = self->middlegames; each < self->middlegames + MIDDLEGAMES; each++)
        if (!time_tutor_job(self, each, TOPIC_HINT, &slowest))
            return false;
    note(self, "hint_ms", RK_TR(self->problem->voice, "slowest hint"), slowest, "ms");
    return measure_review(self, start);
}

static bool measure_all(bench *self, const game *start)
{
    for (uint64_t i = 0; i < MIDDLEGAMES; i++) {
        game_init(&self->middlegames[i], start->rules, &start->position);
        if (!play_opening(self, &self->middlegames[i], i + 1))
            return false;
    }
    measure_perft(self);
    if (!measure_levels(self) || !measure_tutor(self, start))
        return false;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    note(self, "resident_kb", RK_TR(self->problem->voice, "most memory resident"), usage.ru_maxrss,
         "kB");
    return true;
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    (void)given;
    rk_session *session = command_session(owner, NULL, 0, problem);
    bench self = {.owner = owner, .rows.right_aligned = 1U << 1, .problem = problem};
    self.search = session ? app_search(owner, session_board(session)->rules, problem) : NULL;
    if (!self.search)
        return false;
    if (session_is_over(session))
        return RK_FAIL(problem, "game_over", "The game is over, so there is no move to play.");

    self.json = json_object();
    bool measured = measure_all(&self, session_board(session));
    rk_text out = {0}, json = {0};
    json_write(&json, self.json);
    columns_finish(&self.rows, &out);
    measured = measured && command_print(owner->host.json ? &json : &out, problem);

    rk_text_free(&out);
    rk_text_free(&json);
    for (size_t i = 0; i < MIDDLEGAMES; i++)
        game_free(&self.middlegames[i]);
    return measured;
}

const command bench_command = {
    "bench",
    "",
    RK_N("measure the speed of a game on this machine"),
    .run = run,
    .start = START_ANY,
};
