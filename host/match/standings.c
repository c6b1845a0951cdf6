#include "match/standings.h"

#include "base/columns.h"

#include <rookery/support/words.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct standing {
    const contestant *who;
    uint32_t wins, draws, losses;
    uint32_t forfeits;
    rating rated;
} standing;

static uint32_t games_of(const standing *row)
{
    return row->wins + row->draws + row->losses;
}

static double score_of(const standing *row)
{
    return games_of(row) ? (row->wins + row->draws / 2.0) / games_of(row) : NAN;
}

/* Those who are level stay in the order in which they were named. */
static int by_rating(const void *one, const void *other)
{
    const standing *a = one, *b = other;
    long lead = lround(b->rated.elo) - lround(a->rated.elo);
    return (int)(lead ? lead : a->who - b->who);
}

static void rank(const match *played, standing rows[MOST_CONTESTANTS])
{
    double points[MOST_RATED][MOST_RATED] = {0};
    for (uint32_t i = 0; i < match_pairings(played); i++) {
        const match_tally *tally = &played->tallies[i];
        const uint32_t wins[] = {tally->wins, tally->losses};
        for (size_t sitter = 0; sitter < 2; sitter++) {
            standing *row = &rows[tally->between[sitter]];
            row->wins += wins[sitter];
            row->draws += tally->draws;
            row->losses += wins[!sitter];
            for (seat_fault fault = 0; fault < FAULT_KINDS; fault++)
                row->forfeits += tally->conducts[sitter].faults[fault];
            points[tally->between[sitter]][tally->between[!sitter]] =
                wins[sitter] + tally->draws / 2.0;
        }
    }
    rating rated[MOST_RATED];
    ratings_of_crosstable(points, played->contestant_count, rated);
    for (uint32_t i = 0; i < played->contestant_count; i++) {
        rows[i].who = &played->contestants[i];
        rows[i].rated = games_of(&rows[i]) ? rated[i] : (rating){0, -INFINITY, INFINITY};
    }
    qsort(rows, played->contestant_count, sizeof *rows, by_rating);
}

static void add_row(columns *table, const standing *row)
{
    rk_short_text elo = {"-"}, reach = {""}, score = {"-"};
    if (games_of(row)) {
        snprintf(elo.text, sizeof elo.text, "%+ld", lround(row->rated.elo));
        snprintf(reach.text, sizeof reach.text, "±%.0f", row->rated.high - row->rated.elo);
        snprintf(score.text, sizeof score.text, "%.1f%%", 100 * score_of(row));
    }
    COLUMNS_ROW(table, row->who->name, elo.text, reach.text, score.text, rk_number(row->wins).text,
                rk_number(row->draws).text, rk_number(row->losses).text);
}

void standings_write(rk_text *text, const match *played, const rk_voice *voice)
{
    standing rows[MOST_CONTESTANTS] = {0};
    rank(played, rows);
    columns table = {.right_aligned = ~1U};
    COLUMNS_ROW(&table, RK_TR(voice, "Player"), "Elo", "", RK_TR(voice, "Score"),
                RK_TR(voice, "Won"), RK_TR(voice, "Drawn"), RK_TR(voice, "Lost"));
    for (uint32_t i = 0; i < played->contestant_count; i++)
        add_row(&table, &rows[i]);
    columns_finish(&table, text);
    rk_text_add(text, "\n");
    RK_SAY_LINE(text, voice, "Elo counts from the players' average, and ± is its 95% interval.");
    for (const standing *row = rows; row < rows + played->contestant_count; row++)
        if (row->forfeits)
            RK_SAY_LINE(text, voice, "Games in which {1} was late, crashed or moved illegally: {2}",
                        row->who->name, rk_number(row->forfeits).text);
}

json_t *standings_json(const match *played)
{
    standing rows[MOST_CONTESTANTS] = {0};
    rank(played, rows);
    json_t *list = json_array();
    for (const standing *row = rows; row < rows + played->contestant_count; row++)
        list = json_with(
            list,
            OBJECT_OF({"name", json_text(row->who->name)}, {"games", json_integer(games_of(row))},
                      {"wins", json_integer(row->wins)}, {"draws", json_integer(row->draws)},
                      {"losses", json_integer(row->losses)}, {"score", json_figure(score_of(row))},
                      {"elo", json_figure(games_of(row) ? row->rated.elo : NAN)},
                      {"elo_low", json_figure(row->rated.low)},
                      {"elo_high", json_figure(row->rated.high)}));
    return list;
}
