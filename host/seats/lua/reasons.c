#include "seats/lua/reasons.h"

#include <rookery/support/utf8.h>

#include <string.h>

void lines_seen_note(lines_seen *self, const rk_line *const *lines, uint32_t count)
{
    self->count = count < MOST_LINES_SEEN ? count : MOST_LINES_SEEN;
    for (uint32_t i = 0; i < self->count; i++) {
        reason_line *noted = &self->of[i];
        noted->score = lines[i]->score;
        noted->length = lines[i]->length < REASON_PLIES ? lines[i]->length : REASON_PLIES;
        memcpy(noted->moves, lines[i]->moves, noted->length * sizeof *noted->moves);
    }
}

void reasons_add_prints(reasons *self, const rk_text *log)
{
    static const char more[] = "…\n";
    size_t used = strlen(self->prints);
    size_t room = sizeof self->prints - used;
    if (room > sizeof more && !rk_copy(self->prints + used, room - strlen(more), rk_text_get(log)))
        memcpy(strchr(self->prints, '\0'), more, sizeof more);
}

const reason_line *reasons_line_of(const reasons *self, rk_move move)
{
    for (uint32_t i = 0; i < self->line_count; i++)
        if (self->lines[i].moves[0] == move)
            return &self->lines[i];
    return NULL;
}

void reasons_finish(reasons *self, const lines_seen *seen, const game *played, rk_move move,
                    const rk_search *search, const float *weights)
{
    for (uint32_t i = 0; i < seen->count; i++) {
        if (self->line_count < MOST_REASON_LINES)
            self->lines[self->line_count++] = seen->of[i];
        else if (seen->of[i].moves[0] == move)
            self->lines[MOST_REASON_LINES - 1] = seen->of[i];
    }
    const rk_rules *rules = played->rules;
    const reason_line *line = reasons_line_of(self, move);
    rk_position end = played->position;
    position_advance(rules, &end, move);
    for (uint32_t ply = 1; line && ply < line->length; ply++)
        position_advance(rules, &end, line->moves[ply]);
    search->evaluate(search, rules, &end, weights, self->terms);
    if (position_inspect(rules, &end).turn != game_turn(played))
        for (size_t term = 0; term < RK_MAX_TERMS; term++)
            self->terms[term] = -self->terms[term];
}
