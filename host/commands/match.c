#include "base/report.h"
#include "commands/command.h"
#include "commands/match_journals.h"
#include "match/summary.h"
#include "match/watch.h"
#include "session/setup.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    OPTION_GAMES,
    OPTION_JOBS,
    OPTION_TIME,
    OPTION_NODES,
    OPTION_MARGIN,
    OPTION_SPRT,
    OPTION_ADJUDICATE,
    OPTION_OPENINGS,
    OPTION_OUTPUT,
    OPTION_JOURNALS
};
enum { USUAL_GAMES = 100, USUAL_SPRT_GAMES = 20000, MOST_SPRT_ELO = 1000 };
enum { USUAL_MARGIN = 1000, UNTIMED_MARGIN = 60000 }; /* in milliseconds */

static bool read_time(const char *name, const char *text, int32_t *milliseconds,
                      rk_problem *problem)
{
    if (!text)
        return true;
    char *end;
    double seconds = strtod(text, &end);
    if (*end || !(seconds >= 0.01 && seconds <= 3600))
        return RK_FAIL(problem, "bad_usage",
                       "{1} cannot be \"{2}\". It takes seconds, from 0.01 to 3600.", name, text);
    *milliseconds = (int32_t)lround(seconds * 1000);
    return true;
}

/* The clock of the settings is for the user's own games. */
static bool read_clock(match *plan, const app *owner, rk_problem *problem)
{
    return !owner->settings.of[SETTING_CLOCK].from_command_line ||
           time_control_read(settings_text(&owner->settings, SETTING_CLOCK), &plan->control,
                             problem);
}

static bool read_limits(match *plan, const arguments *given, rk_problem *problem)
{
    const char *const *values = given->values;
    move_order *limits = &plan->limits;
    limits->margin = values[OPTION_TIME] ? USUAL_MARGIN : UNTIMED_MARGIN;
    if (!read_time("--time", values[OPTION_TIME], &limits->milliseconds, problem) ||
        !read_time("--margin", values[OPTION_MARGIN], &limits->margin, problem) ||
        !command_integer("--nodes", values[OPTION_NODES], 1, INT32_MAX, &limits->nodes, problem))
        return false;
    for (size_t i = 0; i < given->word_count; i++)
        if (is_engine_spec(given->words[i]))
            return limits->milliseconds || limits->nodes || plan->control.initial ||
                   RK_FAIL(problem, "bad_usage",
                           "A UCI engine needs --time or --nodes, or --clock.");
    return !limits->nodes || RK_FAIL(problem, "bad_usage", "--nodes limits only UCI engines.");
}

static bool read_sprt(sprt *test, const char *text, rk_problem *problem)
{
    char *end;
    test->elo0 = strtod(text, &end);
    bool two = end > text && end[0] == ',' && end[1];
    test->elo1 = two ? strtod(end + 1, &end) : NAN;
    if (!*end && -MOST_SPRT_ELO <= test->elo0 && test->elo0 < test->elo1 &&
        test->elo1 <= MOST_SPRT_ELO)
        return true;
    return RK_FAIL(problem, "bad_usage",
                   "--sprt cannot be \"{1}\". It takes a lower and a higher Elo, such as 0,10.",
                   text);
}

static bool read_plan(match *plan, sprt *test, const app *owner, const arguments *given,
                      rk_problem *problem)
{
    plan->adjudicates = given->values[OPTION_ADJUDICATE] != NULL;
    plan->sprt = given->values[OPTION_SPRT] ? test : NULL;
    if (plan->sprt && given->word_count > 2)
        return RK_FAIL(problem, "bad_usage", "--sprt compares only two players.");
    if (plan->sprt && !read_sprt(test, given->values[OPTION_SPRT], problem))
        return false;
    int64_t games = plan->sprt ? USUAL_SPRT_GAMES : USUAL_GAMES;
    int64_t jobs = match_usual_jobs(owner);
    if (!command_games(given->values[OPTION_GAMES], &games, problem) ||
        !command_integer("--jobs", given->values[OPTION_JOBS], 1, MAX_WORKERS, &jobs, problem))
        return false;
    plan->pair_count = (uint32_t)(games / 2);
    plan->jobs = (uint32_t)jobs;
    plan->seed = match_usual_seed(owner);
    return true;
}

