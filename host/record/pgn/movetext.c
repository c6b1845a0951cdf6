#include "record/pgn/movetext.h"

#include "base/names.h"
#include "record/comment.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

static bool reserve_line(pgn_movetext *self, uint32_t depth)
{
    if (depth < self->capacity)
        return true;
    uint32_t capacity = 2 * depth + 1;
    pgn_variation *lines = realloc(self->lines, capacity * sizeof *lines);
    if (!lines)
        return false;
    self->lines = lines;
    self->capacity = capacity;
    return true;
}

bool pgn_movetext_begin(pgn_movetext *self, record *into)
{
    self->into = into;
    self->annotation_bytes = 0;
    self->depth = self->skipped_depth = self->bad_variations = 0;
    self->foreign = self->lenient = false;
    rk_text_cut(&self->comment, 0);
    rk_text_cut(&self->spelled, 0);
    if (!reserve_line(self, 0))
        return false;
    self->lines[0] = (pgn_variation){.node = ROOT};
    return true;
}

void pgn_movetext_free(pgn_movetext *self)
{
    rk_text_free(&self->comment);
    rk_text_free(&self->spelled);
    free(self->lines);
}

static bool has_room(pgn_movetext *self, size_t bytes, rk_problem *problem)
{
    self->annotation_bytes += bytes;
    return self->annotation_bytes <= PGN_MAX_ANNOTATION_BYTES || self->unlimited ||
           RK_FAIL(problem, "too_large",
                   "A game can have at most {1} MB of comments and variations.",
                   rk_number(PGN_MAX_ANNOTATION_BYTES >> 20).text);
}

/* Moves the comment that waits into the notes of the line's latest move. */
static bool place_comment(pgn_movetext *self, bool opening, rk_problem *problem)
{
    if (self->comment.length == 0)
        return !self->comment.failed || rk_out_of_memory(problem);
    notes *written = record_edit_notes(self->into, self->lines[self->depth].node);
    if (!written)
        return rk_out_of_memory(problem);
    comment_add(opening ? &written->opening : &written->comment, self->comment.bytes);
    rk_text_cut(&self->comment, 0);
    return true;
}

static bool refuse_move(const pgn_movetext *self, const char *text, rk_problem *problem)
{
    rk_position_info info =
        position_inspect(self->into->line.rules, &self->lines[self->depth].before);
    rk_text move = {0};
    say_move_number(&move, info.move_number, info.turn);
    rk_text_add(&move, text);
    RK_FAIL(problem, "bad_pgn", "{1} cannot be played. {2}", rk_text_get(&move), problem->detail);
    rk_text_free(&move);
    return false;
}

static bool add_to_variation(pgn_movetext *self, rk_move move, rk_problem *problem)
{
    pgn_variation *line = &self->lines[self->depth];
    pgn_variation *outer = line - 1;
    bool first = !line->has_move;
    node_id added =
        record_add(self->into, line->node, first ? outer->alternative : NO_NODE, move, problem);
    if (!added)
        return false;
    if (first)
        outer->alternative = added;
    line->node = line->alternative = added;
    line->has_move = true;
    position_advance(self->into->line.rules, &line->position, move);
    return has_room(self, sizeof "Nf3", problem) && place_comment(self, true, problem);
}

/* With no text, it is a null move. */
static bool take_move(pgn_movetext *self, const char *text, rk_problem *problem)
{
    const rk_rules *rules = self->into->line.rules;
    pgn_variation *line = &self->lines[self->depth];
    line->before = self->depth > 0 ? line->position : self->into->line.position;
    rk_move move = RK_NO_MOVE;
    if (text ? !position_read_move(rules, &line->before, text, &move, problem)
             : !position_can_pass(rules, &line->before, problem))
        return refuse_move(self, text ? text : "--", problem);
    if (self->depth > 0)
        return add_to_variation(self, move, problem);
    if (!record_extend(self->into, move, problem))
        return false;
    line->node = line->alternative = self->into->head;
    line->has_move = true;
    return place_comment(self, true, problem);
}

