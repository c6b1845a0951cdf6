#include "commands/personalities.h"

#include "base/columns.h"
#include "commands/command.h"
#include "json_values.h"
#include "match/gauge.h"
#include "session/setup.h"

#include <rookery/support/words.h>

#include <math.h>

enum { MIDDLING_RATING = 1500 };

/* A finer figure would claim more than the games show. */
static rk_short_text to_ten(double elo)
{
    return rk_number(10 * lround(elo / 10));
}

static void say_rating(rk_text *out, const gauge *done, const rk_voice *voice)
{
    const char *name = done->round.contestants->name;
    const rating *rated = &done->rated;
    if (isfinite(rated->elo))
        RK_SAY_LINE(out, voice, "{1} plays at about {2}, with 95% confidence from {3} to {4}.",
                    name, to_ten(rated->elo).text, to_ten(rated->low).text,
                    to_ten(rated->high).text);
    else if (isfinite(rated->low))
        RK_SAY_LINE(out, voice, "{1} won every game, and plays above {2}.", name,
                    to_ten(rated->low).text);
    else if (isfinite(rated->high))
        RK_SAY_LINE(out, voice, "{1} lost every game, and plays below {2}.", name,
                    to_ten(rated->high).text);
}

static void say_games(rk_text *out, const gauge *done, const rk_voice *voice)
{
    columns rows = {.right_aligned = ~0U};
    COLUMNS_ROW(&rows, RK_TR(voice, "Opponent"), RK_TR(voice, "Games"), RK_TR(voice, "Points"));
    for (const encounter *each = done->met; each < done->met + GAUGE_LEVELS; each++) {
        rk_text points = {0};
        rk_text_printf(&points, "%.1f", each->points);
        if (each->games > 0)
            COLUMNS_ROW(&rows, rk_number(lround(each->opponent)).text,
                        rk_number(lround(each->games)).text, rk_text_get(&points));
        rk_text_free(&points);
    }
    columns_finish(&rows, out);
    rk_text_add(out, "\n");
}

static json_t *gauge_json(const gauge *done)
{
    json_t *opponents = json_array();
    for (const encounter *each = done->met; each < done->met + GAUGE_LEVELS; each++)
        if (each->games > 0)
            opponents =
                json_with(opponents, OBJECT_OF({"rating", json_integer(lround(each->opponent))},
                                               {"games", json_integer(lround(each->games))},
                                               {"points", json_figure(each->points)}));
    return OBJECT_OF({"name", json_text(done->round.contestants->name)},
                     {"variant", json_text(done->round.openings->rules->component.name)},
                     {"games", json_integer(done->games)}, {"rating", json_figure(done->rated.elo)},
                     {"rating_low", json_figure(done->rated.low)},
                     {"rating_high", json_figure(done->rated.high)}, {"opponents", opponents});
}

static bool rate(gauge *plan, app *owner, const game_setup *setup, rk_text *out,
                 rk_problem *problem)
{
    const rk_stored_player *player = &setup->players[RK_WHITE];
    int32_t claimed = player_rating(player, setup->rules->component.name);
    plan->guess = claimed ? claimed : MIDDLING_RATING;
    plan->round.contestants[0] = contestant_of(*player);
    rk_text journal = {0}; /* for all the rounds */
    plan->round.contestants[0].journal = &journal;
    bool played = gauge_play(plan, owner, problem);
    plan->round.contestants[0].journal = NULL;
    rk_text_free(&journal);
    if (!played)
        return false;
    if (owner->host.json) {
        json_write(out, gauge_json(plan));
    } else {
        say_games(out, plan, problem->voice);
        say_rating(out, plan, problem->voice);
    }
    return true;
}

bool personalities_rate(app *owner, const char *name, const char *games, rk_text *out,
                        rk_problem *problem)
{
    int64_t count = 0;
    if (!command_games(games, &count, problem))
        return false;
    openings starts;
    gauge plan = {
        .round = {.openings = &starts,
                  .jobs = match_usual_jobs(owner),
                  .seed = match_usual_seed(owner)},
        .most_games = (uint32_t)count,
    };
    rk_game_request request = {
        .size = sizeof request, .white = "computer", .black = "computer", .personality = name};
    game_setup setup;
    if (!setup_from_request(&setup, owner, &request, NULL, problem))
        return false;
    starts = openings_of(owner, setup.rules);
    bool rated = rate(&plan, owner, &setup, out, problem);
    openings_free(&starts);
    setup_free(&setup);
    return rated;
}
