#include "view/rating_graph.h"

#include "view/list.h"

#include <string.h>

enum { MOST_SAMPLES = 121, MOST_BANDS = 4, TEXT_COLUMNS = 56, TEXT_ROWS_OF_BAND = 2 };

/* How many steps of each history have been taken. */
typedef struct walk {
    const rating_history *histories;
    size_t taken[RATING_KIND_COUNT], total;
    int64_t time; /* of the last */
} walk;

/* There is one left. */
static void take_earliest(walk *self)
{
    rating_kind next = RATING_KIND_COUNT;
    for (rating_kind kind = 0; kind < RATING_KIND_COUNT; kind++) {
        const rating_history *each = &self->histories[kind];
        if (self->taken[kind] < each->count &&
            (next == RATING_KIND_COUNT || each->steps[self->taken[kind]].time < self->time)) {
            next = kind;
            self->time = each->steps[self->taken[kind]].time;
        }
    }
    if (next < RATING_KIND_COUNT)
        self->taken[next]++;
    self->total++;
}

/* A line begins one sample before its first result, with the rating that went into that. */
static void sample(int32_t *values, uint32_t index, const rating_history *history, size_t taken)
{
    if (taken == 0)
        return;
    values[index] = history->steps[taken - 1].after;
    if (values[index - 1] == 0)
        values[index - 1] = history->steps[0].before;
}

static void fit_scale(rk_graph *graph)
{
    int32_t least = INT32_MAX, most = 0;
    for (const rk_series *each = graph->series; each < graph->series + graph->series_count; each++)
        for (uint32_t i = 0; i < graph->sample_count; i++) {
            least = each->values[i] && each->values[i] < least ? each->values[i] : least;
            most = each->values[i] > most ? each->values[i] : most;
        }
    static const int32_t steps[] = {25, 50, 100, 200, 400, 1000, 2000};
    for (size_t i = 0; i < RK_COUNT(steps); i++) {
        graph->step = steps[i];
        graph->low = least / steps[i] * steps[i];
        graph->high = (most / steps[i] + 1) * steps[i];
        if (graph->high - graph->low <= MOST_BANDS * steps[i])
            return;
    }
}

static char sign_of(uint32_t series)
{
    return series == 0 ? '*' : 'o';
}

static void draw_text_row(rk_text *text, const rk_graph *graph, int row, int rows)
{
    char cells[TEXT_COLUMNS + 1] = "";
    memset(cells, ' ', TEXT_COLUMNS);
    int used = 0;
    for (int column = 0; column < TEXT_COLUMNS; column++)
        for (uint32_t i = graph->series_count; i-- > 0;)
            if (rk_graph_row(graph, i, column, TEXT_COLUMNS, rows) == row) {
                cells[column] = sign_of(i);
                used = column + 1;
            }
    if (row % TEXT_ROWS_OF_BAND == 0)
        rk_text_printf(text, "%4d", graph->low + row / TEXT_ROWS_OF_BAND * graph->step);
    else
        rk_text_add(text, "    ");
    rk_text_printf(text, " |%.*s\n", used, cells);
}

static const char *draw_text(const rk_graph *graph, arena *memory)
{
    rk_text text = {0};
    int rows = (graph->high - graph->low) / graph->step * TEXT_ROWS_OF_BAND + 1;
    for (int row = rows; row-- > 0;)
        draw_text_row(&text, graph, row, rows);
    rk_text_printf(&text, "      %s%*s\n     ", graph->from,
                   TEXT_COLUMNS - (int)strlen(graph->from), graph->until);
    for (uint32_t i = 0; i < graph->series_count; i++)
        rk_text_printf(&text, "%s%c %s", i ? "   " : " ", sign_of(i), graph->series[i].title);
    rk_text_add(&text, "\n");
    return arena_take(memory, &text);
}

const rk_graph *rating_graph(const rating_history histories[RATING_KIND_COUNT],
                             const char *const titles[RATING_KIND_COUNT], arena *memory)
{
    size_t total = histories[RATING_OF_GAMES].count + histories[RATING_OF_PUZZLES].count;
    rk_graph *graph = arena_array(memory, 1, sizeof *graph);
    rk_series *series = arena_array(memory, RATING_KIND_COUNT, sizeof *series);
    int32_t(*values)[MOST_SAMPLES] = arena_array(memory, RATING_KIND_COUNT, sizeof *values);
    if (total == 0 || memory->failed)
        return NULL;
    uint32_t last = total < MOST_SAMPLES ? (uint32_t)total : MOST_SAMPLES - 1;
    walk way = {.histories = histories};
    take_earliest(&way);
    *graph = (rk_graph){series, .sample_count = last + 1, .from = list_day(way.time, memory)};
    for (uint32_t i = 1; i <= last; i++) {
        while ((way.total + 1) * last <= i * total)
            take_earliest(&way);
        for (rating_kind kind = 0; kind < RATING_KIND_COUNT; kind++)
            sample(values[kind], i, &histories[kind], way.taken[kind]);
    }
    graph->until = list_day(way.time, memory);
    for (rating_kind kind = 0; kind < RATING_KIND_COUNT; kind++)
        if (histories[kind].count > 0)
            series[graph->series_count++] = (rk_series){titles[kind], values[kind]};
    fit_scale(graph);
    graph->text = draw_text(graph, memory);
    return graph;
}
