#include "commands/command.h"
#include "match/scripted.h"
#include "match/summary.h"
#include "match/watch.h"
#include "system/report.h"

#include <rookery/support/words.h>

#include <math.h>
#include <stdlib.h>

enum { OPTION_GAMES, OPTION_JOBS, OPTION_TIME, OPTION_OPENINGS, OPTION_OUTPUT };
enum { USUAL_GAMES = 100, MOST_GAMES = 1000000 };

static bool read_time(const char *text, int32_t *milliseconds, rk_problem *problem)
{
    if (!text)
        return true;
    char *end;
    double seconds = strtod(text, &end);
    if (*end || !(seconds >= 0.01 && seconds <= 3600))
        return RK_FAIL(problem, "bad_usage",
                       "--time cannot be \"{1}\". It takes seconds, from 0.01 to 3600.", text);
    *milliseconds = (int32_t)lround(seconds * 1000);
    return true;
}

static bool read_plan(match *plan, const app *owner, const arguments *given, rk_problem *problem)
{
    int64_t games = USUAL_GAMES;
    int64_t cores = (int64_t)owner->workers.limit;
    int64_t jobs = cores / settings_integer(&owner->settings, SETTING_THREADS);
    if (!command_integer("--games", given->values[OPTION_GAMES], 2, MOST_GAMES, &games, problem) ||
        !command_integer("--jobs", given->values[OPTION_JOBS], 1, MAX_WORKERS, &jobs, problem))
        return false;
    if (games % 2 != 0)
        return RK_FAIL(problem, "bad_usage",
                       "--games must be even, because each opening is played with both colours.");
    plan->pair_count = (uint32_t)(games / 2);
    plan->jobs = jobs > 0 ? (uint32_t)jobs : 1;

    /* A seed that is made up is short enough to type again. */
    plan->seed = owner->seeded ? owner->random : owner->random % 1000000;
    return true;
}

static bool read_players(game_setup *setup, app *owner, const arguments *given, rk_problem *problem)
{
    if (given->word_count == 2) {
        rk_game_request request = {
            .size = sizeof request, .white = given->words[0], .black = given->words[1]};
        if (!setup_from_request(setup, owner, &request, NULL, problem))
            return false;
        if (count_computers(setup->players) == 2)
            return true;
    }
    return RK_FAIL(problem, "bad_usage",
                   "A match takes two computers, such as: rookery match normal:attacker normal");
}

static bool read_openings(const match *plan, const char *fen, const char *path, rk_problem *problem)
{
    if ((fen && !openings_add(plan->openings, fen, problem)) ||
        (path && !openings_read(plan->openings, path, problem)))
        return false;
    if (plan->openings->count > 0 && plan->openings->count < plan->pair_count)
        report_message(RK_TR(problem->voice,
                             "There are fewer openings than pairs of games. If games repeat, the "
                             "Elo is less certain than it looks."));
    return true;
}

static bool print_summary(const app *owner, const match *played, rk_problem *problem)
{
    rk_text out = {0};
    if (owner->host.json)
        match_write_json(&out, played);
    else
        match_write_summary(&out, played, problem->voice);
    return command_print(&out, problem);
}

static bool hold(match plan, app *owner, const game_setup *setup, const arguments *given,
                 rk_problem *problem)
{
    int32_t milliseconds = 0;
    if (!read_time(given->values[OPTION_TIME], &milliseconds, problem))
        return false;
    scripted_contestant players[2];
    for (size_t i = 0; i < RK_COUNT(players); i++) {
        players[i] = scripted_contestant_of(owner, setup->players[i], milliseconds);
        plan.contestants[i] = &players[i].base;
    }
    openings book = {.rules = setup->rules, .search = app_search(owner, setup->rules, NULL)};
    plan.openings = &book;
    bool held = read_openings(&plan, owner->launch.fen, given->values[OPTION_OPENINGS], problem) &&
                match_watch(&plan, &owner->events, given->values[OPTION_OUTPUT], problem) &&
                print_summary(owner, &plan, problem);
    openings_free(&book);
    return held;
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    match plan = {0};
    game_setup setup = {0};
    bool held = read_plan(&plan, owner, given, problem) &&
                read_players(&setup, owner, given, problem) &&
                hold(plan, owner, &setup, given, problem);
    setup_free(&setup);
    return held;
}

const command match_command = {
    "match",
    "PLAYER PLAYER",
    RK_N("rate one LEVEL[:PERSONALITY] against another"),
    {
        [OPTION_GAMES] = {"--games", "N", RK_N("how many games; by default 100")},
        [OPTION_JOBS] = {"--jobs", "N", RK_N("how many at once; by default one for each core")},
        [OPTION_TIME] = {"--time", "SECONDS", RK_N("the time for a move, in place of the level's")},
        [OPTION_OPENINGS] = {"--openings", "FILE", RK_N("start positions, a FEN a line")},
        [OPTION_OUTPUT] = {"--output", "FILE", RK_N("add the games to this PGN file")},
    },
    run,
};
