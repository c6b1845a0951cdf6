#include "record/pgn/movetext.h"

#include <rookery/support/words.h>

#include <stdio.h>
#include <string.h>

void pgn_movetext_begin(pgn_movetext *self, game *played, pgn_annotations *annotations)
{
    self->played = played;
    self->annotations = annotations;
    self->annotation_bytes = 0;
    self->depth = 0;
    self->lines[0].has_move = false;
}

void pgn_movetext_set_out(pgn_movetext *self, const rk_rules *rules, const rk_position *start)
{
    game_init(self->played, rules, start);
    rk_position_info info = position_inspect(rules, start);
    self->lines[0].half_move = 2 * info.move_number + (info.turn == RK_BLACK);
}

/* The note of the main line's latest move, if `bytes` more are allowed. */
static pgn_note *note_with_room(pgn_movetext *self, size_t bytes, rk_problem *problem)
{
    self->annotation_bytes += bytes;
    if (self->annotation_bytes > PGN_MAX_ANNOTATION_BYTES) {
        RK_FAIL(problem, "too_large", "A game can have at most {1} MB of comments and variations.",
                rk_number(PGN_MAX_ANNOTATION_BYTES >> 20).text);
        return NULL;
    }
    pgn_note *note = pgn_annotations_edit(self->annotations, self->played->ply);
    if (!note)
        rk_out_of_memory(problem);
    return note;
}

static void step(pgn_variation *line)
{
    line->half_move++;
    line->has_move = true;
}

static bool add_to_variation(pgn_movetext *self, const char *san, rk_problem *problem)
{
    pgn_variation *line = &self->lines[self->depth];
    pgn_note *note = note_with_room(self, strlen(san) + 1, problem);
    if (!note)
        return false;
    bool black = line->half_move % 2;
    pgn_separate(&note->variations);
    if (!black || self->needs_number)
        pgn_move_number_add(&note->variations, line->half_move / 2, black ? RK_BLACK : RK_WHITE);
    rk_text_add(&note->variations, san);
    self->needs_number = false;
    step(line);
    return true;
}

static bool refuse_move(const pgn_movetext *self, const char *text, rk_problem *problem)
{
    uint32_t half_move = self->lines[self->depth].half_move;
    char move[2 * RK_MOVE_TEXT_SIZE];
    snprintf(move, sizeof move, "%u%s%s", half_move / 2, half_move % 2 ? "..." : ". ", text);
    return RK_FAIL(problem, "bad_pgn", "{1} cannot be played. {2}", move, problem->detail);
}

bool pgn_movetext_move(pgn_movetext *self, const char *text, rk_problem *problem)
{
    const rk_rules *rules = self->played->rules;
    pgn_variation *line = &self->lines[self->depth];
    line->before = self->depth > 0 ? line->position : self->played->position;
    rk_move move;
    if (!position_read_move(rules, &line->before, text, &move, problem))
        return refuse_move(self, text, problem);
    if (self->depth == 0) {
        step(line);
        return game_play(self->played, move, problem);
    }
    char san[RK_MOVE_TEXT_SIZE];
    rules->write_move(rules, &line->before, move, RK_NOTATION_SAN, san);
    rules->play(rules, &line->before, move, &line->position);
    return add_to_variation(self, san, problem);
}

bool pgn_movetext_pass(pgn_movetext *self, rk_problem *problem)
{
    if (self->depth == 0)
        return RK_FAIL(problem, "bad_pgn", "A null move can stand only in a variation.");
    pgn_variation *line = &self->lines[self->depth];
    line->before = line->position;
    if (!position_pass(self->played->rules, &line->position, problem))
        return refuse_move(self, "--", problem);
    return add_to_variation(self, "--", problem);
}

bool pgn_movetext_glyph(pgn_movetext *self, uint32_t glyph, rk_problem *problem)
{
    /* PGN has no place for a glyph before a line's first move. */
    if (!self->lines[self->depth].has_move)
        return true;
    pgn_note *note = note_with_room(self, sizeof "$255", problem);
    if (!note)
        return false;
    rk_text *glyphs = self->depth > 0 ? &note->variations : &note->glyphs;
    pgn_separate(glyphs);
    rk_text_printf(glyphs, "$%u", glyph);
    return true;
}

bool pgn_movetext_comment(pgn_movetext *self, const char *text, rk_problem *problem)
{
    if (!text[strspn(text, " \t")])
        return true;
    pgn_note *note = note_with_room(self, strlen(text) + 1, problem);
    if (!note)
        return false;
    /* One that follows a variation stays behind it. */
    if (note->variations.length == 0) {
        rk_text_add(&note->comment, note->comment.length > 0 ? " " : "");
        pgn_comment_add(&note->comment, text);
        return true;
    }
    pgn_separate(&note->variations);
    rk_text_add(&note->variations, "{");
    pgn_comment_add(&note->variations, text);
    rk_text_add(&note->variations, "}");
    self->needs_number = true;
    return true;
}

bool pgn_movetext_open(pgn_movetext *self, rk_problem *problem)
{
    const pgn_variation *parent = &self->lines[self->depth];
    if (!parent->has_move)
        return RK_FAIL(problem, "bad_pgn", "A variation must follow the move that it replaces.");
    if (self->depth == PGN_MAX_NESTING)
        return RK_FAIL(problem, "too_large", "Variations can be nested at most {1} deep.",
                       rk_number(PGN_MAX_NESTING).text);
    pgn_note *note = note_with_room(self, sizeof "()", problem);
    if (!note)
        return false;
    self->lines[++self->depth] =
        (pgn_variation){.position = parent->before, .half_move = parent->half_move - 1};
    pgn_separate(&note->variations);
    rk_text_add(&note->variations, "(");
    self->needs_number = true;
    return true;
}

/* Brackets around no move are no variation. The comments in them stay. */
static void remove_open_bracket(rk_text *variations)
{
    size_t at = variations->length;
    for (bool in_comment = false; at-- > 0 && (in_comment || variations->bytes[at] != '(');)
        in_comment ^= variations->bytes[at] == '{' || variations->bytes[at] == '}';
    size_t following = variations->length - at - 1;
    memmove(variations->bytes + at, variations->bytes + at + 1, following);
    rk_text_cut(variations, at + following - (following == 0 && at > 0));
}

bool pgn_movetext_close(pgn_movetext *self, rk_problem *problem)
{
    if (self->depth == 0)
        return RK_FAIL(problem, "bad_pgn", "This \")\" closes no variation.");
    pgn_note *note = note_with_room(self, 0, problem);
    if (!note || note->variations.failed)
        return rk_out_of_memory(problem);
    if (self->lines[self->depth--].has_move)
        rk_text_add(&note->variations, ")");
    else
        remove_open_bracket(&note->variations);
    self->needs_number = true;
    return true;
}
