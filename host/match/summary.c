#include "match/summary.h"

#include "base/columns.h"
#include "match/standings.h"

#include <rookery/support/words.h>

#include <math.h>
#include <stdio.h>

typedef struct figure {
    const char *key, *title;
    double value;
    int places;
} figure;

typedef struct figures {
    figure of[12];
} figures;

static double ratio(int64_t part, int64_t whole)
{
    return whole > 0 ? (double)part / (double)whole : NAN;
}

static figures figures_of(const match_tally *tally, size_t player)
{
    const style *counts = &tally->styles[player];
    const conduct *used = &tally->conducts[player];
    int64_t moves = counts->moves;
    int64_t games = tally_games(tally);
    return (figures){{
        {"checks", RK_N("Checks in 100 moves"), 100 * ratio(counts->checks, moves), 2},
        {"captures", RK_N("Captures in 100 moves"), 100 * ratio(counts->captures, moves), 2},
        {"trades", RK_N("Trades begun in 100 moves"), 100 * ratio(counts->trades, moves), 2},
        {"advanced", RK_N("Pieces in the enemy half"), ratio(counts->advanced, moves), 2},
        {"frozen", RK_N("Enemy pieces frozen"), ratio(counts->frozen, moves), 2},
        {"early_lead", RK_N("Early lead, in pawns"), ratio(counts->early_lead, games), 2},
        {"mean_ms", RK_N("Average move, in ms"), ratio(used->microseconds, 1000 * used->moves), 1},
        {"longest_ms", RK_N("Longest move, in ms"), ratio(used->longest_microseconds, 1000), 1},
        {"nps", RK_N("Nodes a second"), 1e6 * ratio(used->nodes, used->node_microseconds), 0},
        {"time_losses", RK_N("Losses on time"), used->faults[FAULT_TIME], 0},
        {"crashes", RK_N("Crashes"), used->faults[FAULT_CRASH], 0},
        {"illegal_moves", RK_N("Illegal moves"), used->faults[FAULT_ILLEGAL], 0},
    }};
}

static double score_of(const match_tally *tally)
{
    return ratio(2 * (int64_t)tally->wins + tally->draws, 2 * (int64_t)tally_games(tally));
}

static double length_of(const match_tally *tally)
{
    return ratio(tally->plies, 2 * (int64_t)tally_games(tally));
}

static double gap_of(const match_tally *tally)
{
    const style *styles = tally->styles;
    return ratio(styles[0].gap + styles[1].gap, styles[0].moves + styles[1].moves);
}

static rk_short_text decimal(double value, int places)
{
    rk_short_text written;
    snprintf(written.text, sizeof written.text, isnan(value) ? "-" : "%.*f", places, value);
    return written;
}

void match_write_progress(rk_text *line, const match *played)
{
    const match_tally *tally = played->tallies;
    rk_text_printf(line, "%u/%u", match_games(played), match_planned_games(played));
    if (played->contestant_count > 2)
        return;
    rk_text_printf(line, "  +%u =%u -%u", tally->wins, tally->draws, tally->losses);
    rating rated = rating_of_pairs(tally->pairs);
    if (isfinite(rated.elo))
        rk_text_printf(line, "  Elo %s ±%.0f", elo_text(rated.elo).text,
                       (rated.high - rated.low) / 2);
    if (played->sprt)
        rk_text_printf(line, "  LLR %.2f", sprt_ratio(played->sprt, tally->pairs));
}

static void write_rating(rk_text *text, const match *played, const rk_voice *voice)
{
    rating rated = rating_of_pairs(played->tallies->pairs);
    if (isnan(rated.elo))
        return;
    if (isfinite(rated.elo))
        RK_SAY_LINE(text, voice, "Elo {1}, with 95% confidence from {2} to {3}.",
                    elo_text(rated.elo).text, elo_text(rated.low).text, elo_text(rated.high).text);
    else if (rated.elo > 0)
        RK_SAY_LINE(text, voice, "Elo above {1}, with 95% confidence.", elo_text(rated.low).text);
    else
        RK_SAY_LINE(text, voice, "Elo below {1}, with 95% confidence.", elo_text(rated.high).text);

    if (rated.low > 0 || rated.high < 0)
        RK_SAY_LINE(text, voice, "{1} is stronger.", played->contestants[rated.elo < 0].name);
    else
        RK_SAY_LINE(text, voice, "These games do not show which is stronger.");
}

static void write_sprt(rk_text *text, const match *played, const rk_voice *voice)
{
    const sprt *test = played->sprt;
    sprt_verdict verdict = sprt_judge(test, played->tallies->pairs);
    rk_short_text llr = decimal(sprt_ratio(test, played->tallies->pairs), 2);
    rk_short_text elos[] = {decimal(test->elo0, 1), decimal(test->elo1, 1)};
    if (verdict == SPRT_OPEN)
        RK_SAY_LINE(text, voice, "SPRT: undecided between Elo {1} and {2} (LLR {3}; ±{4} decides).",
                    elos[0].text, elos[1].text, llr.text, decimal(SPRT_BOUND, 2).text);
    else
        RK_SAY_LINE(text, voice, "SPRT: Elo {1} rather than {2} (LLR {3}).",
                    elos[verdict == SPRT_ELO1].text, elos[verdict == SPRT_ELO0].text, llr.text);
}

