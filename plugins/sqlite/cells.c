#include "cells.h"

#include <rookery/support/text.h>

#include <stdlib.h>
#include <string.h>

/* The numbers in this file are those of SQLite's file format. */
enum { INDEX_INTERIOR = 2, INDEX_LEAF = 10, TABLE_LEAF = 13, FREE_LIST_OFFSET = 32 };
enum { SERIAL_NULL = 0, SERIAL_INT64 = 6, SERIAL_ZERO = 8, SERIAL_ONE = 9, SERIAL_TEXT = 13 };

typedef struct span {
    const uint8_t *at, *end;
    bool overrun;
} span;

static const uint8_t *take(span *self, uint64_t count)
{
    self->overrun |= count > (uint64_t)(self->end - self->at);
    if (self->overrun)
        return NULL;
    self->at += count;
    return self->at - count;
}

static uint64_t take_number(span *self, size_t count)
{
    const uint8_t *bytes = take(self, count);
    return bytes ? big_endian(bytes, count) : 0;
}

static uint64_t take_varint(span *self)
{
    uint64_t value = 0;
    for (int i = 0; i < 8; i++) {
        uint64_t byte = take_number(self, 1);
        value = value << 7 | (byte & 0x7f);
        if (byte < 0x80)
            return value;
    }
    return value << 8 | take_number(self, 1);
}

typedef struct scan {
    const image *pages;
    rk_text payload, texts; /* of the cell at hand */
    cell_visitor *visit;
    void *context;
} scan;

/* How much of a payload lies in the cell's own page. */
static uint64_t local_size(uint64_t size, size_t page_size, bool in_table)
{
    uint64_t most = in_table ? page_size - 35 : (page_size - 12) * 64 / 255 - 23;
    uint64_t least = (page_size - 12) * 32 / 255 - 23;
    if (size <= most)
        return size;
    uint64_t fitting = least + (size - least) % (page_size - 4);
    return fitting <= most ? fitting : least;
}

static bool gather_payload(scan *self, span rest, uint64_t size, bool in_table)
{
    size_t page_size = self->pages->page_size;
    uint64_t local = local_size(size, page_size, in_table);
    const uint8_t *bytes = take(&rest, local);
    if (!bytes || size > page_size * self->pages->page_count)
        return false;
    rk_text_cut(&self->payload, 0);
    rk_text_add_bytes(&self->payload, (const char *)bytes, local);
    uint64_t next = take_number(&rest, 4);
    for (uint64_t left = size - local, length; left > 0; left -= length) {
        const uint8_t *page = image_page(self->pages, next);
        if (!page)
            return false;
        length = left < page_size - 4 ? left : page_size - 4;
        rk_text_add_bytes(&self->payload, (const char *)page + 4, length);
        next = big_endian(page, 4);
    }
    return !self->payload.failed;
}

/* Returns its letter in a shape, or 0 for what no store holds. A text's number is where it begins
 * in `texts`. */
static char take_value(scan *self, span *body, uint64_t serial, int64_t *number)
{
    if (serial >= SERIAL_TEXT && serial % 2 == 1) {
        uint64_t length = (serial - SERIAL_TEXT) / 2;
        const uint8_t *text = take(body, length);
        if (!text || memchr(text, 0, length))
            return 0;
        *number = (int64_t)self->texts.length;
        rk_text_add_bytes(&self->texts, (const char *)text, length);
        rk_text_add_bytes(&self->texts, "", 1);
        return 't';
    }
    *number = serial == SERIAL_ONE;
    if (serial == SERIAL_NULL)
        return '-';
    if (serial > SERIAL_INT64)
        return serial == SERIAL_ZERO || serial == SERIAL_ONE ? 'n' : 0;
    static const uint8_t widths[] = {0, 1, 2, 3, 4, 6, 8};
    uint64_t sign = UINT64_C(1) << (8 * widths[serial] - 1);
    *number = (int64_t)((take_number(body, widths[serial]) ^ sign) - sign);
    return 'n';
}

static bool read_values(scan *self, cell *found)
{
    const uint8_t *start = (const uint8_t *)rk_text_get(&self->payload);
    span body = {start, start + self->payload.length, false};
    span header = body;
    take(&body, take_varint(&header));
    header.end = body.at;
    rk_text_cut(&self->texts, 0);
    for (size_t i = 0; header.at < header.end; i = ++found->count) {
        char kind = take_value(self, &body, take_varint(&header), &found->values[i].number);
        if (!kind || i + 1 == MOST_CELL_VALUES)
            return false;
        found->shape[i + 1] = kind;
    }
    if (header.overrun || body.overrun || body.at != body.end || self->texts.failed)
        return false;
    for (size_t i = 0; i < found->count; i++)
        if (found->shape[i + 1] == 't')
            found->values[i].text = self->texts.bytes + found->values[i].number;
    return true;
}

static bool visit_cell(scan *self, span rest, uint64_t kind)
{
    bool in_table = kind == TABLE_LEAF;
    take(&rest, kind == INDEX_INTERIOR ? 4 : 0);
    uint64_t size = take_varint(&rest);
    int64_t rowid = in_table ? (int64_t)take_varint(&rest) : 0;
    cell found = {.shape = {in_table ? 'T' : 'X'}};
    if (!gather_payload(self, rest, size, in_table) || !read_values(self, &found))
        return !self->payload.failed && !self->texts.failed;
    if (in_table)
        found.values[found.count++].number = rowid;
    return self->visit(self->context, &found);
}

static bool visit_page(scan *self, const uint8_t *page)
{
    const span whole = {page, page + self->pages->page_size, false};
    span header = whole;
    uint64_t kind = take_number(&header, 1);
    if (kind != TABLE_LEAF && kind != INDEX_LEAF && kind != INDEX_INTERIOR)
        return true;
    take(&header, 2);
    uint64_t count = take_number(&header, 2);
    take(&header, kind == INDEX_INTERIOR ? 7 : 3);
    for (uint64_t i = 0; i < count && !header.overrun; i++) {
        span rest = whole;
        if (take(&rest, take_number(&header, 2)) && !visit_cell(self, rest, kind))
            return false;
    }
    return true;
}

/* They may still hold rows that were deleted. */
static void mark_free_pages(const image *pages, bool *is_free)
{
    uint64_t number = big_endian(pages->bytes + FREE_LIST_OFFSET, 4);
    for (const uint8_t *trunk; (trunk = image_page(pages, number)) && !is_free[number];) {
        is_free[number] = true;
        span list = {trunk, trunk + pages->page_size, false};
        number = take_number(&list, 4);
        for (uint64_t left = take_number(&list, 4); left > 0 && !list.overrun; left--) {
            uint64_t leaf = take_number(&list, 4);
            if (leaf <= pages->page_count)
                is_free[leaf] = true;
        }
    }
}

bool cells_visit(const image *pages, cell_visitor *visit, void *context)
{
    bool *is_free = calloc(pages->page_count + 1, sizeof *is_free);
    if (!is_free)
        return false;
    mark_free_pages(pages, is_free);
    scan self = {pages, .visit = visit, .context = context};
    bool going = true;
    for (size_t number = 2; going && number <= pages->page_count; number++)
        going = is_free[number] || visit_page(&self, image_page(pages, number));
    rk_text_free(&self.payload);
    rk_text_free(&self.texts);
    free(is_free);
    return going;
}
