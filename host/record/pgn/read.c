#include "record/pgn/read.h"

#include "base/report.h"
#include "record/edit.h"
#include "record/pgn/movetext.h"
#include "record/pgn/start.h"
#include "record/pgn/tags.h"
#include "record/pgn/tokens.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

struct pgn_reader {
    const app *owner;
    pgn_tokens tokens;
    pgn_game game;
    rk_text value;                   /* of the tag last looked up */
    uint64_t variant_line, fen_line; /* of those tags */
    pgn_movetext movetext;
};

/* Marks the game as bad, with the problem that has been filled in. */
static void blame(pgn_reader *self, uint64_t line)
{
    problem_locate_line(&self->game.problem, text_stream_name(self->tokens.stream), line);
    self->game.bad = true;
}

static const char *tag_value(pgn_reader *self, const char *name)
{
    pgn_span value = pgn_tags_find(rk_text_get(&self->game.record.tags), name);
    rk_text_cut(&self->value, 0);
    if (value.bytes)
        rk_text_add_bytes(&self->value, value.bytes, value.length);
    return rk_text_get(&self->value);
}

static bool take_tag(pgn_reader *self, rk_problem *problem)
{
    const pgn_tokens *token = &self->tokens;
    if (self->game.record.tags.length + token->text.length > PGN_MAX_TAG_BYTES)
        return RK_FAIL(problem, "too_large", "A game can have at most {1} KB of tags.",
                       rk_number(PGN_MAX_TAG_BYTES >> 10).text);
    pgn_tags_add(&self->game.record.tags, token->tag_name, rk_text_get(&token->text));
    if (strcasecmp(token->tag_name, "Variant") == 0)
        self->variant_line = token->line;
    if (strcasecmp(token->tag_name, "FEN") == 0)
        self->fen_line = token->line;
    return true;
}

static bool take_token(pgn_reader *self, rk_problem *problem)
{
    const pgn_tokens *token = &self->tokens;
    switch (token->kind) {
    case PGN_TAG:
        return take_tag(self, problem);
    case PGN_BAD_TAG:
        return RK_FAIL(problem, "bad_pgn", "This tag is malformed. A tag looks like {1}.",
                       "[Event \"Club night\"]");
    default:
        return pgn_movetext_take(&self->movetext, token, problem);
    }
}

/* A bad game's tokens are only passed, until it ends. */
static void consume(pgn_reader *self)
{
    if (!self->game.bad && !take_token(self, &self->game.problem))
        blame(self, self->tokens.line);
    pgn_tokens_advance(&self->tokens);
}

static bool is_tag(pgn_token_kind kind)
{
    return kind == PGN_TAG || kind == PGN_BAD_TAG;
}

/* Whether the token begins a line of prose between games, such as a title. */
static bool is_prose(const pgn_reader *self)
{
    pgn_token_kind kind = self->tokens.kind;
    if (kind != PGN_MOVE)
        return kind == PGN_OPEN || kind == PGN_CLOSE || kind == PGN_GLYPH || kind == PGN_NULL_MOVE;
    const rk_rules *rules = pgn_find_rules(self->owner, "", NULL);
    if (!rules)
        return true;
    rk_position start;
    rules->start(rules, 0, &start);
    rk_move move;
    rk_problem why = {0};
    return !rules->read_move(rules, &start, self->tokens.word.text, &move, &why) &&
           rk_problem_is(&why, "unreadable");
}

static bool find_game(pgn_reader *self)
{
    for (;;)
        if (self->tokens.kind == PGN_COMMENT)
            consume(self);
        else if (is_prose(self))
            pgn_tokens_skip_line(&self->tokens);
        else
            return self->tokens.kind != PGN_END;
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
    while ((is_tag(self->tokens.kind) || self->tokens.kind == PGN_COMMENT) && !repeats_tag(self))
        consume(self);
    const char *result = tag_value(self, "Result");
    pgn_word word;
    if (*result && pgn_word_read(&result, &word) == PGN_RESULT)
        self->game.result = (rk_result)word.value;
}

/* A backup leaves the tag out only for chess, whatever --variant says. */
static const char *variant_name(pgn_reader *self)
{
    const char *name = tag_value(self, "Variant");
    return !*name && pgn_tags_have_own(rk_text_get(&self->game.record.tags)) ? "Standard" : name;
}

static void set_out(pgn_reader *self)
{
    rk_problem *problem = &self->game.problem;
    const rk_rules *rules = pgn_find_rules(self->owner, variant_name(self), problem);
    const char *fen = tag_value(self, "FEN");
    rk_position start;
    if (!rules) {
        blame(self, self->variant_line);
    } else if (*fen && !position_from_fen(rules, fen, &start, problem)) {
        RK_FAIL(problem, "bad_pgn", "The FEN tag is wrong. {1}", problem->detail);
        blame(self, self->fen_line);
    } else if (!*fen && !pgn_usual_start(rules, &start)) {
        RK_FAIL(problem, "bad_pgn", "A game of {1} needs a FEN tag, to say how it starts.",
                component_title(&rules->component, problem->voice));
        blame(self, self->variant_line);
    } else {
        record_set_out(&self->game.record, rules, &start);
    }
}

/* Where a game ends does not depend on its moves being good, so that every reading of a file
 * numbers its games alike. */
typedef struct outline {
    size_t depth;
    uint64_t open_line; /* of the outermost variation */
    bool has_moves;
} outline;

/* A game with no result ends where the next begins. */
static bool is_past_game(const pgn_tokens *token, const outline *seen)
{
    if (token->kind == PGN_NUMBER)
        return token->word.value == 1 && token->after_empty_line && seen->has_moves &&
               seen->depth == 0 && !token->word.for_black;
    return token->kind == PGN_END || is_tag(token->kind);
}

