#include "worth.h"

#include <rookery/support/squares.h>

#include <stdio.h>

enum { CENTIPAWNS_PER_POINT = 100 };

static void trace_pieces(const rk_rules *rules, const rk_position *position)
{
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        for (size_t kind = 0; kind < rules->piece_count; kind++)
            trace_linear(side, kind,
                         rk_count(rules->squares_of(rules, position, side, (int32_t)kind)));
    trace_taper(FULL_PHASE, FULL_SCALE);
}

static bool fit_and_print(const rk_rules *rules, const sample_set *set,
                          const fit_settings *settings)
{
    weight worth[RK_MAX_PIECE_KINDS] = {0};
    for (size_t kind = 0; kind < rules->piece_count; kind++)
        worth[kind].in[MIDDLEGAME] = (float)(CENTIPAWNS_PER_POINT * rules->pieces[kind].points);

    fit_report report;
    if (!fit_weights(set, settings, worth, rules->piece_count, &report)) {
        perror("fitting");
        return false;
    }
    printf("By material alone:");
    for (size_t kind = 0; kind < rules->piece_count; kind++)
        if (rules->pieces[kind].points)
            printf(" %s %.1f", rules->pieces[kind].name,
                   worth[kind].in[MIDDLEGAME] / worth[0].in[MIDDLEGAME]);
    putchar('\n');
    return true;
}

bool worth_print(const rk_rules *rules, const char *path, fit_settings settings)
{
    settings.pull = 0;
    settings.holds_first = false;
    sample_set set = {0};
    bool done =
        samples_read(&set, path, rules, trace_pieces) && fit_and_print(rules, &set, &settings);
    samples_free(&set);
    return done;
}
