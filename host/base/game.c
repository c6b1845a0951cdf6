#include "base/game.h"

#include <rookery/support/outcome.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

void game_init(game *self, const rk_rules *rules, const rk_position *start)
{
    *self = (game){.rules = rules, .start = *start, .position = *start};
}

void game_free(game *self)
{
    free(self->moves);
    free(self->keys);
    *self = (game){0};
}

static bool reserve(game *self, uint32_t plies)
{
    if (plies < self->capacity)
        return true;
    uint32_t capacity = plies + plies / 8 + 16;
    rk_move *moves = realloc(self->moves, capacity * sizeof *moves);
    if (!moves)
        return false;
    self->moves = moves;
    uint64_t *keys = realloc(self->keys, capacity * sizeof *keys);
    if (!keys)
        return false;
    self->keys = keys;
    self->capacity = capacity;
    return true;
}

bool game_copy(game *copy, const game *original)
{
    game_init(copy, original->rules, &original->start);
    if (original->ply == 0)
        return true;
    if (!reserve(copy, original->ply))
        return false;
    memcpy(copy->moves, original->moves, original->ply * sizeof *copy->moves);
    memcpy(copy->keys, original->keys, original->ply * sizeof *copy->keys);
    copy->ply = original->ply;
    copy->position = original->position;
    return true;
}

bool game_play(game *self, rk_move move, rk_problem *problem)
{
    if (self->ply == GAME_MAX_PLIES)
        return RK_FAIL(problem, "too_large", "A game can have at most {1} moves by each side.",
                       rk_number(GAME_MAX_PLIES / 2).text);
    if (!reserve(self, self->ply))
        return rk_out_of_memory(problem);

    self->keys[self->ply] = position_inspect(self->rules, &self->position).key;
    self->moves[self->ply++] = move;
    position_advance(self->rules, &self->position, move);
    return true;
}

bool game_begins_with(const game *self, const game *line)
{
    return self->ply >= line->ply &&
           (line->ply == 0 || memcmp(self->moves, line->moves, line->ply * sizeof(rk_move)) == 0);
}

void game_rewind(game *self, uint32_t ply)
{
    game_position_at(self, ply, &self->position);
    self->ply = ply;
}

void game_position_at(const game *self, uint32_t ply, rk_position *position)
{
    *position = self->start;
    for (uint32_t i = 0; i < ply; i++)
        position_advance(self->rules, position, self->moves[i]);
}

uint64_t game_key_at(const game *self, uint32_t ply)
{
    return ply < self->ply ? self->keys[ply] : position_inspect(self->rules, &self->position).key;
}

rk_side game_turn(const game *self)
{
    return position_inspect(self->rules, &self->position).turn;
}

rk_outcome game_outcome_at(const game *self, const rk_position *position, uint32_t ply)
{
    return rk_outcome_after(self->rules, position, self->keys, ply);
}

rk_outcome game_outcome(const game *self)
{
    return game_outcome_at(self, &self->position, self->ply);
}

rk_outcome game_outcome_after(const game *self, const rk_position *next)
{
    return game_outcome_at(self, next, self->ply + 1);
}

void position_advance(const rk_rules *rules, rk_position *position, rk_move move)
{
    rk_position before = *position;
    if (move == RK_NO_MOVE)
        position_pass(rules, position, NULL);
    else
        rules->play(rules, &before, move, position);
}

bool position_can_pass(const rk_rules *rules, const rk_position *position, rk_problem *problem)
{
    rk_position passed = *position;
    return position_pass(rules, &passed, problem);
}

void position_write_move(const rk_rules *rules, const rk_position *position, rk_move move,
                         rk_notation notation, char text[RK_MOVE_TEXT_SIZE])
{
    if (move == RK_NO_MOVE)
        rk_copy(text, RK_MOVE_TEXT_SIZE, notation == RK_NOTATION_UCI ? "0000" : "--");
    else
        rules->write_move(rules, position, move, notation, text);
}

bool position_pass(const rk_rules *rules, rk_position *position, rk_problem *problem)
{
    char fen[RK_FEN_SIZE];
    rules->write_fen(rules, position, fen);
    rk_text passed = {0};
    char *rest = fen;
    rk_position_info info = position_inspect(rules, position);
    rk_short_text number = rk_number(info.move_number + (info.turn == RK_BLACK));
    for (int index = 0; rest; index++) {
        const char *field = strsep(&rest, " ");
        if (index == 1)
            field = *field == 'w' ? "b" : "w";
        if (index == 3 && *field >= 'a')
            field = "-";
        if (index == 5)
            field = number.text;
        rk_text_printf(&passed, "%s%s", field, rest ? " " : "");
    }
    bool read = rules->read_fen(rules, rk_text_get(&passed), position, problem);
    rk_text_free(&passed);
    return read;
}

void position_title_move(const rk_rules *rules, const rk_position *position, rk_move move,
                         const rk_voice *voice, char text[RK_MOVE_TEXT_SIZE])
{
    if (move == RK_NO_MOVE)
        position_write_move(rules, position, move, RK_NOTATION_SAN, text);
    else
        rk_move_title(rules, position, move, voice, text);
}

rk_move position_find_pass(const rk_rules *rules, const rk_position *position)
{
    rk_move moves[RK_MAX_MOVES];
    for (size_t count = rules->moves(rules, position, moves); count-- > 0;)
        if (position_describe(rules, position, moves[count]).pass)
            return moves[count];
    return RK_NO_MOVE;
}

void position_write_line(rk_text *text, const rk_rules *rules, const rk_position *from,
                         const rk_move *moves, uint32_t count)
{
    rk_position position = *from;
    for (uint32_t i = 0; i < count; i++) {
        char uci[RK_MOVE_TEXT_SIZE];
        position_write_move(rules, &position, moves[i], RK_NOTATION_UCI, uci);
        rk_text_add(text, i > 0 ? " " : "");
        rk_text_add(text, uci);
        position_advance(rules, &position, moves[i]);
    }
}

rk_position_info position_inspect(const rk_rules *rules, const rk_position *position)
{
    rk_position_info info;
    rules->inspect(rules, position, &info);
    return info;
}

rk_move_info position_describe(const rk_rules *rules, const rk_position *position, rk_move move)
{
    rk_move_info info = {RK_NO_SQUARE, RK_NO_SQUARE, RK_NO_SQUARE, .choice = RK_NO_PIECE};
    if (move == RK_NO_MOVE)
        info.pass = true;
    else
        rules->describe(rules, position, move, &info);
    return info;
}

const char *side_name(rk_side side)
{
    return side == RK_WHITE ? "white" : "black";
}

const char *result_name(rk_result result)
{
    static const char *const names[] = {"*", "1-0", "0-1", "1/2-1/2"};
    return names[result];
}
