/* Other readings of a game that English letters and the rules of chess do not read cleanly. */
#include "record/pgn/reader.h"
#include "record/pgn/start.h"

#include <rookery/support/words.h>

#include <stdio.h>
#include <stdlib.h>

static void begin_like(pgn_reader *trial, const pgn_reader *self, const rk_rules *rules,
                       const rk_position *start)
{
    trial->forfeited = self->forfeited;
    trial->game.problem.voice = self->game.problem.voice;
    trial->movetext.forgiving = self->movetext.forgiving;
    trial->movetext.unlimited = self->movetext.unlimited;
    record *kept = &trial->game.record;
    rk_text_add(&kept->tags, rk_text_get(&self->game.record.tags));
    record_set_out(kept, rules, start);
    notes *preface = self->preface_bytes ? record_edit_notes(kept, ROOT) : NULL;
    if (preface)
        rk_text_add_bytes(&preface->comment, record_notes(&self->game.record, ROOT)->comment.bytes,
                          self->preface_bytes);
    trial->game.bad =
        (self->preface_bytes && !preface) || !pgn_movetext_begin(&trial->movetext, kept);
}

/* A reader that has read the kept movetext that way, or NULL if its main line does not fit. */
static pgn_reader *try_reading(const pgn_reader *self, const rk_rules *rules,
                               const rk_position *start, const piece_letters *letters)
{
    const rk_text *text = &self->tokens.kept;
    pgn_reader *trial = calloc(1, sizeof *trial);
    text_stream *stream =
        trial ? text_stream_open_bytes(text->bytes, text->length, "", "", NULL) : NULL;
    if (!stream) {
        free(trial);
        return NULL;
    }
    pgn_tokens_open(&trial->tokens, stream, NULL);
    begin_like(trial, self, rules, start);
    trial->movetext.letters = letters;
    pgn_read_movetext(trial);
    /* Without a letter that English lacks, it is an English game with a slip in it. */
    if (!trial->game.bad && !text_stream_failed(stream) && (!letters || trial->movetext.foreign))
        return trial;
    pgn_reader_close(trial);
    return NULL;
}

static void adopt(pgn_reader *self, pgn_reader *trial, uint64_t first_line)
{
    record_free(&self->game.record);
    self->game.record = trial->game.record;
    self->game.bad = false;
    trial->game.record = (record){0};

    pgn_movetext unused = self->movetext;
    self->movetext = trial->movetext;
    trial->movetext = unused;
    self->movetext.into = &self->game.record;
    self->movetext.letters = NULL;
    self->movetext.first_fault_line += first_line - 1;
}

static bool have_same_moves(const record *a, const record *b)
{
    bool same = a->count == b->count;
    for (node_id id = 0; same && id < a->count; id++)
        same = a->nodes[id].move == b->nodes[id].move;
    return same;
}

/* The reading that leaves the fewest variations unplayed. `rival` is set to the letters of one that
 * does as well with other moves. */
static pgn_reader *best_national_reading(const pgn_reader *self, const piece_letters **rival)
{
    const game *line = &self->game.record.line;
    pgn_reader *best = NULL;
    for (const piece_letters *each = national_letters; each->of[0]; each++) {
        pgn_reader *trial = try_reading(self, line->rules, &line->start, each);
        if (!trial)
            continue;
        if (!best || trial->movetext.bad_variations < best->movetext.bad_variations) {
            pgn_reader_close(best);
            best = trial;
            *rival = NULL;
            continue;
        }
        if (trial->movetext.bad_variations == best->movetext.bad_variations &&
            !have_same_moves(&trial->game.record, &best->game.record))
            *rival = each;
        pgn_reader_close(trial);
    }
    return best;
}

typedef struct spelled_letters {
    char text[32];
} spelled_letters;

static spelled_letters spell_letters(const piece_letters *letters)
{
    spelled_letters all;
    snprintf(all.text, sizeof all.text, "%s %s %s %s %s", letters->of[0], letters->of[1],
             letters->of[2], letters->of[3], letters->of[4]);
    return all;
}

static void retry_in_other_letters(pgn_reader *self, uint64_t first_line)
{
    const piece_letters *rival = NULL;
    pgn_reader *best = best_national_reading(self, &rival);
    if (!best)
        return;
    spelled_letters letters = spell_letters(best->movetext.letters);
    uint32_t unplayed = best->movetext.bad_variations;
    bool better = self->game.bad || unplayed < self->movetext.bad_variations ||
                  (unplayed == self->movetext.bad_variations && self->movetext.lenient);
    if (better && !rival) {
        adopt(self, best, first_line);
        PGN_NOTICE(self, first_line, "The letters {1} were read as {2}.", letters.text,
                   "K Q R B N");
    } else if (better && (self->game.bad || self->movetext.lenient)) {
        RK_FAIL(&self->game.problem, "bad_pgn",
                "The pieces could be {1} or {2}, which give different moves. Write them as {3}.",
                letters.text, spell_letters(rival).text, "K Q R B N");
        pgn_reader_blame(self, first_line);
    }
    pgn_reader_close(best);
}

static void retry_as_shuffled(pgn_reader *self, uint64_t first_line)
{
    rk_position start;
    if (!position_from_fen(self->shuffled, pgn_reader_tag(self, "FEN"), &start, NULL))
        return;
    pgn_reader *trial = try_reading(self, self->shuffled, &start, NULL);
    if (!trial)
        return;
    adopt(self, trial, first_line);
    pgn_notice_shuffled(self);
    pgn_reader_close(trial);
}

void pgn_retry(pgn_reader *self, uint64_t first_line)
{
    if (self->game.bad && self->shuffled)
        retry_as_shuffled(self, first_line);
    bool clean = !self->game.bad && !self->movetext.lenient && self->movetext.bad_variations == 0;
    if (!clean && pgn_has_chess_pieces(self->game.record.line.rules))
        retry_in_other_letters(self, first_line);
}
