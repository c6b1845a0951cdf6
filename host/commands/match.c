#include "base/report.h"
#include "commands/command.h"
#include "match/summary.h"
#include "match/watch.h"
#include "seats/scripts.h"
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
    OPTION_OUTPUT
};
enum { USUAL_GAMES = 100, USUAL_SPRT_GAMES = 20000, MOST_GAMES = 1000000, MOST_SPRT_ELO = 1000 };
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

static bool read_limits(move_order *limits, const arguments *given, rk_problem *problem)
{
    const char *const *values = given->values;
    limits->margin = values[OPTION_TIME] ? USUAL_MARGIN : UNTIMED_MARGIN;
    if (!read_time("--time", values[OPTION_TIME], &limits->milliseconds, problem) ||
        !read_time("--margin", values[OPTION_MARGIN], &limits->margin, problem) ||
        !command_integer("--nodes", values[OPTION_NODES], 1, INT32_MAX, &limits->nodes, problem))
        return false;
    if (is_engine_spec(given->words[0]) || is_engine_spec(given->words[1]))
        return limits->milliseconds || limits->nodes ||
               RK_FAIL(problem, "bad_usage", "A UCI engine needs --time or --nodes.");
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
    if (plan->sprt && !read_sprt(test, given->values[OPTION_SPRT], problem))
        return false;
    int64_t games = plan->sprt ? USUAL_SPRT_GAMES : USUAL_GAMES;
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
            .size = sizeof request,
            .white = given->words[0],
            .black = given->words[1],
        };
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

static void name_contestant(contestant *self)
{
    const rk_stored_player *player = &self->player;
    rk_text name = {0};
    if (is_engine_spec(player->level)) {
        engine_say_name(&name, player->level);
    } else {
        rk_text_add(&name, script_title(player->level, NULL));
        if (strcmp(player->personality, setting_specs[SETTING_PERSONALITY].fallback) != 0)
            rk_text_printf(&name, ":%s", script_title(player->personality, NULL));
    }
    rk_copy(self->name, sizeof self->name, rk_text_get(&name));
    rk_text_free(&name);
}

static void enter_contestants(contestant both[2], const game_setup *setup)
{
    for (size_t i = 0; i < 2; i++) {
        both[i].player = setup->players[i];
        name_contestant(&both[i]);
    }

    /* Two builds of one engine are told apart by all that was typed. */
    bool namesakes = strcmp(both[0].name, both[1].name) == 0;
    for (contestant *each = both; namesakes && each < both + 2; each++)
        if (is_engine_spec(each->player.level))
            rk_copy(each->name, sizeof each->name, each->player.level + strlen(ENGINE_PREFIX));
}

static bool hold(match plan, app *owner, const game_setup *setup, const arguments *given,
                 rk_problem *problem)
{
    openings book = {.rules = setup->rules,
                     .search = app_search_with(owner, setup->rules, NETWORK_NONE, NULL)};
    plan.openings = &book;
    enter_contestants(plan.contestants, setup);
    bool held = read_openings(&plan, owner->launch.fen, given->values[OPTION_OPENINGS], problem) &&
                match_watch(&plan, owner, given->values[OPTION_OUTPUT], problem) &&
                print_summary(owner, &plan, problem);
    openings_free(&book);
    return held;
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    match plan = {0};
    sprt test;
    game_setup setup = {0};
    bool held = read_plan(&plan, &test, owner, given, problem) &&
                (given->word_count != 2 || read_limits(&plan.limits, given, problem)) &&
                read_players(&setup, owner, given, problem) &&
                hold(plan, owner, &setup, given, problem);
    setup_free(&setup);
    return held;
}

const command match_command = {
    "match",
    "PLAYER PLAYER",
    RK_N("rate one level, personality or UCI engine against another"),
    {
        [OPTION_GAMES] = {"--games", "N", RK_N("how many games; by default 100")},
        [OPTION_JOBS] = {"--jobs", "N", RK_N("how many at once; by default one for each core")},
        [OPTION_TIME] = {"--time", "SECONDS", RK_N("the time for a move, in place of the level's")},
        [OPTION_NODES] = {"--nodes", "N", RK_N("the nodes for a UCI engine's move")},
        [OPTION_MARGIN] = {"--margin", "SECONDS", RK_N("how late a UCI engine's move may be")},
        [OPTION_SPRT] = {"--sprt", "ELO0,ELO1", RK_N("stop when the games show which Elo holds")},
        [OPTION_ADJUDICATE] = {"--adjudicate", NULL, RK_N("end a game when both scores agree")},
        [OPTION_OPENINGS] = {"--openings", "FILE", RK_N("start positions, a FEN a line")},
        [OPTION_OUTPUT] = {"--output", "FILE", RK_N("add the games to this PGN file")},
    },
    .run = run,
    .start = START_FEN,
};
