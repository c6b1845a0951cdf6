#include "record/pgn/read.h"

#include "base/encoding.h"
#include "base/progress_line.h"
#include "base/report.h"
#include "record/edit.h"
#include "record/pgn/reader.h"
#include "record/pgn/start.h"
#include "record/pgn/tags.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_NOTICE_BYTES = 2048 };

void pgn_reader_blame(pgn_reader *self, uint64_t line)
{
    problem_locate_line(&self->game.problem, text_stream_name(self->tokens.stream), line);
    self->game.bad = true;
}

void pgn_reader_notice(pgn_reader *self, uint64_t line, rk_problem *notice)
{
    if (self->game.notices.length > MOST_NOTICE_BYTES)
        return;
    if (line)
        problem_locate_line(notice, text_stream_name(self->tokens.stream), line);
    rk_text_add_harmless(&self->game.notices, notice->detail);
    rk_text_add(&self->game.notices, "\n");
}

void pgn_reader_show_progress(const pgn_reader *self)
{
    if (self->game.number % PROGRESS_LINE_GAMES != 0)
        return;
    rk_text words = {0};
    RK_SAY(&words, self->game.problem.voice, "Games read: {1}", rk_number(self->game.number).text);
    progress_line_show(text_stream_share(self->tokens.stream), &words);
}

void pgn_report_notices(const pgn_game *recorded)
{
    for (const char *rest = rk_text_get(&recorded->notices); *rest && !recorded->notices.failed;) {
        char *line = strndup(rest, strcspn(rest, "\n"));
        if (line)
            report_message(line);
        free(line);
        rest += strcspn(rest, "\n") + 1;
    }
}

const char *pgn_reader_tag(pgn_reader *self, const char *name)
{
    pgn_span value = pgn_tags_find(rk_text_get(&self->game.record.tags), name);
    rk_text_cut(&self->value, 0);
    if (value.bytes)
        rk_text_add_bytes(&self->value, value.bytes, value.length);
    return rk_text_get(&self->value);
}

void pgn_reader_consume(pgn_reader *self)
{
    if (!self->game.bad && !pgn_movetext_take(&self->movetext, &self->tokens, &self->game.problem))
        pgn_reader_blame(self, self->tokens.line);
    pgn_tokens_advance(&self->tokens);
}

/* Whether the token begins a line of prose between games, such as a title. */
static bool is_prose(const pgn_reader *self)
{
    pgn_token_kind kind = self->tokens.kind;
    if (kind != PGN_MOVE)
        return kind == PGN_OPEN || kind == PGN_CLOSE || kind == PGN_GLYPH || kind == PGN_SIGN ||
               kind == PGN_NULL_MOVE;
    const rk_rules *rules = self->expected ? self->expected : pgn_find_rules(self->owner, "", NULL);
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
            pgn_reader_consume(self);
        else if (is_prose(self))
            pgn_tokens_skip_line(&self->tokens);
        else
            return self->tokens.kind != PGN_END;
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
    rk_text_free(&self->notices);
    self->result = RK_ONGOING;
    self->bad = false;
}

static void notice_encoding(pgn_reader *self)
{
    const text_stream *stream = self->tokens.stream;
    const char *encoding = self->game.encoding = text_stream_second_encoding(stream);
    if (encoding && !self->told_encoding)
        PGN_NOTICE(self, 0, "{1} is not UTF-8, so it was read as {2}.", text_stream_name(stream),
                   encoding);
    self->told_encoding = encoding != NULL;
    if (text_stream_replaced(stream) > self->told_replaced)
        PGN_NOTICE(self, self->game.line, "Some bytes mean nothing in {1}, and show as {2}.",
                   encoding, "�");
}

static bool finish_game(pgn_reader *self)
{
    pgn_movetext *moves = &self->movetext;
    if (moves->bad_variations > 0)
        PGN_NOTICE(self, moves->first_fault_line, "{1} That variation is kept as a comment.",
                   moves->first_fault.detail);
    if (moves->bad_variations > 1)
        PGN_NOTICE(self, 0, "Other variations that are kept as comments: {1}.",
                   rk_number(moves->bad_variations - 1).text);
    if (self->forfeited && self->game.result == RK_ONGOING) {
        PGN_NOTICE(self, self->game.line,
                   "Both sides forfeited. The result 0-0 is kept as a comment.");
        if (!pgn_movetext_comment(moves, "0-0", &self->game.problem) ||
            !pgn_movetext_end(moves, &self->game.problem))
            return false;
    }
    return note_result(&self->game);
}

/* Is false where the text cannot be read. */
static bool read_moves(pgn_reader *self)
{
    pgn_tokens *token = &self->tokens;
    uint64_t first_line = token->line;
    if (!self->game.bad)
        pgn_tokens_keep(token);
    bool read = pgn_read_movetext(self) || !text_stream_failed(token->stream);
    if (read && token->keeping && !token->kept.failed)
        pgn_retry(self, first_line);
    token->keeping = false;
    return read;
}

static pgn_game *read_game(pgn_reader *self, bool wanted)
{
    pgn_game *next = &self->game;
    clear_game(next);
    pgn_tokens_lift_limits(&self->tokens, self->movetext.unlimited = false);
    next->bad =
        !pgn_movetext_begin(&self->movetext, &next->record) && !rk_out_of_memory(&next->problem);
    if (!find_game(self))
        return NULL;
    pgn_read_heading(self, wanted);
    if (!read_moves(self))
        return NULL;
    next->bad = next->bad || !finish_game(self);
    if (next->bad)
        rk_text_cut(&next->notices, 0);
    else
        notice_encoding(self);
    self->told_replaced = text_stream_replaced(self->tokens.stream);
    if (self->value.failed || self->tokens.text.failed || record_failed(&next->record))
        next->bad = !rk_out_of_memory(&next->problem);
    next->number++;
    return next;
}

void pgn_reader_expect(pgn_reader *self, const rk_rules *rules)
{
    self->expected = rules;
    self->movetext.forgiving = false;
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

const char *pgn_usual_encoding(const app *owner, const rk_voice *voice)
{
    const char *chosen = settings_text(&owner->settings, SETTING_ENCODING);
    if (strcmp(chosen, setting_specs[SETTING_ENCODING].fallback) != 0)
        return chosen;
    /* What is called Latin-1 is nearly always Windows' superset of it. */
    return voice && strcmp(voice->language, "ko") == 0 ? "cp949" : "windows-1252";
}

pgn_reader *pgn_reader_open(const app *owner, const rk_pgn_source *source, rk_problem *problem)
{
    const char *encoding =
        source->encoding ? source->encoding : pgn_usual_encoding(owner, rk_voice_of(problem));
    if (encoding == source->encoding && !encoding_check(encoding, "bad_request", problem))
        return NULL;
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
    text_stream_set_second_encoding(stream, encoding);
    self->owner = owner;
    self->movetext.forgiving = true;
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
