#include "seats/lua/book/moves.h"

#include "record/glyphs.h"

#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

#define WEIGHT_COMMAND "[%weight"

enum { GLYPH_MISTAKE = 2, GLYPH_BLUNDER = 4 };

static bool read_weight(const notes *written, float *weight, rk_problem *problem)
{
    const char *command = strstr(rk_text_get(&written->comment), WEIGHT_COMMAND);
    if (!command) {
        const glyph *sign = glyphs_find(rk_text_get(&written->glyphs), GLYPH_MOVE);
        bool bad = sign && (sign->number == GLYPH_MISTAKE || sign->number == GLYPH_BLUNDER);
        *weight = bad ? 0 : 1;
        return true;
    }
    char *end;
    const char *number = command + strlen(WEIGHT_COMMAND);
    *weight = strtof(number, &end);
    return (end > number && end[strspn(end, " ")] == ']' && *weight >= 0 &&
            *weight <= BOOK_MOST_WEIGHT) ||
           RK_FAIL(problem, "bad_pgn", "A weight is from 0 to {1}, and is written {2}.",
                   rk_number(BOOK_MOST_WEIGHT).text, "[%weight 2.5]");
}

static bool add_move(book_moves *self, const record *lines, node_id id, const rk_position *before,
                     rk_problem *problem)
{
    const rk_rules *rules = lines->line.rules;
    book_move added = {position_inspect(rules, before).key, record_node(lines, id)->move, 0};
    if (!read_weight(record_notes(lines, id), &added.weight, problem)) {
        char san[RK_MOVE_TEXT_SIZE];
        position_write_move(rules, before, added.move, RK_NOTATION_SAN, san);
        return RK_FAIL(problem, "bad_pgn", "{1}: {2}", san, problem->detail);
    }
    if (self->count == self->capacity) {
        size_t capacity = 2 * self->capacity + 32;
        book_move *items = realloc(self->items, capacity * sizeof *items);
        if (!items)
            return rk_out_of_memory(problem);
        self->items = items;
        self->capacity = capacity;
    }
    self->items[self->count++] = added;
    return true;
}

bool book_moves_add(book_moves *self, const record *lines, rk_problem *problem)
{
    rk_position before[BOOK_MOST_PLIES]; /* each move of the line at hand */
    before[0] = lines->line.start;
    uint32_t ply = 0;
    for (node_id id = record_node(lines, ROOT)->child; id != NO_NODE;) {
        if (!add_move(self, lines, id, &before[ply], problem))
            return false;
        const node *at = record_node(lines, id);
        if (at->child && ply + 1 < BOOK_MOST_PLIES) {
            before[ply + 1] = before[ply];
            position_advance(lines->line.rules, &before[++ply], at->move);
            id = at->child;
            continue;
        }
        for (; !at->sibling && ply > 0; ply--)
            at = record_node(lines, at->parent);
        id = at->sibling;
    }
    return true;
}

void book_moves_free(book_moves *self)
{
    free(self->items);
    *self = (book_moves){0};
}

void book_vote_open(book_vote *self, const game *played)
{
    *self = (book_vote){.key = position_inspect(played->rules, &played->position).key};
    self->count = played->rules->moves(played->rules, &played->position, self->legal);
}

void book_vote_count(book_vote *self, const book_moves *moves, double factor)
{
    self->book_size += moves->count;
    for (size_t at = 0; at < moves->count; at++) {
        const book_move *each = &moves->items[at];
        for (size_t i = 0; each->key == self->key && i < self->count; i++)
            if (self->legal[i] == each->move)
                self->weights[i] += factor * each->weight;
    }
}

rk_move book_vote_draw(const book_vote *self, uint64_t seed)
{
    double left = 0;
    for (size_t i = 0; i < self->count; i++)
        left += self->weights[i];
    left *= (double)(rk_random(&seed) >> 11) * 0x1p-53;
    rk_move drawn = RK_NO_MOVE;
    for (size_t i = 0; i < self->count && left >= 0; i++) {
        if (self->weights[i] > 0)
            drawn = self->legal[i];
        left -= self->weights[i];
    }
    return drawn;
}