static bool take_written_move(pgn_movetext *self, const char *text, rk_problem *problem)
{
    char english[RK_MOVE_TEXT_SIZE];
    if (self->letters && !letters_translate(self->letters, text, english, &self->foreign))
        return RK_FAIL(problem, "bad_pgn", "{1} has a letter of another language.", text);
    if (!take_move(self, self->letters ? english : text, problem))
        return false;
    self->lenient |= letters_may_be_foreign(text);
    return true;
}

static bool take_glyph(pgn_movetext *self, uint32_t glyph, rk_problem *problem)
{
    /* PGN has no place for a glyph before a line's first move. */
    if (!self->lines[self->depth].has_move)
        return true;
    notes *written = record_edit_notes(self->into, self->lines[self->depth].node);
    if (!written)
        return rk_out_of_memory(problem);
    rk_text_printf(&written->glyphs, "%s$%u", written->glyphs.length ? " " : "", glyph);
    return has_room(self, sizeof "$255", problem);
}

/* One that follows a variation stays behind it, as the opening of what comes next. */
static bool settle_comment(pgn_movetext *self, rk_problem *problem)
{
    const pgn_variation *line = &self->lines[self->depth];
    bool waits = line->has_move ? line->alternative != line->node : self->depth > 0;
    return waits || place_comment(self, false, problem);
}

bool pgn_movetext_comment(pgn_movetext *self, const char *text, rk_problem *problem)
{
    const pgn_variation *line = &self->lines[self->depth];
    if (!has_room(self, strlen(text) + 1, problem))
        return false;
    size_t start = self->comment.length;
    comment_add(&self->comment, text);
    if (line->has_move)
        comment_take_commands(&self->comment, start, &self->into->nodes[line->node]);
    return settle_comment(self, problem);
}

static bool open_variation(pgn_movetext *self, rk_problem *problem)
{
    uint32_t deepest = self->unlimited ? GAME_MAX_PLIES : PGN_MAX_NESTING;
    if (self->depth == deepest)
        return RK_FAIL(problem, "too_large", "Variations can be nested at most {1} deep.",
                       rk_number(deepest).text);
    if (!reserve_line(self, self->depth + 1) || !record_reserve(self->into, problem))
        return rk_out_of_memory(problem);
    const pgn_variation *outer = &self->lines[self->depth];
    self->lines[++self->depth] = (pgn_variation){
        .position = outer->before,
        .node = self->into->nodes[outer->node].parent,
        .first_node = self->into->count,
        .outer_alternative = outer->alternative,
        .waiting_bytes = self->comment.length,
        .first_byte = self->spelled.length - (self->spelled.length > 0),
    };
    return outer->has_move ||
           RK_FAIL(problem, "bad_pgn", "A variation must follow the move that it replaces.");
}

/* Brackets around no move are no variation. The comments in them stay. */
static bool close_variation(pgn_movetext *self, rk_problem *problem)
{
    if (self->depth == 0)
        return RK_FAIL(problem, "bad_pgn", "This \")\" closes no variation.");
    if (self->lines[self->depth].has_move && !place_comment(self, false, problem))
        return false;
    self->depth--;
    return place_comment(self, false, problem);
}

bool pgn_movetext_end(pgn_movetext *self, rk_problem *problem)
{
    return place_comment(self, false, problem);
}

