/* Finds where a game's movetext ends. */
#include "record/pgn/reader.h"

#include <rookery/support/words.h>

#include <string.h>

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
    return token->kind == PGN_END || pgn_is_tag(token->kind);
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
        pgn_reader_consume(self);
    return true;
}

/* 0-0 is castling, unless it is the last word of a game that both sides forfeited. Returns whether
 * it ended the game. */
static bool take_zeros(pgn_reader *self, outline *seen)
{
    pgn_tokens castling = {.kind = PGN_MOVE, .line = self->tokens.line, .word = self->tokens.word};
    pgn_tokens_advance(&self->tokens);
    seen->has_moves = true;
    if (is_past_game(&self->tokens, seen))
        return true;
    if (!self->game.bad && !pgn_movetext_take(&self->movetext, &castling, &self->game.problem))
        pgn_reader_blame(self, castling.line);
    return false;
}

bool pgn_read_movetext(pgn_reader *self)
{
    const pgn_tokens *token = &self->tokens;
    outline seen = {0};
    bool ended = false;
    while (!ended && !is_past_game(token, &seen)) {
        if (token->kind == PGN_RESULT) {
            ended = take_result(self, &seen);
            continue;
        }
        if (self->forfeited && seen.depth == 0 && token->kind == PGN_MOVE &&
            strcmp(token->word.text, "0-0") == 0) {
            ended = take_zeros(self, &seen);
            continue;
        }
        seen.has_moves |= token->kind == PGN_MOVE;
        if (token->kind == PGN_OPEN && seen.depth++ == 0)
            seen.open_line = token->line;
        if (token->kind == PGN_CLOSE && seen.depth > 0)
            seen.depth--;
        pgn_reader_consume(self);
    }
    if (seen.depth > 0 && !self->game.bad) {
        RK_FAIL(&self->game.problem, "bad_pgn", "The variation that begins here is never closed.");
        pgn_reader_blame(self, seen.open_line);
    }
    self->game.bad = self->game.bad || !pgn_movetext_end(&self->movetext, &self->game.problem);
    return ended;
}
