#include "draw_link.h"
#include "draw_list_graph.h"
#include "draw_rows.h"

enum {
    MARGIN = 2,
    TEXT_ROWS = 6,
    CUT_CELL_ROWS = 2,
    FILTER_WIDTH = 46,
    ROWS_AROUND_CONTENTS = 4 /* borders and blank rows */
};

static void draw_scroll_sign(canvas *on, area place, int y, int step)
{
    int border = place.x + place.width + MARGIN - 1;
    canvas_put(on, border, y, INK_ACCENT, step < 0 ? "↑" : "↓");
    canvas_add_target(on, (area){border, y, 1, 1}, TARGET_DIALOG_SCROLL, step);
}

static area draw_text(dialog *self, const canvas *on, area place, int index)
{
    const dialog_row *row = &self->rows[index];
    const char *text = rk_text_get(&row->typed);
    bool in_use = index == self->row;
    if (self->row_count > 1) {
        area title = area_cut_top(&place, 1);
        canvas_write(on, title.x, title.y, title.width, INK_FAINT, row->field->title);
    }
    canvas_fill(on, (area){place.x, place.y, 1, place.height}, in_use ? INK_ACCENT : INK_FAINT,
                "│");
    place = (area){place.x + 2, place.y, place.width - 3, place.height};
    area caret = canvas_locate(on, place.width, text, text + row->typed.length - row->after);
    if (in_use)
        self->scroll = clamped(self->scroll, caret.y - place.height + 1, caret.y);
    canvas_wrap(on, place, in_use ? self->scroll : 0, INK_PLAIN, text);
    return (area){place.x + caret.x, place.y + caret.y - self->scroll, 1, 1};
}

/* Returns the caret. */
static area draw_texts(dialog *self, const canvas *on, area place)
{
    area caret = {0};
    for (int i = 0; i < self->row_count; i++) {
        area end =
            draw_text(self, on, area_cut_top(&place, place.height / (self->row_count - i)), i);
        caret = i == self->row ? end : caret;
    }
    return caret;
}

/* Cuts their rows off the top, and returns the caret of the first. */
static area draw_filters(const dialog *self, canvas *on, area *place, const columns *plan)
{
    area caret = {0};
    for (int i = 0; i < self->filters && place->height > 1; i++) {
        area line = area_cut_top(place, 1);
        line.width = smaller(line.width, FILTER_WIDTH);
        area end = draw_row(self, on, line, plan, i);
        caret = i == 0 ? end : caret;
    }
    area_cut_top(place, self->filters > 0 && self->header.length == 0);
    return caret;
}

static area draw_contents(dialog *self, canvas *on, area place, const columns *plan, int lines)
{
    if (wraps_texts(self->form))
        return draw_texts(self, on, place);
    area caret = draw_filters(self, on, &place, plan);
    if (self->header.length > 0)
        draw_cells(self, on, area_cut_top(&place, 1), plan, INK_FAINT, self->header.bytes);
    bool under_heading = self->row > 0 && dialog_passes_by(&self->rows[self->row - 1]);
    if (self->row_count > 0)
        self->scroll =
            clamped(self->scroll, self->row - place.height + 1, self->row - under_heading);
    self->scroll = clamped(self->scroll, self->filters, lines - place.height);

    canvas_wrap(on, place, self->scroll - self->filters, INK_PLAIN, rk_text_get(&self->text));
    for (int i = 0; i < place.height && self->scroll + i < self->row_count; i++) {
        area line = {place.x, place.y + i, place.width, 1};
        area end = draw_row(self, on, line, plan, self->scroll + i);
        if (self->scroll + i == self->row && self->filters == 0)
            caret = end;
    }
    if (self->scroll > self->filters)
        draw_scroll_sign(on, place, place.y, -1);
    if (self->scroll + place.height < lines)
        draw_scroll_sign(on, place, place.y + place.height - 1, 1);
    return caret;
}

/* From the bottom right, and on to the row above where they must. Returns the rows that they need,
 * so an area of no height only counts them. */
static int draw_buttons(const dialog *self, canvas *on, area place)
{
    int total = 0;
    for (int i = 0; i < self->button_count; i++)
        total += canvas_measure(on, self->buttons[i].label);
    int padding = total + 5 * self->button_count <= place.width ? 2 : 1;
    bool crowded = total + 2 * self->button_count > place.width;
    int rows = 1;
    for (int i = self->button_count - 1, used = 0; i >= 0; i--) {
        const dialog_button *each = &self->buttons[i];
        int width = smaller(canvas_measure(on, each->label) + 2 * padding, place.width);
        if (used + width > place.width || (crowded && i + 1 == self->row_buttons)) {
            rows++;
            used = 0;
        }
        area button = {place.x + place.width - used - width, place.y + place.height - rows, width,
                       1};
        used += width + padding - 1;
        if (rows > place.height)
            continue;
        ink usual = each->action && !each->action->enabled ? INK_FAINT : INK_PLAIN;
        ink pen = i == self->button ? INK_SELECTED : usual;
        canvas_fill(on, button, pen, " ");
        canvas_write_centred(on, button, pen, each->label);
        canvas_put(on, button.x, button.y, pen, "[");
        canvas_put(on, button.x + width - 1, button.y, pen, "]");
        canvas_add_target(on, button, TARGET_BUTTON, i);
    }
    return rows;
}

