#include "base/columns.h"

#include <rookery/support/utf8.h>

#include <locale.h>
#include <string.h>
#include <wchar.h>

/* The program's own locale is "C", which knows no widths. */
size_t columns_width(const char *text)
{
    locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    locale_t before = uselocale(unicode);
    size_t total = 0;
    while (*text && *text != '\t') {
        int width = wcwidth((wchar_t)rk_utf8_next(&text));
        total += width < 0 ? 1 : (size_t)width;
    }
    uselocale(before);
    if (unicode)
        freelocale(unicode);
    return total;
}

void columns_row(columns *self, const char *const *cells)
{
    for (size_t column = 0; column < MAX_COLUMNS && cells[column]; column++) {
        size_t start = self->cells.length;
        rk_text_add_harmless(&self->cells, cells[column]);
        size_t width = columns_width(rk_text_get(&self->cells) + start);
        if (width > self->widths[column])
            self->widths[column] = width;
        rk_text_add(&self->cells, "\t");
    }
    rk_text_add(&self->cells, "\n");
    self->row_count++;
}

void columns_finish(columns *self, rk_text *text)
{
    const char *cell = self->cells.failed ? "" : rk_text_get(&self->cells);
    for (; *cell; cell++) {
        size_t owed = 0; /* spaces, written only once something follows them */
        for (size_t column = 0; *cell != '\n'; column++) {
            size_t length = strcspn(cell, "\t");
            size_t padding = self->widths[column] - columns_width(cell);
            size_t before = self->right_aligned >> column & 1 ? padding : 0;
            rk_text_printf(text, "%*s%.*s", length ? (int)(owed + before) : 0, "", (int)length,
                           cell);
            owed = (length ? 0 : owed + before) + padding - before + 2;
            cell += length + 1;
        }
        rk_text_add(text, "\n");
    }
    text->failed |= self->cells.failed;
    rk_text_free(&self->cells);
}
