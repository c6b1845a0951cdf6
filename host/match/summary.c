#include "match/summary.h"

#include "commands/table.h"

#include <rookery/support/json.h>
#include <rookery/support/words.h>

#include <math.h>
#include <stdio.h>

enum { BAR_CELLS = 24 };

typedef struct figure {
    const char *key, *title;
    double value;
} figure;

typedef struct figures {
    figure of[6];
} figures;

static double ratio(int64_t part, int64_t whole)
{
    return whole > 0 ? (double)part / (double)whole : NAN;
}

static figures figures_of(const match_tally *tally, size_t player)
{
    const style *counts = &tally->styles[player];
    int64_t moves = counts->moves;
    return (figures){{
        {"checks", RK_N("Checks in 100 moves"), 100 * ratio(counts->checks, moves)},
        {"captures", RK_N("Captures in 100 moves"), 100 * ratio(counts->captures, moves)},
        {"trades", RK_N("Trades begun in 100 moves"), 100 * ratio(counts->trades, moves)},
        {"advanced", RK_N("Pieces in the enemy half"), ratio(counts->advanced, moves)},
        {"frozen", RK_N("Enemy pieces frozen"), ratio(counts->frozen, moves)},
        {"early_lead", RK_N("Early lead, in pawns"), ratio(counts->early_lead, tally_games(tally))},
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
    snprintf(written.text, sizeof written.text, "%.*f", places, value);
    return written;
}

static rk_short_text elo_text(double elo)
{
    rk_short_text written;
    snprintf(written.text, sizeof written.text, "%+ld", lround(elo));
    return written;
}

void match_write_progress(rk_text *line, const match *played)
{
    const match_tally *tally = &played->tally;
    uint32_t planned = 2 * played->pair_count;
    for (uint32_t cell = 0; cell < BAR_CELLS; cell++)
        rk_text_add(line, cell < tally_games(tally) * BAR_CELLS / planned ? "█" : "░");
    rk_text_printf(line, " %u/%u  +%u =%u -%u", tally_games(tally), planned, tally->wins,
                   tally->draws, tally->losses);
    rating rated = rating_of_pairs(tally->pairs);
    if (isfinite(rated.elo))
        rk_text_printf(line, "  Elo %s ±%.0f", elo_text(rated.elo).text,
                       (rated.high - rated.low) / 2);
}

static void write_rating(rk_text *text, const match *played, const rk_voice *voice)
{
    rating rated = rating_of_pairs(played->tally.pairs);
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
        RK_SAY_LINE(text, voice, "{1} is stronger.", played->contestants[rated.elo < 0]->name);
    else
        RK_SAY_LINE(text, voice, "These games do not show which is stronger.");
}

static void write_styles(rk_text *text, const match *played, const rk_voice *voice)
{
    figures first = figures_of(&played->tally, 0);
    figures second = figures_of(&played->tally, 1);
    table rows = {.right_aligned = 1U << 1 | 1U << 2};
    TABLE_ROW(&rows, "", played->contestants[0]->name, played->contestants[1]->name);
    for (size_t i = 0; i < RK_COUNT(first.of); i++)
        if (fabs(first.of[i].value) > 0 || fabs(second.of[i].value) > 0)
            TABLE_ROW(&rows, RK_TR(voice, first.of[i].title), decimal(first.of[i].value, 2).text,
                      decimal(second.of[i].value, 2).text);
    table_finish(&rows, text);
}

void match_write_summary(rk_text *text, const match *played, const rk_voice *voice)
{
    const match_tally *tally = &played->tally;
    if (played->stopped)
        RK_SAY_LINE(text, voice, "Stopped after {1} of {2} games.",
                    rk_number(tally_games(tally)).text,
                    rk_number(2 * (int64_t)played->pair_count).text);
    if (tally_games(tally) == 0)
        return;
    RK_SAY_LINE(text, voice, "{1} against {2}: won {3}, drew {4}, lost {5} ({6}%).",
                played->contestants[0]->name, played->contestants[1]->name,
                rk_number(tally->wins).text, rk_number(tally->draws).text,
                rk_number(tally->losses).text, decimal(100 * score_of(tally), 1).text);
    write_rating(text, played, voice);
    rk_text_add(text, "\n");
    write_styles(text, played, voice);
    rk_text_add(text, "\n");
    RK_SAY_LINE(text, voice, "The average game took {1} moves, with the sides {2} pawns apart.",
                decimal(length_of(tally), 0).text, decimal(gap_of(tally), 1).text);
    RK_SAY_LINE(text, voice, "Seed: {1}", rk_number((int64_t)played->seed).text);
}

static void write_player_json(rk_text *json, const match *played, size_t player)
{
    figures measured = figures_of(&played->tally, player);
    rk_json_begin_object(json, NULL);
    rk_json_string(json, "name", played->contestants[player]->name);
    for (size_t i = 0; i < RK_COUNT(measured.of); i++)
        rk_json_real(json, measured.of[i].key, measured.of[i].value);
    rk_json_end_object(json);
}

void match_write_json(rk_text *json, const match *played)
{
    const match_tally *tally = &played->tally;
    rating rated = rating_of_pairs(tally->pairs);
    rk_json_begin_object(json, NULL);
    rk_json_string(json, "variant", played->openings->rules->component.name);
    rk_json_integer(json, "seed", (int64_t)played->seed);
    rk_json_boolean(json, "stopped", played->stopped);
    rk_json_integer(json, "games", tally_games(tally));
    rk_json_integer(json, "wins", tally->wins);
    rk_json_integer(json, "draws", tally->draws);
    rk_json_integer(json, "losses", tally->losses);
    rk_json_real(json, "score", score_of(tally));
    rk_json_begin_array(json, "pairs");
    for (size_t i = 0; i < PAIR_OUTCOMES; i++)
        rk_json_integer(json, NULL, tally->pairs[i]);
    rk_json_end_array(json);
    rk_json_real(json, "elo", rated.elo);
    rk_json_real(json, "elo_low", rated.low);
    rk_json_real(json, "elo_high", rated.high);
    rk_json_real(json, "length", length_of(tally));
    rk_json_real(json, "gap", gap_of(tally));
    rk_json_begin_array(json, "players");
    write_player_json(json, played, 0);
    write_player_json(json, played, 1);
    rk_json_end_array(json);
    rk_json_end_object(json);
}
