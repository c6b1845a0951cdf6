#include "record/pgn/write.h"

#include "record/comment.h"
#include "record/pgn/movetext.h"
#include "record/pgn/start.h"
#include "record/pgn/tags.h"
#include "record/tree.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LINE_WIDTH = 79 };

static void write_pair(rk_text *pgn, pgn_tag tag)
{
    rk_text_printf(pgn, "[%.*s \"", (int)tag.name.length, tag.name.bytes);
    for (size_t i = 0; i < tag.value.length; i++) {
        const char *byte = &tag.value.bytes[i];
        rk_text_add(pgn, *byte == '"' || *byte == '\\' ? "\\" : "");
        rk_text_add_bytes(pgn, byte, 1);
    }
    rk_text_add(pgn, "\"]\n");
}

/* The value in `tags` comes first. */
static void write_tag(rk_text *pgn, const char *tags, const char *name, const char *value)
{
    rk_text clean = {0};
    rk_text_add_harmless(&clean, value);
    pgn_tag tag = {{name, strlen(name)}, pgn_tags_find(tags, name)};
    if (!tag.value.bytes)
        tag.value = (pgn_span){rk_text_get(&clean), clean.length};
    write_pair(pgn, tag);
    pgn->failed |= clean.failed;
    rk_text_free(&clean);
}

/* A game that was opened from a backup is a copy, and must not pass for the original. */
static void write_other_tags(rk_text *pgn, const char *tags)
{
    static const char *const written[] = {"Event", "Site",  "Date",      "Round",
                                          "White", "Black", "Result",    "Variant",
                                          "SetUp", "FEN",   PGN_OVERSIZE};
    for (pgn_tag tag; pgn_tags_next(&tags, &tag);) {
        bool other = !pgn_tag_is_own(&tag);
        for (size_t i = 0; i < RK_COUNT(written); i++)
            other &= !pgn_tag_is(&tag, written[i]);
        if (other)
            write_pair(pgn, tag);
    }
}

static bool is_usual_start(const rk_rules *rules, const char *fen)
{
    rk_position usual;
    char usual_fen[RK_FEN_SIZE];
    bool exists = pgn_usual_start(rules, &usual);
    rules->write_fen(rules, &usual, usual_fen);
    return exists && strcmp(fen, usual_fen) == 0;
}

static void write_tags(rk_text *pgn, const game *played, const char *tags, rk_result result,
                       const pgn_heading *heading)
{
    const rk_rules *rules = played->rules;
    char date[16] = "????.??.??";
    struct tm local;
    if (heading->date && localtime_r(&(time_t){heading->date}, &local))
        strftime(date, sizeof date, "%Y.%m.%d", &local);
    char fen[RK_FEN_SIZE];
    rules->write_fen(rules, &played->start, fen);

    write_tag(pgn, tags, "Event", heading->event);
    write_tag(pgn, tags, "Site", heading->site);
    write_tag(pgn, tags, "Date", date);
    write_tag(pgn, tags, "Round", heading->round);
    write_tag(pgn, tags, "White", heading->players[RK_WHITE]);
    write_tag(pgn, tags, "Black", heading->players[RK_BLACK]);
    write_tag(pgn, "", "Result", result_name(result));
    const char *label = heading->label ? heading->label : "";
    for (pgn_tag tag; pgn_tags_next(&label, &tag);)
        write_pair(pgn, tag);
    if (*rules->pgn_names[0])
        write_tag(pgn, "", "Variant", rules->pgn_names[0]);
    else if (pgn_tags_find(tags, "Variant").bytes)
        write_tag(pgn, tags, "Variant", "");
    if (!is_usual_start(rules, fen) || pgn_tags_find(tags, "FEN").bytes) {
        write_tag(pgn, "", "SetUp", "1");
        write_tag(pgn, "", "FEN", fen);
    }
    if (heading->termination)
        write_tag(pgn, "", "Termination", heading->termination);
    write_other_tags(pgn, tags);
}

/* A line that began with % or [ would be taken for an escape or a tag. */
static size_t unbreakable_length(const char *text)
{
    size_t length = strcspn(text, " ");
    while (text[length] && (text[length + 1] == '%' || text[length + 1] == '['))
        length += 1 + strcspn(text + length + 1, " ");
    return length;
}

static void write_wrapped(rk_text *pgn, const char *movetext)
{
    for (size_t column = 0; *movetext;) {
        size_t length = unbreakable_length(movetext);
        if (column > 0) {
            bool fits = column + 1 + length <= LINE_WIDTH;
            rk_text_add(pgn, fits ? " " : "\n");
            column = fits ? column + 1 : 0;
        }
        rk_text_add_bytes(pgn, movetext, length);
        column += length;
        movetext += length + (movetext[length] == ' ');
    }
    rk_text_add(pgn, "\n");
}

typedef struct writer {
    rk_text *text;
    const record *kept;
    moves_form form;
    bool needs_number; /* a Black move that follows an interruption is numbered */
    rk_text comment;
    node_id alone; /* whose alternatives are left out, or NO_NODE */
} writer;

static void add_word(writer *self, const char *word)
{
    rk_text *text = self->text;
    if (text->length > 0 && text->bytes[text->length - 1] != '(')
        rk_text_add(text, " ");
    rk_text_add(text, word);
}

static void add_comment(writer *self, const rk_text *comment)
{
    if (comment->length == 0)
        return;
    add_word(self, "{");
    rk_text_add(self->text, comment->bytes);
    rk_text_add(self->text, "}");
    self->needs_number = true;
}

