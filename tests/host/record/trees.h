/* A record as text that can be compared, made without the code that writes PGN; and the two ways
 * by which a record leaves memory and comes back.
 *
 *     e4 [295000] $1 {comment} e5 <head> ({opening} c5 <0-1 resignation>) Nf3 */
#ifndef TESTS_HOST_RECORD_TREES_H
#define TESTS_HOST_RECORD_TREES_H

#include "record/edit.h"
#include "record/pgn/read.h"
#include "saving/backup/label.h"

#include <string.h>

/* A result needs no reason where the rules or a file gave it, and no word where the board shows it.
 */
static inline void describe_ending(rk_text *text, ending how, const game *reached)
{
    rk_outcome shown = game_outcome(reached);
    if (how.reason >= END_RESIGNATION)
        rk_text_printf(text, " <%s %s>", result_name(how.result), ending_name(how.reason));
    else if (how.reason && (shown.result == RK_ONGOING || shown.claimable))
        rk_text_printf(text, " <%s>", result_name(how.result));
}

/* PGN has one place for what follows a move and what comes before the next main one. */
static inline void describe_node(rk_text *text, const record *kept, node_id id,
                                 const rk_position *reached, bool shows_head)
{
    const node *own = record_node(kept, id);
    const notes *written = record_notes(kept, id);
    const char *after = rk_text_get(&written->comment);
    const char *next = own->child ? rk_text_get(&record_notes(kept, own->child)->opening) : "";
    if (own->clock != NO_CLOCK)
        rk_text_printf(text, " [%d]", own->clock);
    if (written->glyphs.length > 0)
        rk_text_printf(text, " %s", written->glyphs.bytes);
    if (*after || *next)
        rk_text_printf(text, " {%s%s%s}", after, *after && *next ? " " : "", next);
    if (own->ending.reason)
        describe_ending(text, own->ending, &(game){kept->line.rules, .position = *reached});
    if (shows_head && id == kept->head)
        rk_text_add(text, " <head>");
}

static inline void describe_line(rk_text *text, const record *kept, node_id id,
                                 rk_position position, bool shows_head)
{
    for (const node *own; id; id = own->child) {
        own = record_node(kept, id);
        bool main = record_node(kept, own->parent)->child == id;
        const char *opening = rk_text_get(&record_notes(kept, id)->opening);
        char san[RK_MOVE_TEXT_SIZE];
        position_write_move(kept->line.rules, &position, own->move, RK_NOTATION_SAN, san);
        if (!main && *opening)
            rk_text_printf(text, "{%s} ", opening);
        rk_text_printf(text, "%s%s", main ? " " : "", san);
        rk_position after = position;
        position_advance(kept->line.rules, &after, own->move);
        describe_node(text, kept, id, &after, shows_head);
        for (node_id other = own->sibling; main && other;
             other = record_node(kept, other)->sibling) {
            rk_text_add(text, " (");
            describe_line(text, kept, other, position, shows_head);
            rk_text_add(text, ")");
        }
        position = after;
    }
}

/* Replaces what the text held, and returns it. */
static inline const char *describe_tree(rk_text *text, const record *kept, bool shows_head)
{
    rk_text_cut(text, 0);
    describe_node(text, kept, ROOT, &kept->line.start, shows_head);
    describe_line(text, kept, record_node(kept, ROOT)->child, kept->line.start, shows_head);
    return rk_text_get(text) + (text->length > 0);
}

/* Reads a store's text into a zeroed record, with the tags and the start of `like`. */
static inline bool read_stored(record *copy, const record *like, const char *text,
                               rk_problem *problem)
{
    rk_text_add(&copy->tags, rk_text_get(&like->tags));
    record_set_out(copy, like->line.rules, &like->line.start);
    return record_read(copy, text, problem);
}

static inline bool copy_by_store(record *copy, const record *kept, rk_problem *problem)
{
    rk_text text = {0};
    record_write(&text, kept);
    bool read = read_stored(copy, kept, rk_text_get(&text), problem);
    rk_text_free(&text);
    return read;
}

/* Into a zeroed record, with its head at the end. */
static inline bool read_pgn(record *read, const app *owner, const char *pgn, rk_problem *problem)
{
    rk_pgn_source source = {sizeof source, .bytes = pgn, .length = strlen(pgn)};
    pgn_reader *reader = pgn_reader_open(owner, &source, problem);
    pgn_game *first = reader ? pgn_reader_require(reader, 1, problem) : NULL;
    if (first) {
        *read = first->record;
        first->record = (record){0};
    }
    pgn_reader_close(reader);
    return first != NULL;
}

static inline bool copy_by_backup(record *copy, const app *owner, const record *kept,
                                  rk_problem *problem)
{
    game_file file = {"id", .revision = 1, .record = *kept,
                      .setup = {kept->line.rules, .players = {{"", ""}, {"", ""}},
                                .profile = "default", .origin = RK_ORIGIN_IMPORTED}};
    rk_text label = {0}, pgn = {0};
    label_write(&label, &file, 0);
    game_file_write_pgn(&pgn, &file, kept, label.bytes);
    file.record = (record){0};
    arena memory = {0};
    bool read = read_pgn(&file.record, owner, pgn.bytes, problem) &&
                label_read(&file, &(int64_t){0}, &memory, problem);
    *copy = file.record;
    arena_free(&memory);
    rk_text_free(&label);
    rk_text_free(&pgn);
    return read;
}

#endif
