#include "format1.h"

#include <rookery/store.h>
#include <rookery/support/text.h>

#include <stdlib.h>
#include <string.h>

enum { MOVES, ANNOTATIONS, RESULT, REASON, ARGUMENT_COUNT };

/* Moves `*rest` up to the first of `ends`, and adds what it passed, if any, as the next word. */
static void take_word(rk_text *record, const char **rest, const char *ends, bool braced)
{
    size_t length = strcspn(*rest, ends);
    if (length == 0)
        return;
    if (record->length > 0)
        rk_text_add(record, " ");
    if (braced)
        rk_text_add(record, "{");
    rk_text_add_bytes(record, *rest, length);
    if (braced)
        rk_text_add(record, "}");
    *rest += length;
}

/* The notes are lines of PLY, GLYPHS, COMMENT and VARIATIONS, with tabs between, by rising ply. */
static void take_notes(rk_text *record, const char **notes, unsigned long ply)
{
    enum { GLYPHS, COMMENT, VARIATIONS };
    for (char *after_ply; **notes && strtoul(*notes, &after_ply, 10) <= ply;) {
        const char *rest = after_ply;
        for (int field = GLYPHS; field <= VARIATIONS; field++) {
            rest += *rest == '\t';
            take_word(record, &rest, "\t\n", field == COMMENT);
        }
        rest += strcspn(rest, "\n");
        *notes = rest + (*rest == '\n');
    }
}

static void add_movetext(rk_text *record, const char *moves, const char *notes)
{
    take_notes(record, &notes, 0);
    for (unsigned long ply = 1; *(moves += strspn(moves, " ")); ply++) {
        take_word(record, &moves, " ", false);
        take_notes(record, &notes, ply);
    }
    rk_text_add(record, "\n");
}

static void add_ending(rk_text *record, int64_t result, const char *reason)
{
    static const char *const names[] = {
        [RK_WHITE_WINS] = "1-0", [RK_BLACK_WINS] = "0-1", [RK_DRAW] = "1/2-1/2"};
    if (result > RK_ONGOING && result <= RK_DRAW)
        rk_text_printf(record, "end %s %s\n", names[result],
                       strcmp(reason, "recorded") == 0 ? "recorded" : "rules");
}

static void make_record(sqlite3_context *call, int count, sqlite3_value **arguments)
{
    (void)count;
    const char *moves = (const char *)sqlite3_value_text(arguments[MOVES]);
    const char *notes = (const char *)sqlite3_value_text(arguments[ANNOTATIONS]);
    const char *reason = (const char *)sqlite3_value_text(arguments[REASON]);
    if (moves && notes &&
        (strlen(moves) != (size_t)sqlite3_value_bytes(arguments[MOVES]) ||
         strlen(notes) != (size_t)sqlite3_value_bytes(arguments[ANNOTATIONS]))) {
        sqlite3_result_error_code(call, SQLITE_CORRUPT); /* it ends in a zeroed page */
        return;
    }
    char *bytes = NULL;
    if (moves && notes && reason) {
        rk_text record = {0};
        add_movetext(&record, moves, notes);
        add_ending(&record, sqlite3_value_int64(arguments[RESULT]), reason);
        bytes = rk_text_take(&record);
    }
    if (bytes)
        sqlite3_result_text(call, bytes, -1, free);
    else
        sqlite3_result_error_nomem(call);
}

int format1_define_record(sqlite3 *database)
{
    return sqlite3_create_function(database, "format1_record", ARGUMENT_COUNT,
                                   SQLITE_UTF8 | SQLITE_DIRECTONLY, NULL, make_record, NULL, NULL);
}