static bool refuse_players(rk_problem *problem)
{
    return RK_FAIL(problem, "bad_usage",
                   "A match takes two computers, such as: rookery match normal:attacker normal. "
                   "A round robin takes up to {1}.",
                   rk_number(MOST_CONTESTANTS).text);
}

/* Two builds of one engine are told apart by all that was typed. */
static void tell_engines_apart(match *plan)
{
    contestant *all = plan->contestants;
    bool namesake[MOST_CONTESTANTS] = {0};
    for (size_t a = 0; a < plan->contestant_count; a++)
        for (size_t b = 0; b < plan->contestant_count; b++)
            namesake[a] |= a != b && strcmp(all[a].name, all[b].name) == 0;
    for (size_t i = 0; i < plan->contestant_count; i++)
        if (namesake[i] && is_engine_spec(all[i].player.level))
            rk_copy(all[i].name, sizeof all[i].name, all[i].player.level + strlen(ENGINE_PREFIX));
}

/* They are read as the players of games, two by two, and stay in those games' setups. */
static bool read_players(match *plan, game_setup *setups, app *owner, const arguments *given,
                         rk_problem *problem)
{
    for (size_t i = 0; i < given->word_count; i++) {
        game_setup *setup = &setups[i / 2];
        rk_game_request request = {
            .size = sizeof request,
            .white = given->words[i],
            .black = i + 1 < given->word_count ? given->words[i + 1] : "human",
        };
        if (i % 2 == 0 && !setup_from_request(setup, owner, &request, NULL, problem))
            return false;
        if (!is_computer(&setup->players[i % 2]))
            return refuse_players(problem);
        plan->contestants[plan->contestant_count++] = contestant_of(setup->players[i % 2]);
    }
    tell_engines_apart(plan);
    return true;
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

static bool hold(match *plan, app *owner, const arguments *given, rk_problem *problem)
{
    lent_journals lent = {0};
    bool held = read_openings(plan, owner->launch.fen, given->values[OPTION_OPENINGS], problem) &&
                (!given->values[OPTION_JOURNALS] || journals_lend(&lent, plan, owner, problem)) &&
                match_watch(plan, owner, given->values[OPTION_OUTPUT], problem) &&
                print_summary(owner, plan, problem) && journals_store(&lent, owner, problem);
    journals_free(&lent);
    return held;
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    if (given->word_count < 2 || given->word_count > MOST_CONTESTANTS)
        return refuse_players(problem);
    openings starts = {0};
    match plan = {.openings = &starts};
    sprt test;
    game_setup setups[MOST_CONTESTANTS / 2] = {0};
    bool ready = read_plan(&plan, &test, owner, given, problem) &&
                 read_clock(&plan, owner, problem) && read_limits(&plan, given, problem) &&
                 read_players(&plan, setups, owner, given, problem);
    if (ready)
        starts = openings_of(owner, setups->rules);
    bool held = ready && hold(&plan, owner, given, problem);
    openings_free(&starts);
    for (size_t i = 0; i < RK_COUNT(setups); i++)
        setup_free(&setups[i]);
    return held;
}

const command match_command = {
    "match",
    "PLAYER PLAYER…",
    RK_N("rate levels, personalities or UCI engines by their games"),
    {
        [OPTION_GAMES] = {"--games", "N", RK_N("how many games each two play; by default 100")},
        [OPTION_JOBS] = {"--jobs", "N", RK_N("how many at once; by default one for each core")},
        [OPTION_TIME] = {"--time", "SECONDS", RK_N("the time for a move, in place of the level's")},
        [OPTION_NODES] = {"--nodes", "N", RK_N("the nodes for a UCI engine's move")},
        [OPTION_MARGIN] = {"--margin", "SECONDS", RK_N("how late a UCI engine's move may be")},
        [OPTION_SPRT] = {"--sprt", "ELO0,ELO1", RK_N("stop when the games show which Elo holds")},
        [OPTION_ADJUDICATE] = {"--adjudicate", NULL, RK_N("end a game when both scores agree")},
        [OPTION_OPENINGS] = {"--openings", "FILE", RK_N("start positions, a FEN a line")},
        [OPTION_OUTPUT] = {"--output", "FILE", RK_N("add the games to this PGN file")},
        [OPTION_JOURNALS] = {"--journals", NULL, RK_N("use the stored journals, and add to them")},
    },
    .run = run,
    .start = START_FEN,
};