/* Returns whether it ended the game: a variation may have a result of its own. */
static bool take_result(pgn_reader *self, const outline *seen)
{
    pgn_tokens *token = &self->tokens;
    rk_result result = (rk_result)token->word.value;
    uint64_t line = token->line;
    pgn_tokens_advance(token);
    if (seen->depth > 0)
        return token->kind != PGN_CLOSE && token->kind != PGN_COMMENT;
    if (result != RK_ONGOING)
        self->game.result = result;
    while (token->kind == PGN_COMMENT && token->line == line)
        consume(self);
    return true;
}

/* Returns whether a result ended it. */
static bool read_movetext(pgn_reader *self)
{
    const pgn_tokens *token = &self->tokens;
    outline seen = {0};
    bool ended = false;
    while (!ended && !is_past_game(token, &seen)) {
        if (token->kind == PGN_RESULT) {
            ended = take_result(self, &seen);
            continue;
        }
        seen.has_moves |= token->kind == PGN_MOVE;
        if (token->kind == PGN_OPEN && seen.depth++ == 0)
            seen.open_line = token->line;
        if (token->kind == PGN_CLOSE && seen.depth > 0)
            seen.depth--;
        consume(self);
    }
    if (seen.depth > 0 && !self->game.bad) {
        RK_FAIL(&self->game.problem, "bad_pgn", "The variation that begins here is never closed.");
        blame(self, seen.open_line);
    }
    return ended;
}

/* No draw is claimed unless the result says so, and it holds unless the board has ended the game.
 */
static bool note_result(pgn_game *self)
{
    record *kept = &self->record;
    kept->tagged_end = kept->head;
    if (self->result == RK_ONGOING || record_outcome(kept).result != RK_ONGOING)
        return true;
    bool by_rules = game_outcome(&kept->line).result == self->result;
    edit end = {EDIT_END, .ending = {self->result, by_rules ? END_RULES : END_RECORDED}};
    return record_apply(kept, &end, NULL, &self->problem);
}

static void clear_game(pgn_game *self)
{
    record_free(&self->record);
    self->result = RK_ONGOING;
    self->bad = false;
}

static pgn_game *read_game(pgn_reader *self, bool wanted)
{
    pgn_game *next = &self->game;
    clear_game(next);
    pgn_movetext_begin(&self->movetext, &next->record);
    if (!find_game(self))
        return NULL;
    next->line = self->variant_line = self->fen_line = self->tokens.line;
    read_tags(self);
    next->bad |= !wanted;
    if (!next->bad)
        set_out(self);
    if (!read_movetext(self) && text_stream_failed(self->tokens.stream))
        return NULL;
    next->bad =
        next->bad || !pgn_movetext_end(&self->movetext, &next->problem) || !note_result(next);
    if (self->value.failed || self->tokens.text.failed || record_failed(&next->record))
        next->bad = !rk_out_of_memory(&next->problem);
    next->number++;
    return next;
}

pgn_game *pgn_reader_next(pgn_reader *self)
{
    return read_game(self, true);
}

pgn_game *pgn_reader_seek(pgn_reader *self, uint32_t number)
{
    while (self->game.number + 1 < number)
        if (!read_game(self, false))
            return NULL;
    return read_game(self, true);
}

const rk_text *pgn_reader_own_lines(const pgn_reader *self)
{
    return &self->tokens.own_lines;
}

bool pgn_reader_failed(const pgn_reader *self)
{
    return text_stream_failed(self->tokens.stream);
}

bool pgn_reader_ended_well(const pgn_reader *self, rk_problem *problem)
{
    const rk_problem *cause = &self->tokens.stream_problem;
    if (text_stream_failed(self->tokens.stream))
        return problem_pass_on(problem, cause);
    return self->game.number > 0 || RK_FAIL(problem, "bad_pgn", "{1} holds no game in PGN.",
                                            text_stream_name(self->tokens.stream));
}

pgn_game *pgn_reader_require(pgn_reader *self, uint32_t number, rk_problem *problem)
{
    pgn_game *found = pgn_reader_seek(self, number);
    if (found && !found->bad)
        return found;
    if (found)
        problem_pass_on(problem, &found->problem);
    else if (pgn_reader_ended_well(self, problem))
        RK_FAIL(problem, "not_found", "{1} has no game {2}. Its last is game {3}.",
                text_stream_name(self->tokens.stream), rk_number(number).text,
                rk_number(self->game.number).text);
    return NULL;
}

pgn_reader *pgn_reader_open(const app *owner, const rk_pgn_source *source, rk_problem *problem)
{
    text_stream *stream = source->path ? text_stream_open_file(source->path, "bad_pgn", problem)
                                       : text_stream_open_bytes(source->bytes, source->length,
                                                                source->name ? source->name : "PGN",
                                                                "bad_pgn", problem);
    if (!stream)
        return NULL;
    pgn_reader *self = calloc(1, sizeof *self);
    if (!self) {
        text_stream_close(stream);
        rk_out_of_memory(problem);
        return NULL;
    }
    self->owner = owner;
    self->game.problem.voice = rk_voice_of(problem);
    pgn_tokens_open(&self->tokens, stream, rk_voice_of(problem));
    return self;
}

void pgn_reader_close(pgn_reader *self)
{
    if (!self)
        return;
    pgn_tokens_close(&self->tokens);
    clear_game(&self->game);
    pgn_movetext_free(&self->movetext);
    rk_text_free(&self->value);
    free(self);
}
