/* The rows of a dialog: a form's fields, or a list's cells in columns. */
#include "draw_rows.h"

#include <stdlib.h>
#include <string.h>

enum { GAP = 2, NARROWEST_DETAIL = 16, ROOMY_TITLE = 44 };

/* Moves the next cell of a label into `cell`. Is false when there is none. */
static bool next_cell(const char **label, rk_text *cell)
{
    if (!*label)
        return false;
    size_t length = strcspn(*label, "\t");
    rk_text_cut(cell, 0);
    rk_text_add_bytes(cell, *label, length);
    *label = (*label)[length] ? *label + length + 1 : NULL;
    return true;
}

static void widen(columns *plan, const canvas *on, const char *label)
{
    rk_text cell = {0};
    for (int i = 0; i < MAX_CELLS && next_cell(&label, &cell); i++)
        plan->widths[i] = larger(plan->widths[i], canvas_measure(on, rk_text_get(&cell)));
    rk_text_free(&cell);
}

static int widest_of(const columns *plan, const bool *among)
{
    int widest = -1;
    for (int i = 0; i < MAX_CELLS; i++)
        if ((!among || among[i]) && (widest < 0 || plan->widths[i] > plan->widths[widest]))
            widest = i;
    return widest;
}

static void narrow(columns *plan, const dialog *self)
{
    int detail = widest_of(plan, self->detail);
    int column = widest_of(plan, NULL);
    if (detail >= 0 && plan->widths[detail] >= NARROWEST_DETAIL &&
        plan->widths[column] <= ROOMY_TITLE)
        column = detail;
    bool goes = column == detail && plan->widths[column] == NARROWEST_DETAIL;
    plan->total -= goes ? NARROWEST_DETAIL + GAP : 1;
    plan->widths[column] = goes ? 0 : plan->widths[column] - 1;
    plan->cut[column] = self->detail[column];
}

columns columns_plan(const dialog *self, const canvas *on, int room)
{
    columns plan = {.total = -GAP};
    widen(&plan, on, rk_text_get(&self->header));
    for (const dialog_row *row = self->rows; row < self->rows + self->row_count; row++) {
        if (row->field)
            plan.labels = larger(plan.labels, canvas_measure(on, row->label));
        else if (row->kind != ROW_HEADING)
            widen(&plan, on, row->label);
    }
    for (int i = 0; i < MAX_CELLS; i++)
        plan.total += plan.widths[i] > 0 ? plan.widths[i] + GAP : 0;
    plan.total = larger(plan.total, 0);
    while (plan.total > room)
        narrow(&plan, self);
    return plan;
}

void say_cut_cells(rk_text *text, const columns *plan, const char *label)
{
    rk_text cell = {0};
    for (int i = 0; i < MAX_CELLS && next_cell(&label, &cell); i++)
        if (plan->cut[i] && cell.length > 0)
            rk_text_printf(text, "%s%s", text->length > 0 ? " · " : "", cell.bytes);
    rk_text_free(&cell);
}

void draw_cells(const dialog *self, const canvas *on, area line, const columns *plan, ink pen,
                const char *label)
{
    rk_text cell = {0};
    canvas_fill(on, line, pen, " ");
    for (int i = 0; i < MAX_CELLS && next_cell(&label, &cell); i++) {
        int width = plan->widths[i];
        int spare = self->right[i] ? larger(0, width - canvas_measure(on, rk_text_get(&cell))) : 0;
        canvas_write(on, line.x + spare, line.y, width - spare, pen, rk_text_get(&cell));
        line.x += width > 0 ? width + GAP : 0;
    }
    rk_text_free(&cell);
}

static void draw_choice(const dialog_row *row, canvas *on, area place, ink pen, int index)
{
    canvas_write_centred(on, area_inside(place, 2, 0), pen, row->field->choices[row->chosen].title);
    if (dialog_passes_by(row))
        return;
    canvas_put(on, place.x, place.y, pen, "‹");
    canvas_put(on, place.x + place.width - 1, place.y, pen, "›");
    canvas_add_target(on, place, TARGET_NEXT_CHOICE, index);
    canvas_add_target(on, (area){place.x - 1, place.y, 4, 1}, TARGET_PREVIOUS_CHOICE, index);
}

static area draw_text(const dialog_row *row, const canvas *on, area place, ink pen,
                      const char *hint)
{
    canvas_put(on, place.x, place.y, pen, "[");
    canvas_put(on, place.x + place.width - 1, place.y, pen, "]");
    area inside = area_inside(place, 2, 0);
    const char *text = rk_text_get(&row->typed);
    if (!*text)
        canvas_write(on, inside.x, inside.y, inside.width,
                     (ink){COLOUR_FAINT, pen.back, pen.attributes}, hint);
    char *before = strndup(text, row->typed.length - row->after);
    area caret = canvas_write_end(on, inside, pen, before ? before : "");
    canvas_write(on, caret.x, caret.y, inside.x + inside.width - caret.x, pen,
                 text + row->typed.length - row->after);
    free(before);
    return caret;
}

area draw_row(const dialog *self, canvas *on, area line, const columns *plan, int index)
{
    const dialog_row *row = &self->rows[index];
    ink usual = row->faint ? INK_FAINT : row->kind == ROW_FOLD ? INK_STRONG : INK_PLAIN;
    ink pen = index == self->row && !dialog_passes_by(row) ? INK_SELECTED : usual;
    if (!dialog_passes_by(row))
        canvas_add_target(on, line, TARGET_ROW, index);
    if (row->kind == ROW_HEADING && !*row->label)
        canvas_fill(on, line, INK_FAINT, "─");
    else if (row->kind == ROW_HEADING)
        canvas_write(on, line.x, line.y, line.width, INK_STRONG, row->label);
    else if (row->kind == ROW_ITEM || row->kind == ROW_FOLD)
        draw_cells(self, on, line, plan, pen, row->label);
    if (!row->field)
        return (area){0};

    int indent = smaller(plan->labels + GAP, line.width / 2);
    area place = {line.x + indent, line.y, line.width - indent, 1};
    canvas_write(on, line.x, line.y, indent - 1, usual, row->label);
    canvas_fill(on, place, pen, " ");
    if (row->kind == ROW_TEXT)
        return draw_text(row, on, place, pen, self->filters > 0 ? row->note : "");
    draw_choice(row, on, place, pen, index);
    return (area){0};
}