static void write_figures(rk_text *text, const match *played, const rk_voice *voice)
{
    figures first = figures_of(played->tallies, 0);
    figures second = figures_of(played->tallies, 1);
    columns rows = {.right_aligned = 1U << 1 | 1U << 2};
    COLUMNS_ROW(&rows, "", played->contestants[0].name, played->contestants[1].name);
    for (size_t i = 0; i < RK_COUNT(first.of); i++)
        if (fabs(first.of[i].value) > 0 || fabs(second.of[i].value) > 0)
            COLUMNS_ROW(&rows, RK_TR(voice, first.of[i].title),
                        decimal(first.of[i].value, first.of[i].places).text,
                        decimal(second.of[i].value, second.of[i].places).text);
    columns_finish(&rows, text);
}

static void write_result(rk_text *text, const match *played, const match_tally *tally,
                         const rk_voice *voice)
{
    RK_SAY_LINE(text, voice, "{1} against {2}: won {3}, drew {4}, lost {5} ({6}%).",
                played->contestants[tally->between[0]].name,
                played->contestants[tally->between[1]].name, rk_number(tally->wins).text,
                rk_number(tally->draws).text, rk_number(tally->losses).text,
                decimal(100 * score_of(tally), 1).text);
}

static void write_match_of_two(rk_text *text, const match *played, const rk_voice *voice)
{
    const match_tally *tally = played->tallies;
    write_rating(text, played, voice);
    if (played->sprt)
        write_sprt(text, played, voice);
    rk_text_add(text, "\n");
    write_figures(text, played, voice);
    rk_text_add(text, "\n");
    RK_SAY_LINE(text, voice, "The average game took {1} moves, with the sides {2} pawns apart.",
                decimal(length_of(tally), 0).text, decimal(gap_of(tally), 1).text);
}

void match_write_summary(rk_text *text, const match *played, const rk_voice *voice)
{
    if (played->stopped)
        RK_SAY_LINE(text, voice, "Stopped after {1} of {2} games.",
                    rk_number(match_games(played)).text,
                    rk_number(match_planned_games(played)).text);
    if (match_games(played) == 0)
        return;
    uint32_t adjudicated = 0;
    for (uint32_t i = 0; i < match_pairings(played); i++) {
        adjudicated += played->tallies[i].adjudicated;
        if (tally_games(&played->tallies[i]) > 0)
            write_result(text, played, &played->tallies[i], voice);
    }
    if (played->contestant_count == 2) {
        write_match_of_two(text, played, voice);
    } else {
        rk_text_add(text, "\n");
        standings_write(text, played, voice);
    }
    if (played->adjudicates)
        RK_SAY_LINE(text, voice, "Games adjudicated: {1}", rk_number(adjudicated).text);
    RK_SAY_LINE(text, voice, "Seed: {1}", rk_number((int64_t)played->seed).text);
}

static json_t *player_json(const match *played, const match_tally *tally, size_t player)
{
    figures measured = figures_of(tally, player);
    json_t *json = OBJECT_OF({"name", json_text(played->contestants[tally->between[player]].name)});
    for (size_t i = 0; i < RK_COUNT(measured.of); i++)
        json = json_with_member(json, measured.of[i].key, json_figure(measured.of[i].value));
    return json;
}

static json_t *sprt_json(const sprt *test, const match_tally *tally)
{
    static const char *const verdicts[] = {
        [SPRT_OPEN] = "undecided", [SPRT_ELO0] = "elo0", [SPRT_ELO1] = "elo1"};
    return OBJECT_OF({"elo0", json_figure(test->elo0)}, {"elo1", json_figure(test->elo1)},
                     {"llr", json_figure(sprt_ratio(test, tally->pairs))},
                     {"bound", json_figure(SPRT_BOUND)},
                     {"verdict", json_text(verdicts[sprt_judge(test, tally->pairs)])});
}

static json_t *heading_json(const match *played, uint32_t games)
{
    return OBJECT_OF({"variant", json_text(played->openings->rules->component.name)},
                     {"seed", json_integer((int64_t)played->seed)},
                     {"stopped", json_boolean(played->stopped)}, {"games", json_integer(games)});
}

static json_t *tally_json(const match *played, const match_tally *tally)
{
    rating rated = rating_of_pairs(tally->pairs);
    json_t *pairs = json_array();
    for (size_t i = 0; i < PAIR_OUTCOMES; i++)
        pairs = json_with(pairs, json_integer(tally->pairs[i]));
    json_t *json = heading_json(played, tally_games(tally));
    json = json_with_member(json, "wins", json_integer(tally->wins));
    json = json_with_member(json, "draws", json_integer(tally->draws));
    json = json_with_member(json, "losses", json_integer(tally->losses));
    json = json_with_member(json, "score", json_figure(score_of(tally)));
    json = json_with_member(json, "pairs", pairs);
    json = json_with_member(json, "elo", json_figure(rated.elo));
    json = json_with_member(json, "elo_low", json_figure(rated.low));
    json = json_with_member(json, "elo_high", json_figure(rated.high));
    if (played->sprt)
        json = json_with_member(json, "sprt", sprt_json(played->sprt, tally));
    json = json_with_member(json, "adjudicated", json_integer(tally->adjudicated));
    json = json_with_member(json, "length", json_figure(length_of(tally)));
    json = json_with_member(json, "gap", json_figure(gap_of(tally)));
    return json_with_member(
        json, "players",
        json_pack("[oo]", player_json(played, tally, 0), player_json(played, tally, 1)));
}

static json_t *round_robin_json(const match *played)
{
    json_t *matches = json_array();
    for (uint32_t i = 0; i < match_pairings(played); i++)
        matches = json_with(matches, tally_json(played, &played->tallies[i]));
    json_t *json = heading_json(played, match_games(played));
    json = json_with_member(json, "standings", standings_json(played));
    return json_with_member(json, "matches", matches);
}

void match_write_json(rk_text *text, const match *played)
{
    json_write(text, played->contestant_count == 2 ? tally_json(played, played->tallies)
                                                   : round_robin_json(played));
}
