#include "saving/puzzles/mistakes.h"

#include "saving/profile_values.h"

#include <rookery/support/random.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <inttypes.h>
#include <string.h>

bool mistake_add(const puzzle_solver *solver, const puzzle_line *line, rk_move played,
                 rk_problem *problem)
{
    static const value_policy once = {value_keep_first, NULL};
    const rk_rules *rules = solver->rules;
    puzzle made;
    rk_text name = {0}, value = {0}, stored = {0};
    value.failed = !puzzle_write_line(&made, rules, line);
    position_write_move(rules, &line->position, played, RK_NOTATION_UCI, made.played);
    rk_text_printf(&value, "%s|%s|%s", made.fen, made.moves, made.played);
    uint32_t key = (uint32_t)rk_mix(position_inspect(rules, &line->position).key, 0);
    rk_text_printf(&name, MISTAKE_PREFIX "%s/my%08" PRIx32, rules->component.name, key);

    bool whole = !(name.failed || value.failed) || rk_out_of_memory(problem);
    bool known = whole && value_get(solver->owner, solver->profile, name.bytes, &stored, NULL) &&
                 stored.length > 0;
    bool added = whole && (known || value_set(solver->owner, solver->profile, name.bytes,
                                              value.bytes, &once, problem));
    rk_text_free(&name);
    rk_text_free(&value);
    rk_text_free(&stored);
    return added;
}

typedef struct listing {
    size_t prefix_length;
    puzzle_visitor *visit;
    void *context;
} listing;

static bool take_part(const char **value, char *part, size_t size)
{
    size_t length = strcspn(*value, "|");
    if (length == 0 || length >= size)
        return false;
    memcpy(part, *value, length);
    part[length] = '\0';
    *value += length + ((*value)[length] != '\0');
    return true;
}

/* A backup may bring any text. */
static void visit_value(void *context, const char *profile, const char *name, const char *value)
{
    (void)profile;
    const listing *self = context;
    puzzle read = {0};
    if (rk_copy(read.id, sizeof read.id, name + self->prefix_length) &&
        take_part(&value, read.fen, sizeof read.fen) &&
        take_part(&value, read.moves, sizeof read.moves) &&
        take_part(&value, read.played, sizeof read.played))
        self->visit(self->context, &read);
}

bool mistakes_each(const puzzle_solver *solver, puzzle_visitor *visit, void *context,
                   rk_problem *problem)
{
    rk_text prefix = {0};
    rk_text_printf(&prefix, MISTAKE_PREFIX "%s/", solver->rules->component.name);
    bool listed = prefix.failed
                      ? rk_out_of_memory(problem)
                      : values_list(solver->owner, solver->profile, prefix.bytes, visit_value,
                                    &(listing){prefix.length, visit, context}, problem);
    rk_text_free(&prefix);
    return listed;
}