static bool take(pgn_movetext *self, const pgn_tokens *token, rk_problem *problem)
{
    switch (token->kind) {
    case PGN_MOVE:
        return take_written_move(self, token->word.text, problem);
    case PGN_SIGN:
        return pgn_movetext_comment(self, token->word.text, problem);
    case PGN_NULL_MOVE:
        return take_move(self, NULL, problem);
    case PGN_GLYPH:
        return take_glyph(self, token->word.value, problem);
    case PGN_COMMENT:
        return pgn_movetext_comment(self, rk_text_get(&token->text), problem);
    case PGN_OPEN:
        return open_variation(self, problem);
    case PGN_CLOSE:
        return close_variation(self, problem);
    case PGN_UNCLOSED_COMMENT:
        return RK_FAIL(problem, "bad_pgn", "The comment that begins here is never closed.");
    case PGN_LONG_COMMENT:
        return RK_FAIL(problem, "too_large", "A comment can be at most {1} MB long.",
                       rk_number(PGN_MAX_COMMENT_BYTES >> 20).text);
    default:
        return true;
    }
}

/* Takes the innermost variation out of the record, and puts its text there as a comment. */
static bool keep_as_comment(pgn_movetext *self, rk_problem *problem)
{
    const pgn_variation *bad = &self->lines[self->depth--];
    /* The comment that waited before it may have gone to its first move since. */
    if (bad->has_move) {
        const rk_text *opening = &record_notes(self->into, bad->first_node)->opening;
        rk_text_cut(&self->comment, 0);
        rk_text_add(&self->comment, rk_text_get(opening));
    }
    rk_text_cut(&self->comment, bad->waiting_bytes);
    record_drop_newest(self->into, bad->first_node);
    if (bad->outer_alternative)
        self->into->nodes[bad->outer_alternative].sibling = NO_NODE;
    self->lines[self->depth].alternative = bad->outer_alternative;
    if (self->spelled.failed)
        return rk_out_of_memory(problem);
    /* Its clocks and endings are not the move's, so no command is taken from it. */
    comment_add(&self->comment, self->spelled.bytes + bad->first_byte);
    return has_room(self, self->spelled.length - bad->first_byte, problem) &&
           settle_comment(self, problem);
}

static bool take_in_variation(pgn_movetext *self, const pgn_tokens *token, rk_problem *problem)
{
    if (self->depth == 0)
        rk_text_cut(&self->spelled, 0);
    if (self->spelled.length > 4 * (size_t)PGN_MAX_ANNOTATION_BYTES && !self->unlimited)
        return has_room(self, self->spelled.length, problem);
    pgn_tokens_spell(token, &self->spelled);
    bool unreadable = token->kind == PGN_UNCLOSED_COMMENT || token->kind == PGN_LONG_COMMENT;
    if (unreadable)
        return take(self, token, problem);
    if (self->skipped_depth > 0) {
        self->skipped_depth += token->kind == PGN_OPEN;
        self->skipped_depth -= token->kind == PGN_CLOSE;
        return self->skipped_depth > 0 || keep_as_comment(self, problem);
    }
    if (take(self, token, problem))
        return true;
    if (!rk_problem_is(problem, "bad_pgn"))
        return false;
    if (self->bad_variations++ == 0) {
        self->first_fault = *problem;
        self->first_fault_line = token->line;
    }
    self->skipped_depth = 1;
    return true;
}

bool pgn_movetext_take(pgn_movetext *self, const pgn_tokens *token, rk_problem *problem)
{
    if ((self->depth > 0 || token->kind == PGN_OPEN) && self->forgiving)
        return take_in_variation(self, token, problem);
    return take(self, token, problem);
}

bool pgn_read_moves(record *into, const char *text, size_t length, rk_problem *problem)
{
    pgn_movetext self = {.unlimited = true};
    char *line = strndup(text, length);
    bool read = (line && pgn_movetext_begin(&self, into)) || rk_out_of_memory(problem);
    if (read) {
        pgn_tokens token;
        for (pgn_tokens_open_line(&token, line); read && token.kind != PGN_END;
             pgn_tokens_advance(&token))
            read = take(&self, &token, problem);
        read = read && pgn_movetext_end(&self, problem);
        pgn_tokens_close(&token);
    }
    free(line);
    pgn_movetext_free(&self);
    return read && (!record_failed(into) || rk_out_of_memory(problem));
}
