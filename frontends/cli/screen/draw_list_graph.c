#include "draw_list_graph.h"

#include <rookery/support/words.h>

enum { ROWS_BELOW = 3 /* the lowest rule, the dates and a gap */, SCALE_WIDTH = 6, MOST_RISE = 10 };

static int bands_of(const rk_graph *graph)
{
    return (graph->high - graph->low) / graph->step;
}

int list_graph_rows(const rk_graph *graph, int room)
{
    int rows_of_band = graph ? smaller(room - ROWS_BELOW, MOST_RISE) / bands_of(graph) : 0;
    return rows_of_band > 0 ? rows_of_band * bands_of(graph) + ROWS_BELOW : 0;
}

static ink ink_of(uint32_t series)
{
    return series == 0 ? INK_ACCENT : INK_GOOD;
}

/* The second line differs in more than its colour. */
static const char *stroke_of(uint32_t series)
{
    return series == 0 ? "─" : "~";
}

static void draw_series(const canvas *on, area plot, const rk_graph *graph, uint32_t series)
{
    ink pen = ink_of(series);
    int bottom = plot.y + plot.height - 1;
    for (int column = 0, last = -1; column < plot.width; column++) {
        int row = rk_graph_row(graph, series, column, plot.width, plot.height), x = plot.x + column;
        if (row >= 0 && (last < 0 || row == last)) {
            canvas_put(on, x, bottom - row, pen, stroke_of(series));
        } else if (row >= 0) {
            for (int between = smaller(row, last); between < larger(row, last); between++)
                canvas_put(on, x, bottom - between, pen, "│");
            canvas_put(on, x, bottom - last, pen, row > last ? "╯" : "╮");
            canvas_put(on, x, bottom - row, pen, row > last ? "╭" : "╰");
        }
        last = row;
    }
}

/* The dates give way to the key where the line is too short for both. */
static void draw_key(const canvas *on, area line, const rk_graph *graph)
{
    enum { SIGN_WIDTH = 3, GAP = 2 };
    int width = -GAP, until = canvas_measure(on, graph->until);
    for (uint32_t i = 0; i < graph->series_count; i++)
        width += SIGN_WIDTH + canvas_measure(on, graph->series[i].title) + GAP;
    if (width + 2 * (until + 1) <= line.width) {
        canvas_write(on, line.x, line.y, line.width, INK_FAINT, graph->from);
        canvas_write(on, line.x + line.width - until, line.y, until, INK_FAINT, graph->until);
    }
    int x = line.x + larger(0, (line.width - width) / 2), end = line.x + line.width;
    for (uint32_t i = 0; i < graph->series_count && x + SIGN_WIDTH < end; i++) {
        canvas_fill(on, (area){x, line.y, SIGN_WIDTH - 1, 1}, ink_of(i), stroke_of(i));
        x += SIGN_WIDTH;
        x += canvas_write(on, x, line.y, end - x, INK_PLAIN, graph->series[i].title) + GAP;
    }
}

void draw_list_graph(const canvas *on, area place, const rk_graph *graph)
{
    if (place.height <= ROWS_BELOW || place.width < 2 * SCALE_WIDTH)
        return;
    area plot = {place.x + SCALE_WIDTH, place.y, place.width - SCALE_WIDTH,
                 place.height - ROWS_BELOW + 1};
    canvas_fill(on, (area){plot.x - 1, plot.y, 1, plot.height}, INK_FAINT, "│");
    for (int band = 0; band <= bands_of(graph); band++) {
        int y = plot.y + band * (plot.height - 1) / bands_of(graph);
        rk_short_text label = rk_number(graph->high - band * graph->step);
        int width = canvas_measure(on, label.text);
        canvas_write(on, plot.x - 2 - width, y, width, INK_FAINT, label.text);
        canvas_put(on, plot.x - 1, y, INK_FAINT, "┤");
    }
    for (uint32_t i = graph->series_count; i-- > 0;)
        draw_series(on, plot, graph, i);
    draw_key(on, (area){place.x, plot.y + plot.height, place.width, 1}, graph);
}
