#include "modes/people/pupils.h"

#include "saving/people/profiles.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

#define ABSENT_VALUE "class/absent"

static int by_name(const void *one, const void *other)
{
    return strverscmp(((const pupil *)one)->name, ((const pupil *)other)->name);
}

pupil *class_find(const class_roll *self, const char *name, rk_problem *problem)
{
    pupil *found =
        bsearch(&(pupil){.name = name}, self->pupils, self->count, sizeof *found, by_name);
    if (!found)
        RK_FAIL(problem, "not_found", "There is no pupil \"{1}\".", name);
    return found;
}

static bool read_names(app *owner, class_roll *self, arena *memory, rk_problem *problem)
{
    known_profile *first;
    if (!members_read(owner, memory, &first, problem))
        return false;
    size_t most = 0;
    for (const known_profile *each = first; each; each = each->next)
        most++;
    self->pupils = arena_array(memory, most, sizeof *self->pupils);
    if (!self->pupils)
        return rk_out_of_memory(problem);
    const char *own = settings_text(&owner->settings, SETTING_PROFILE);
    for (const known_profile *each = first; each; each = each->next)
        if (strcmp(each->name, own) != 0)
            self->pupils[self->count++].name = each->name;
    qsort(self->pupils, self->count, sizeof *self->pupils, by_name);
    return true;
}

static void note_absent(void *context, const char *profile, const char *name, const char *value)
{
    (void)name, (void)value;
    pupil *found = class_find(context, profile, NULL);
    if (found)
        found->absent = true;
}

bool pupil_set_absent(app *owner, const char *name, bool absent, rk_problem *problem)
{
    return owner->store->set_value(owner->connection, name, ABSENT_VALUE, absent ? "yes" : NULL,
                                   problem);
}

bool round_entry_counts(app *owner, const round_entry *entry)
{
    return entry->score != SCORE_OPEN ||
           owner->store->revision(owner->connection, entry->id.text, &(int64_t){0}, NULL);
}

static bool is_later(const round_entry *entry, const round_entry *other)
{
    return !other || entry->at > other->at;
}

/* A bye is worth a win. */
static void count_entry(app *owner, pupil *self, const round_entry *entry)
{
    if (is_later(entry, self->latest))
        self->latest = entry;
    self->points += entry->score == SCORE_WIN ? 2 : entry->score == SCORE_DRAW;
    if (entry->side == PLAYS_NOBODY || !round_entry_counts(owner, entry))
        return;
    self->wins += entry->score == SCORE_WIN;
    self->whites += entry->side == PLAYS_WHITE ? 1 : -1;
    if (is_later(entry, self->played))
        self->played = entry;
}

static bool is_ahead(const pupil *one, const pupil *other)
{
    if (one->points != other->points)
        return one->points > other->points;
    return one->tie_break != other->tie_break ? one->tie_break > other->tie_break
                                              : one->wins > other->wins;
}

static void count_rounds(app *owner, const class_roll *self)
{
    for (const round_entry *each = self->rounds.first; each; each = each->next) {
        pupil *own = class_find(self, each->profile, NULL);
        if (own)
            count_entry(owner, own, each);
    }
    for (const round_entry *each = self->rounds.first; each; each = each->next) {
        bool played = each->opponent && each->score != SCORE_OPEN;
        pupil *own = played ? class_find(self, each->profile, NULL) : NULL;
        const pupil *other = own ? class_find(self, each->opponent->profile, NULL) : NULL;
        if (other)
            own->tie_break += other->points;
    }
    for (pupil *each = self->pupils; each < self->pupils + self->count; each++) {
        each->rank = 1;
        for (uint32_t i = 0; i < self->count; i++)
            each->rank += is_ahead(&self->pupils[i], each);
    }
}

bool class_read(app *owner, class_roll *read, arena *memory, rk_problem *problem)
{
    *read = (class_roll){0};
    if (!read_names(owner, read, memory, problem) ||
        !owner->store->list_values(owner->connection, NULL, ABSENT_VALUE, note_absent, read,
                                   problem) ||
        !rounds_read(owner, &read->rounds, memory, problem))
        return false;
    count_rounds(owner, read);
    return true;
}

static int by_rank(const void *one, const void *other)
{
    const pupil *first = *(const pupil *const *)one, *second = *(const pupil *const *)other;
    if (first->rank == second->rank)
        return by_name(first, second);
    return first->rank < second->rank ? -1 : 1;
}

const pupil **class_ranked(const class_roll *self, arena *memory)
{
    const pupil **ranked = arena_array(memory, self->count + 1, sizeof(const pupil *));
    if (!ranked)
        return NULL;
    for (uint32_t i = 0; i < self->count; i++)
        ranked[i] = &self->pupils[i];
    qsort(ranked, self->count, sizeof(const pupil *), by_rank);
    return ranked;
}
