#include "saving/people/rounds.h"

#include "saving/people/assignments.h"
#include "saving/profile_values.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROUNDS = 9999 };

typedef struct entry_text {
    char text[sizeof ROUND_PREFIX + GAME_ID_SIZE];
} entry_text;

static entry_text name_of(const round_entry *entry)
{
    entry_text name;
    snprintf(name.text, sizeof name.text, ROUND_PREFIX "%s", entry->id.text);
    return name;
}

static bool parse(const char *value, round_entry *entry)
{
    char *rest;
    entry->at = strtoll(value, &rest, 10);
    int64_t round = strtoll(rest, &rest, 10);
    if (round < 1 || round > MOST_ROUNDS || strlen(rest) < strlen(" w 1"))
        return false;
    entry->round = (uint32_t)round;
    entry->side = rest[1];
    entry->score = rest[3];
    return true;
}

bool round_entry_write(app *owner, const round_entry *entry, rk_problem *problem)
{
    entry_text value;
    snprintf(value.text, sizeof value.text, "%" PRId64 " %u %c %c", entry->at, entry->round,
             entry->side, entry->score);
    return owner->store->set_value(owner->connection, entry->profile, name_of(entry).text,
                                   value.text, problem);
}

void round_entry_remove(app *owner, const round_entry *entry)
{
    owner->store->set_value(owner->connection, entry->profile, name_of(entry).text, NULL, NULL);
}

typedef struct reading {
    rounds *into;
    arena *memory;
    int64_t from;
} reading;

static void note_start(void *context, const char *profile, const char *name, const char *value)
{
    (void)profile, (void)name;
    reading *self = context;
    int64_t from = strtoll(value, NULL, 10);
    if (from > self->from)
        self->from = self->into->latest = from;
}

/* The store gives them by name, so the halves of a pairing come together. */
static void note_entry(void *context, const char *profile, const char *name, const char *value)
{
    const reading *self = context;
    rounds *all = self->into;
    round_entry read = {.next = all->first};
    if (!parse(value, &read) || read.at < self->from)
        return;
    round_entry *fresh = arena_array(self->memory, 1, sizeof *fresh);
    if (!fresh)
        return;
    rk_copy(read.id.text, sizeof read.id.text, name + strlen(ROUND_PREFIX));
    read.profile = arena_text(self->memory, profile);
    if (read.next && strcmp(read.next->id.text, read.id.text) == 0) {
        read.opponent = read.next;
        read.next->opponent = fresh;
    }
    *fresh = read;
    all->first = fresh;
    all->count = read.round > all->count ? read.round : all->count;
    all->latest = read.at > all->latest ? read.at : all->latest;
}

bool rounds_read(app *owner, rounds *read, arena *memory, rk_problem *problem)
{
    *read = (rounds){0};
    reading self = {read, memory, 0};
    const rk_store *store = owner->store;
    return app_connect(owner, problem) &&
           store->list_values(owner->connection, NULL, ROUNDS_FROM_VALUE, note_start, &self,
                              problem) &&
           store->list_values(owner->connection, NULL, ROUND_PREFIX, note_entry, &self, problem) &&
           (!memory->failed || rk_out_of_memory(problem));
}

bool round_note_result(app *owner, const game_file *file, const char *profile, rk_problem *problem)
{
    round_entry entry = {.profile = profile};
    rk_copy(entry.id.text, sizeof entry.id.text, file->id);
    rk_text value = {0};
    bool read = value_get(owner, profile, name_of(&entry).text, &value, problem);
    bool waits = read && parse(rk_text_get(&value), &entry) && entry.score == SCORE_OPEN;
    rk_text_free(&value);
    if (!waits)
        return read;
    rk_result result = record_outcome(&file->record).result;
    bool won = (result == RK_WHITE_WINS) == (entry.side == PLAYS_WHITE);
    entry.score = (char)(result == RK_DRAW ? SCORE_DRAW : won ? SCORE_WIN : SCORE_LOSS);
    return round_entry_write(owner, &entry, problem);
}

static bool write_start(app *owner, int64_t from, rk_problem *problem)
{
    return owner->store->set_value(owner->connection,
                                   settings_text(&owner->settings, SETTING_PROFILE),
                                   ROUNDS_FROM_VALUE, rk_number(from).text, problem);
}

bool rounds_start_over(app *owner, const rounds *past, rk_problem *problem)
{
    return write_start(owner, moment_after(past->latest), problem);
}

bool rounds_keep_start(app *owner, rk_problem *problem)
{
    reading self = {.into = &(rounds){0}};
    return owner->store->list_values(owner->connection, NULL, ROUNDS_FROM_VALUE, note_start, &self,
                                     problem) &&
           (!self.from || write_start(owner, self.from, problem));
}

bool round_is_further(app *owner, const char *profile, const char *offered, const char *stored)
{
    (void)owner, (void)profile;
    round_entry theirs, own;
    return parse(offered, &theirs) && theirs.score != SCORE_OPEN &&
           (!parse(stored, &own) || own.score == SCORE_OPEN);
}
