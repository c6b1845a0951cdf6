#include "record/pgn/movetext.h"

#include "base/names.h"
#include "record/comment.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

void pgn_movetext_begin(pgn_movetext *self, record *into)
{
    self->into = into;
    self->annotation_bytes = 0;
    self->depth = 0;
    self->lines[0].node = ROOT;
    self->lines[0].has_move = false;
    rk_text_cut(&self->comment, 0);
}

void pgn_movetext_free(pgn_movetext *self)
{
    rk_text_free(&self->comment);
}

static bool has_room(pgn_movetext *self, size_t bytes, rk_problem *problem)
{
    self->annotation_bytes += bytes;
    return self->annotation_bytes <= PGN_MAX_ANNOTATION_BYTES ||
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

static bool take_comment(pgn_movetext *self, const char *text, rk_problem *problem)
{
    const pgn_variation *line = &self->lines[self->depth];
    if (!has_room(self, strlen(text) + 1, problem))
        return false;
    size_t start = self->comment.length;
    comment_add(&self->comment, text);
    if (line->has_move)
        comment_take_commands(&self->comment, start, &self->into->nodes[line->node]);
    /* One that follows a variation stays behind it, as the opening of what comes next. */
    bool waits = line->has_move ? line->alternative != line->node : self->depth > 0;
    return waits || place_comment(self, false, problem);
}

static bool open_variation(pgn_movetext *self, rk_problem *problem)
{
    const pgn_variation *outer = &self->lines[self->depth];
    if (!outer->has_move)
        return RK_FAIL(problem, "bad_pgn", "A variation must follow the move that it replaces.");
    if (self->depth == PGN_MAX_NESTING)
        return RK_FAIL(problem, "too_large", "Variations can be nested at most {1} deep.",
                       rk_number(PGN_MAX_NESTING).text);
    self->lines[++self->depth] =
        (pgn_variation){.position = outer->before, .node = self->into->nodes[outer->node].parent};
    return true;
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

bool pgn_movetext_take(pgn_movetext *self, const pgn_tokens *token, rk_problem *problem)
{
    switch (token->kind) {
    case PGN_MOVE:
        return take_move(self, token->word.text, problem);
    case PGN_NULL_MOVE:
        return take_move(self, NULL, problem);
    case PGN_GLYPH:
        return take_glyph(self, token->word.value, problem);
    case PGN_COMMENT:
        return take_comment(self, rk_text_get(&token->text), problem);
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

bool pgn_read_moves(record *into, const char *text, size_t length, rk_problem *problem)
{
    /* Not cleared, so that only as much of its stack is touched as the game nests. */
    pgn_movetext *self = malloc(sizeof *self);
    char *line = strndup(text, length);
    bool read = (self && line) || rk_out_of_memory(problem);
    if (read) {
        self->comment = (rk_text){0};
        pgn_movetext_begin(self, into);
        pgn_tokens token;
        for (pgn_tokens_open_line(&token, line); read && token.kind != PGN_END;
             pgn_tokens_advance(&token))
            read = pgn_movetext_take(self, &token, problem);
        read = read && pgn_movetext_end(self, problem);
        pgn_tokens_close(&token);
        pgn_movetext_free(self);
    }
    free(line);
    free(self);
    return read && (!record_failed(into) || rk_out_of_memory(problem));
}
