/* A game's tags, and the start that they give it. */
#include "record/pgn/reader.h"
#include "record/pgn/start.h"
#include "record/pgn/tags.h"

#include <rookery/support/words.h>

#include <string.h>

static bool take_tag(pgn_reader *self, rk_problem *problem)
{
    const pgn_tokens *token = &self->tokens;
    if (self->game.record.tags.length + token->text.length > PGN_MAX_TAG_BYTES && !token->unlimited)
        return RK_FAIL(problem, "too_large", "A game can have at most {1} KB of tags.",
                       rk_number(PGN_MAX_TAG_BYTES >> 10).text);
    if (strcmp(token->tag_name, PGN_OVERSIZE) != 0)
        pgn_tags_add(&self->game.record.tags, token->tag_name, rk_text_get(&token->text));
    self->has_tag = true;
    if (token->mended)
        PGN_NOTICE(self, token->line,
                   "The tag {1} does not end on its line. It was read as \"{2}\".", token->tag_name,
                   rk_text_get(&token->text));
    if (strcasecmp(token->tag_name, "Variant") == 0)
        self->variant_line = token->line;
    if (strcasecmp(token->tag_name, "FEN") == 0)
        self->fen_line = token->line;
    return true;
}

static bool refuse_tag(rk_problem *problem)
{
    return RK_FAIL(problem, "bad_pgn", "This tag is malformed. A tag looks like {1}.",
                   "[Event \"Club night\"]");
}

/* Without its FEN or Variant tag, the moves would be those of another game. */
static bool take_bad_tag(pgn_reader *self, rk_problem *problem)
{
    const char *text = rk_text_get(&self->tokens.text);
    const char *name = text + strspn(text, "[ ");
    if (strncasecmp(name, "FEN", strlen("FEN")) == 0 ||
        strncasecmp(name, "Variant", strlen("Variant")) == 0)
        return refuse_tag(problem);
    PGN_NOTICE(self, self->tokens.line, "This tag is malformed. It is kept as a comment.");
    return pgn_movetext_comment(&self->movetext, text, problem);
}

/* What Rookery exported may have grown past any limit, by play or by being joined with a backup. */
static bool lifts_limits(const pgn_tokens *token)
{
    return token->kind == PGN_TAG &&
           (strcmp(token->tag_name, PGN_OVERSIZE) == 0 ||
            strncmp(token->tag_name, PGN_OWN_TAG_PREFIX, strlen(PGN_OWN_TAG_PREFIX)) == 0);
}

static void consume_tag(pgn_reader *self)
{
    pgn_tokens *token = &self->tokens;
    if (lifts_limits(token))
        pgn_tokens_lift_limits(token, self->movetext.unlimited = true);
    if (!self->game.bad &&
        !(token->kind == PGN_TAG ? take_tag : take_bad_tag)(self, &self->game.problem))
        pgn_reader_blame(self, token->line);
    pgn_tokens_advance(token);
}

/* A game with neither moves nor result ends where its tags begin again. */
static bool repeats_tag(const pgn_reader *self)
{
    const pgn_tokens *token = &self->tokens;
    return token->kind == PGN_TAG && token->after_empty_line &&
           pgn_tags_find(rk_text_get(&self->game.record.tags), token->tag_name).bytes;
}

static void read_tags(pgn_reader *self)
{
    const pgn_tokens *token = &self->tokens;
    bool has_bad_tag = false;
    self->has_tag = false;
    while ((pgn_is_tag(token->kind) || token->kind == PGN_COMMENT) && !repeats_tag(self)) {
        has_bad_tag |= token->kind == PGN_BAD_TAG;
        (token->kind == PGN_COMMENT ? pgn_reader_consume : consume_tag)(self);
    }
    /* Alone, it may as well be brackets amid the moves of the game before. */
    if (has_bad_tag && !self->has_tag && !self->game.bad) {
        refuse_tag(&self->game.problem);
        pgn_reader_blame(self, self->game.line);
    }
    const char *result = pgn_reader_tag(self, "Result");
    pgn_word word;
    self->forfeited = strcmp(result, "0-0") == 0;
    if (*result && pgn_word_read(&result, &word) == PGN_RESULT)
        self->game.result = (rk_result)word.value;
}

/* A backup leaves the tag out only for chess, whatever --variant says. */
static const char *variant_name(pgn_reader *self)
{
    const char *name = pgn_reader_tag(self, "Variant");
    return !*name && pgn_tags_have_own(rk_text_get(&self->game.record.tags)) ? "Standard" : name;
}

void pgn_notice_shuffled(pgn_reader *self)
{
    PGN_NOTICE(self, self->fen_line,
               "Castling in this game is that of Chess960, so it was read as Chess960.");
}

static void set_out(pgn_reader *self)
{
    rk_problem *problem = &self->game.problem;
    const char *variant = variant_name(self);
    bool expected = !*variant && self->expected;
    bool unnamed =
        !*variant && !expected && !self->owner->settings.of[SETTING_VARIANT].from_command_line;
    const rk_rules *rules =
        expected ? self->expected : pgn_find_rules(self->owner, variant, problem);
    const char *fen = pgn_reader_tag(self, "FEN");
    fen += pgn_space_length(fen);
    bool plainly = false;
    if (rules && *fen && unnamed)
        self->shuffled = pgn_shuffled_rules(self->owner, rules, fen, &plainly);
    if (plainly) {
        rules = self->shuffled;
        self->shuffled = NULL;
        pgn_notice_shuffled(self);
    }
    rk_position start;
    if (!rules) {
        pgn_reader_blame(self, self->variant_line);
    } else if (*fen && !position_from_fen(rules, fen, &start, problem)) {
        RK_FAIL(problem, "bad_pgn", "The FEN tag is wrong. {1}", problem->detail);
        pgn_reader_blame(self, self->fen_line);
    } else if (!*fen && !pgn_untagged_start(rules, &start)) {
        RK_FAIL(problem, "bad_pgn", "A game of {1} needs a FEN tag, to say how it starts.",
                component_title(&rules->component, problem->voice));
        pgn_reader_blame(self, self->variant_line);
    } else {
        record_set_out(&self->game.record, rules, &start);
    }
}

void pgn_read_heading(pgn_reader *self, bool wanted)
{
    self->game.line = self->variant_line = self->fen_line = self->tokens.line;
    self->shuffled = NULL;
    read_tags(self);
    self->game.bad |= !wanted;
    if (!self->game.bad)
        set_out(self);
    self->preface_bytes = record_notes(&self->game.record, ROOT)->comment.length;
}
