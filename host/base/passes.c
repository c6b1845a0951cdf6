#include "base/passes.h"

enum { CLEAR_GAIN = 50 }; /* centipawns */

static bool best_stands_out(const rk_search_report *report)
{
    const rk_line *lines = report->lines;
    return report->line_count == 1 || rk_moves_to_win(lines[0].score) > 0 ||
           lines[0].score - lines[1].score > CLEAR_GAIN;
}

uint32_t lines_without_idle_pass(const game *played, const rk_search_report *report,
                                 const rk_line *kept[RK_MAX_MOVES])
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < report->line_count; i++)
        if (!position_describe(played->rules, &played->position, report->lines[i].moves[0]).pass ||
            (i == 0 && best_stands_out(report)))
            kept[count++] = &report->lines[i];
    return count;
}