static int count_lines(const canvas *on, int width, const char *text)
{
    return canvas_wrap(on, (area){.width = width}, 0, INK_PLAIN, text);
}

static const char *note_of(const dialog_row *row, int choice)
{
    const char *description =
        row->kind == ROW_CHOICE ? row->field->choices[choice].description : "";
    return *description ? description : row->note;
}

/* Room for the longest note, so that the box keeps still while the keyboard moves. */
static int footnote_rows(const dialog *self, const canvas *on, int width, const columns *plan)
{
    int rows = count_lines(on, width, rk_text_get(&self->footnote));
    for (int i = 0; i < MAX_CELLS; i++)
        rows = larger(rows, plan->cut[i] * CUT_CELL_ROWS);
    for (const dialog_row *row = self->rows + self->filters; row < self->rows + self->row_count;
         row++)
        for (int i = row->kind == ROW_CHOICE ? (int)row->field->choice_count : 1; i-- > 0;)
            rows = larger(rows, count_lines(on, width, note_of(row, i)));
    rows += count_lines(on, width, rk_text_get(&self->note));
    return rows > 0 ? rows + 1 : 0;
}

static void draw_footnote(const dialog *self, const canvas *on, area place, const columns *plan)
{
    const char *text = rk_text_get(&self->footnote);
    rk_text cut = {0};
    if (!*text && self->row >= self->filters && self->row_count > 0) {
        const dialog_row *row = &self->rows[self->row];
        say_cut_cells(&cut, plan, row->label);
        text = *note_of(row, row->chosen) ? note_of(row, row->chosen) : rk_text_get(&cut);
    }
    area_cut_top(&place, 1);
    ink pen = self->footnote_is_trouble ? INK_TROUBLE : INK_PLAIN;
    area_cut_top(&place, canvas_wrap(on, place, 0, pen, text));
    canvas_wrap(on, place, 0, INK_PLAIN, rk_text_get(&self->note));
    rk_text_free(&cut);
}

/* Returns what is inside it. */
static area draw_box(const dialog *self, canvas *on, area window, int width, int height)
{
    area box = area_centred(window, width + 2 * MARGIN, height);
    on->target_count = 0; /* nothing behind it can be clicked */
    canvas_frame(on, box);
    area title = {box.x + 1, box.y, smaller(canvas_measure(on, self->title) + 2, width), 1};
    canvas_fill(on, title, INK_PLAIN, " ");
    canvas_write_centred(on, title, INK_STRONG, self->title);
    return area_inside(box, MARGIN, 1);
}

static area draw_links(const dialog *self, canvas *on, area window)
{
    enum { BORDERS = 2 };
    area size = link_size(self, on, area_inside(window, MARGIN, 1));
    area inside = draw_box(self, on, window, size.width, size.height + BORDERS);
    draw_buttons(self, on, draw_link(self, on, inside));
    return (area){0};
}

area dialog_draw(dialog *self, canvas *on, area window)
{
    if (self->links)
        return draw_links(self, on, window);
    columns plan = columns_plan(
        self, on,
        smaller(window.width - 2 * MARGIN, self->filters > 0 ? self->width : window.width));
    int width = smaller(larger(self->width, plan.total), window.width - 2 * MARGIN);
    if (self->wide > 0)
        plan.widths[self->wide] += width - plan.total;
    int lines = self->row_count + count_lines(on, width, rk_text_get(&self->text));
    if (wraps_texts(self->form))
        lines = TEXT_ROWS * self->row_count;
    int footnote = footnote_rows(self, on, width, &plan);
    int buttons = draw_buttons(self, on, (area){.width = width});
    int height = (self->header.length > 0) + lines + footnote + buttons + ROWS_AROUND_CONTENTS;
    const rk_graph *graph = self->list ? self->list->graph : NULL;
    int graph_rows = list_graph_rows(graph, larger(window.height - height, window.height * 2 / 5));
    height += graph_rows;
    /* A list that is searched keeps its size, whatever is found. */
    area inside = draw_box(self, on, window, width, self->filters > 0 ? window.height : height);
    area_cut_top(&inside, 1);
    draw_buttons(self, on, area_cut_bottom(&inside, buttons));
    area_cut_bottom(&inside, 1);
    draw_list_graph(on, area_cut_top(&inside, graph_rows), graph);
    int most = larger(inside.height / 2, inside.height - lines);
    draw_footnote(self, on, area_cut_bottom(&inside, smaller(footnote, most)), &plan);
    return draw_contents(self, on, inside, &plan, lines);
}
