/* The rows of a dialog: a form's fields, or a list's cells in columns. */
#include "draw_rows.h"

#include <string.h>

enum { GAP = 2 };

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

columns columns_plan(const dialog *self, const canvas *on, int room)
{
    columns plan = {.total = -GAP};
    widen(&plan, on, rk_text_get(&self->header));
    for (int i = 0; i < self->row_count; i++)
        if (self->rows[i].kind != ROW_HEADING)
            widen(&plan, on, self->rows[i].label);
    for (int i = 0; i < MAX_CELLS; i++)
        plan.total += plan.widths[i] > 0 ? plan.widths[i] + GAP : 0;
    plan.total = larger(plan.total, 0);
    for (; plan.total > room; plan.total--) {
        int widest = 0;
        for (int i = 0; i < MAX_CELLS; i++)
            widest = plan.widths[i] > plan.widths[widest] ? i : widest;
        plan.widths[widest]--;
    }
    return plan;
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

static area draw_text(const dialog_row *row, const canvas *on, area place, ink pen)
{
    canvas_put(on, place.x, place.y, pen, "[");
    canvas_put(on, place.x + place.width - 1, place.y, pen, "]");
    return canvas_write_end(on, area_inside(place, 2, 0), pen, rk_text_get(&row->typed));
}

area draw_row(const dialog *self, canvas *on, area line, const columns *plan, int index)
{
    const dialog_row *row = &self->rows[index];
    ink usual = row->faint ? INK_FAINT : INK_PLAIN;
    ink pen = index == self->row && !dialog_passes_by(row) ? INK_SELECTED : usual;
    if (!dialog_passes_by(row))
        canvas_add_target(on, line, TARGET_ROW, index);
    if (row->kind == ROW_HEADING && !*row->label)
        canvas_fill(on, line, INK_FAINT, "─");
    else if (row->kind == ROW_HEADING)
        canvas_write(on, line.x, line.y, line.width, INK_STRONG, row->label);
    else if (row->kind == ROW_ITEM)
        draw_cells(self, on, line, plan, pen, row->label);
    if (!row->field)
        return (area){0};

    int indent = smaller(plan->total + GAP, line.width / 2);
    area place = {line.x + indent, line.y, line.width - indent, 1};
    canvas_write(on, line.x, line.y, indent - 1, usual, row->label);
    canvas_fill(on, place, pen, " ");
    if (row->kind == ROW_TEXT)
        return draw_text(row, on, place, pen);
    draw_choice(row, on, place, pen, index);
    return (area){0};
}