/* The ending at the head goes without saying where the result, or an edit, says enough. */
static bool shows_ending(const writer *self, node_id id)
{
    const node *own = record_node(self->kept, id);
    if (id != self->kept->head || (own->child && self->form != MOVES_PLAYED))
        return own->ending.reason != END_NONE;
    return self->form == MOVES_WHOLE && own->ending.reason >= END_RESIGNATION;
}

static void add_notes(writer *self, node_id id)
{
    const node *own = record_node(self->kept, id);
    const notes *written = record_notes(self->kept, id);
    if (written->glyphs.length > 0)
        add_word(self, written->glyphs.bytes);
    rk_text_cut(&self->comment, 0);
    if (written->comment.length > 0)
        rk_text_add(&self->comment, written->comment.bytes);
    if (own->clock != NO_CLOCK)
        comment_add_clock(&self->comment, own->clock);
    if (shows_ending(self, id))
        comment_add_ending(&self->comment, own->ending);
    if (self->form != MOVES_PLAYED && written->finding.length > 0)
        comment_add_finding(&self->comment, written->finding.bytes);
    add_comment(self, &self->comment);
}

static void add_move_number(writer *self, const rk_position *before)
{
    rk_position_info info = position_inspect(self->kept->line.rules, before);
    if (info.turn == RK_WHITE || self->needs_number) {
        add_word(self, rk_number(info.move_number).text);
        rk_text_add(self->text, info.turn == RK_WHITE ? "." : "...");
    }
}

static void add_move(writer *self, node_id id, const rk_position *before)
{
    const rk_rules *rules = self->kept->line.rules;
    bool stored = self->form == MOVES_STORED;
    add_comment(self, &record_notes(self->kept, id)->opening);
    if (!stored)
        add_move_number(self, before);
    char move[RK_MOVE_TEXT_SIZE];
    position_write_move(rules, before, self->kept->nodes[id].move,
                        stored ? RK_NOTATION_UCI : RK_NOTATION_SAN, move);
    add_word(self, move);
    self->needs_number = false;
    add_notes(self, id);
}

/* From the node `id` on, for at most `plies`. The position is kept off the stack, so that even the
 * longest game can nest as deep as it is long. */
static void add_line(writer *self, node_id id, const rk_position *before, uint32_t plies)
{
    const node *nodes = self->kept->nodes;
    rk_position *position = malloc(sizeof *position);
    self->text->failed |= !position;
    if (!position)
        return;
    *position = *before;
    self->needs_number = true;
    for (; id && plies > 0; id = nodes[id].child, plies--) {
        add_move(self, id, position);
        bool main = nodes[nodes[id].parent].child == id && id != self->alone;
        for (node_id other = nodes[id].sibling; main && other; other = nodes[other].sibling) {
            add_word(self, "(");
            add_line(self, other, position, UINT32_MAX);
            rk_text_add(self->text, ")");
            self->needs_number = true;
        }
        position_advance(self->kept->line.rules, position, nodes[id].move);
    }
    free(position);
}

void pgn_write_moves(rk_text *movetext, const record *kept, moves_form form)
{
    writer self = {movetext, kept, .form = form};
    add_notes(&self, ROOT);
    add_line(&self, record_node(kept, ROOT)->child, &kept->line.start,
             form == MOVES_PLAYED ? kept->line.ply : UINT32_MAX);
    movetext->failed |= self.comment.failed;
    rk_text_free(&self.comment);
}

void pgn_write_branch(rk_text *movetext, const record *kept, node_id first)
{
    writer self = {movetext, kept, MOVES_STORED, .alone = first};
    rk_position before;
    bool found = tree_position(kept, kept->nodes[first].parent, &before, NULL);
    if (found)
        add_line(&self, first, &before, UINT32_MAX);
    movetext->failed |= !found || self.comment.failed;
    rk_text_free(&self.comment);
}

/* Errs on the safe side: brackets in comments count too, and a line's limit holds for the whole. */
static bool is_oversize(const rk_text *tags, const rk_text *movetext)
{
    size_t depth = 0;
    for (const char *at = rk_text_get(movetext); depth <= PGN_MAX_NESTING && *at; at++)
        depth = *at == '(' ? depth + 1 : depth - (*at == ')' && depth > 0);
    return depth > PGN_MAX_NESTING || tags->length > PGN_MAX_TAG_BYTES ||
           movetext->length > (size_t)TEXT_LINE_MAX_MEGABYTES << 20;
}

void pgn_write(rk_text *pgn, const record *kept, const pgn_heading *heading)
{
    node_id end = heading->label ? tree_main_end(kept) : kept->head;
    rk_result result =
        end == kept->head ? record_outcome(kept).result : kept->nodes[end].ending.result;
    pgn_heading whole = *heading;
    if (!whole.termination && record_node(kept, end)->ending.reason == END_TIMEOUT)
        whole.termination = "time forfeit";
    rk_text text = {0};
    record_say_tags(&text, kept, end);
    rk_text tags = {0};
    write_tags(&tags, &kept->line, rk_text_get(&text), result, &whole);

    rk_text_cut(&text, 0);
    pgn_write_moves(&text, kept, heading->label ? MOVES_WHOLE : MOVES_PLAYED);
    rk_text_printf(&text, "%s%s", text.length > 0 ? " " : "", result_name(result));
    if (is_oversize(&tags, &text))
        write_tag(pgn, "", PGN_OVERSIZE, "Rookery");
    rk_text_printf(pgn, "%s\n", rk_text_get(&tags));
    write_wrapped(pgn, rk_text_get(&text));
    pgn->failed |= text.failed || tags.failed;
    rk_text_free(&tags);
    rk_text_free(&text);
}
