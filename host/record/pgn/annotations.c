#include "record/pgn/annotations.h"

#include <stdlib.h>
#include <string.h>

pgn_note *pgn_annotations_edit(pgn_annotations *self, uint32_t ply)
{
    if (ply >= self->capacity) {
        uint32_t capacity = 2 * ply + 16;
        pgn_note *notes = realloc(self->notes, capacity * sizeof *notes);
        if (!notes)
            return NULL;
        self->notes = notes;
        self->capacity = capacity;
    }
    while (self->count <= ply)
        self->notes[self->count++] = (pgn_note){0};
    return &self->notes[ply];
}

const pgn_note *pgn_annotations_at(const pgn_annotations *self, uint32_t ply)
{
    static const pgn_note empty;
    return self && ply < self->count ? &self->notes[ply] : &empty;
}

static void keep_notes(pgn_annotations *self, uint32_t count)
{
    while (self->count > count) {
        pgn_note *note = &self->notes[--self->count];
        rk_text_free(&note->glyphs);
        rk_text_free(&note->comment);
        rk_text_free(&note->variations);
    }
}

void pgn_annotations_rewind(pgn_annotations *self, uint32_t ply)
{
    keep_notes(self, ply + 1);
}

void pgn_annotations_free(pgn_annotations *self)
{
    keep_notes(self, 0);
    free(self->notes);
    *self = (pgn_annotations){0};
}

bool pgn_annotations_failed(const pgn_annotations *self)
{
    for (uint32_t ply = 0; ply < self->count; ply++) {
        const pgn_note *note = &self->notes[ply];
        if (note->glyphs.failed || note->comment.failed || note->variations.failed)
            return true;
    }
    return false;
}

void pgn_annotations_pack(rk_text *packed, const pgn_annotations *self)
{
    for (uint32_t ply = 0; ply < self->count; ply++) {
        const pgn_note *note = &self->notes[ply];
        if (note->glyphs.length || note->comment.length || note->variations.length)
            rk_text_printf(packed, "%u\t%s\t%s\t%s\n", ply, rk_text_get(&note->glyphs),
                           rk_text_get(&note->comment), rk_text_get(&note->variations));
    }
}

static const char *unpack_field(rk_text *field, const char *packed)
{
    packed += *packed == '\t';
    size_t length = strcspn(packed, "\t\n");
    rk_text_add_bytes(field, packed, length);
    return packed + length;
}

bool pgn_annotations_unpack(pgn_annotations *self, const char *packed, uint32_t plies)
{
    for (const char *end; (end = strchr(packed, '\n')) != NULL; packed = end + 1) {
        char *fields;
        unsigned long ply = strtoul(packed, &fields, 10);
        if (ply > plies)
            continue;
        pgn_note *note = pgn_annotations_edit(self, (uint32_t)ply);
        if (!note)
            return false;
        const char *rest = unpack_field(&note->glyphs, fields);
        rest = unpack_field(&note->comment, rest);
        unpack_field(&note->variations, rest);
    }
    return !pgn_annotations_failed(self);
}

/* From `start` on, leaves single spaces between words and none at either end. */
static void tidy_spaces(rk_text *text, size_t start)
{
    size_t kept = start;
    for (size_t i = start; i < text->length; i++)
        if (text->bytes[i] != ' ' || (kept > start && text->bytes[kept - 1] != ' '))
            text->bytes[kept++] = text->bytes[i];
    rk_text_cut(text, kept - (kept > start && text->bytes[kept - 1] == ' '));
}

bool pgn_annotations_copy(pgn_annotations *copy, const pgn_annotations *original)
{
    *copy = (pgn_annotations){0};
    rk_text packed = {0};
    pgn_annotations_pack(&packed, original);
    bool whole =
        !packed.failed && pgn_annotations_unpack(copy, rk_text_get(&packed), original->count);
    rk_text_free(&packed);
    return whole;
}

void pgn_move_number_add(rk_text *movetext, uint32_t number, rk_side side)
{
    rk_text_printf(movetext, "%u%s ", number, side == RK_WHITE ? "." : "...");
}

void pgn_comment_add(rk_text *comment, const char *text)
{
    size_t start = comment->length;
    rk_text_add_harmless(comment, text);
    for (size_t i = start; i < comment->length; i++)
        if (comment->bytes[i] == '{' || comment->bytes[i] == '}')
            comment->bytes[i] = comment->bytes[i] == '{' ? '(' : ')';
    tidy_spaces(comment, start);
}

void pgn_comment_say(rk_text *words, const char *comment)
{
    size_t start = words->length;
    for (const char *open, *close;
         (open = strstr(comment, "[%")) != NULL && (close = strchr(open, ']')) != NULL;
         comment = close + 1)
        rk_text_add_bytes(words, comment, (size_t)(open - comment));
    rk_text_add_harmless(words, comment);
    tidy_spaces(words, start);
}

void pgn_separate(rk_text *movetext)
{
    if (movetext->length > 0 && movetext->bytes[movetext->length - 1] != '(')
        rk_text_add(movetext, " ");
}
