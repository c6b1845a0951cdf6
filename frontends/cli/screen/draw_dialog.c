#include "dialog.h"

enum { MARGIN = 2, ROWS_AROUND_CONTENTS = 5 /* borders, blank rows and the buttons */ };

static int label_width(const dialog *self, const canvas *on)
{
    int width = 0;
    for (int i = 0; i < self->row_count; i++)
        width = larger(width, canvas_measure(on, self->rows[i].label));
    return width;
}

static void draw_option(const dialog *self, canvas *on, area place, int index)
{
    const dialog_row *row = &self->rows[index];
    ink pen = index == self->row ? INK_SELECTED : INK_PLAIN;
    canvas_fill(on, place, pen, " ");
    canvas_write_centred(on, area_inside(place, 2, 0), row->disabled ? INK_FAINT : pen,
                         row->options[row->chosen].title);
    if (row->disabled)
        return;
    canvas_put(on, place.x, place.y, pen, "‹");
    canvas_put(on, place.x + place.width - 1, place.y, pen, "›");
    canvas_add_target(on, place, TARGET_NEXT_OPTION, index);
    canvas_add_target(on, (area){place.x - 1, place.y, 4, 1}, TARGET_PREVIOUS_OPTION, index);
}

static void draw_row(const dialog *self, canvas *on, area line, int index)
{
    const dialog_row *row = &self->rows[index];
    if (!row->disabled)
        canvas_add_target(on, line, TARGET_ROW, index);
    if (row->option_count == 0) {
        ink pen = index == self->row ? INK_SELECTED : row->disabled ? INK_STRONG : INK_PLAIN;
        canvas_fill(on, line, pen, " ");
        canvas_write(on, line.x, line.y, line.width, pen, row->label);
        return;
    }
    int indent = smaller(label_width(self, on) + MARGIN, line.width / 2);
    canvas_write(on, line.x, line.y, indent - 1, row->disabled ? INK_FAINT : INK_PLAIN, row->label);
    draw_option(self, on, (area){line.x + indent, line.y, line.width - indent, 1}, index);
}

static void draw_contents(dialog *self, canvas *on, area place, int lines)
{
    bool under_heading = self->row > 0 && self->rows[self->row - 1].disabled;
    if (self->row_count > 0)
        self->scroll =
            clamped(self->scroll, self->row - place.height + 1, self->row - under_heading);
    self->scroll = clamped(self->scroll, 0, lines - place.height);

    canvas_wrap(on, place, self->scroll, INK_PLAIN, rk_text_get(&self->text));
    for (int i = 0; i < place.height && self->scroll + i < self->row_count; i++)
        draw_row(self, on, (area){place.x, place.y + i, place.width, 1}, self->scroll + i);

    int border = place.x + place.width + MARGIN - 1;
    if (self->scroll > 0)
        canvas_put(on, border, place.y, INK_ACCENT, "↑");
    if (self->scroll + place.height < lines)
        canvas_put(on, border, place.y + place.height - 1, INK_ACCENT, "↓");
}

static void draw_buttons(const dialog *self, canvas *on, area line)
{
    int total = 0;
    for (int i = 0; i < self->button_count; i++)
        total += canvas_measure(on, self->buttons[i].label);
    int padding = total + 5 * self->button_count <= line.width ? 2 : 1;
    int gap = padding - 1;

    int x = line.x + line.width + gap;
    for (int i = self->button_count - 1; i >= 0; i--) {
        int width = canvas_measure(on, self->buttons[i].label) + 2 * padding;
        x -= width + gap;
        area button = {x, line.y, width, 1};
        ink pen = i == self->button ? INK_SELECTED : INK_PLAIN;
        canvas_fill(on, button, pen, " ");
        canvas_write_centred(on, button, pen, self->buttons[i].label);
        canvas_put(on, x, line.y, pen, "[");
        canvas_put(on, x + width - 1, line.y, pen, "]");
        canvas_add_target(on, button, TARGET_BUTTON, i);
    }
}

static int count_lines(const canvas *on, int width, const char *text)
{
    return canvas_wrap(on, (area){.width = width}, 0, INK_PLAIN, text);
}

/* Room for the longest description, so that the box keeps still while options change. */
static int footnote_rows(const dialog *self, const canvas *on, int width)
{
    int rows = count_lines(on, width, rk_text_get(&self->footnote));
    for (int r = 0; r < self->row_count; r++)
        for (int i = 0; i < self->rows[r].option_count; i++)
            rows = larger(rows, count_lines(on, width, self->rows[r].options[i].description));
    return rows > 0 ? rows + 1 : 0;
}

static void draw_footnote(const dialog *self, const canvas *on, area place)
{
    const char *text = rk_text_get(&self->footnote);
    if (!*text && self->row_count > 0 && self->rows[self->row].option_count > 0)
        text = self->rows[self->row].options[self->rows[self->row].chosen].description;
    area_cut_top(&place, 1);
    canvas_wrap(on, place, 0, self->footnote_is_trouble ? INK_TROUBLE : INK_PLAIN, text);
}

void dialog_draw(dialog *self, canvas *on, area window)
{
    int width = smaller(self->width, window.width - 2 * MARGIN);
    int lines = self->row_count + count_lines(on, width, rk_text_get(&self->text));
    int footnote = footnote_rows(self, on, width);
    area box = area_centred(window, width + 2 * MARGIN, lines + footnote + ROWS_AROUND_CONTENTS);
    canvas_add_target(on, window, TARGET_NONE, 0);
    canvas_frame(on, box);
    area title = {box.x + 1, box.y, smaller(canvas_measure(on, self->title) + 2, width), 1};
    canvas_fill(on, title, INK_PLAIN, " ");
    canvas_write_centred(on, title, INK_STRONG, self->title);

    area inside = area_inside(box, MARGIN, 1);
    area_cut_top(&inside, 1);
    draw_buttons(self, on, area_cut_bottom(&inside, 1));
    area_cut_bottom(&inside, 1);
    draw_footnote(self, on, area_cut_bottom(&inside, smaller(footnote, inside.height / 2)));
    draw_contents(self, on, inside, lines);
}
