#include "saving/people/series.h"

#include <rookery/support/words.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

game_id series_first(const char *id)
{
    game_id first;
    snprintf(first.text, sizeof first.text, "%.*s", MADE_ID_LENGTH, id);
    return first;
}

game_id series_copy(const char *id)
{
    game_id copy;
    snprintf(copy.text, sizeof copy.text, "%.*sp", GAME_ID_SIZE - 2, id);
    return copy;
}

static game_id rematch_of(const char *id, uint32_t number)
{
    game_id rematch;
    snprintf(rematch.text, sizeof rematch.text, "%.*sr%u", MADE_ID_LENGTH, id, number);
    return rematch;
}

static bool is_stored(const app *owner, const char *id)
{
    return owner->store->revision(owner->connection, id, &(int64_t){0}, NULL);
}

/* A deleted game keeps its id for as long as the other player keeps the copy. */
bool series_next(const app *owner, const char *id, game_id *next)
{
    const char *rest = id + strnlen(id, MADE_ID_LENGTH);
    uint32_t number = *rest == 'r' ? (uint32_t)strtoul(rest + 1, NULL, 10) : 1;
    do {
        *next = rematch_of(id, ++number);
        if (is_stored(owner, next->text))
            return true;
    } while (is_stored(owner, series_copy(next->text).text));
    return false;
}

/* A store that cannot say may have it. */
static bool is_gone(const app *owner, const char *id)
{
    rk_problem cause = {0};
    return !owner->store->revision(owner->connection, id, &(int64_t){0}, &cause) &&
           rk_problem_is(&cause, "not_found");
}

/* Deleted games leave gaps among the ids, so it looks as far as any series is likely to go. */
bool series_remains(const app *owner, const char *first)
{
    enum { LONGEST_SERIES = 100 };
    bool gone = is_gone(owner, first);
    for (uint32_t number = 2; gone && number <= LONGEST_SERIES; number++)
        gone = is_gone(owner, rematch_of(first, number).text);
    return !gone;
}

typedef struct profile_reading {
    const char *name;
    arena *memory;
} profile_reading;

static void note_profile(void *context, const rk_stored_game *stored)
{
    profile_reading *self = context;
    self->name = arena_text(self->memory, stored->profile);
}

const char *series_profile(const app *owner, const char *id, arena *memory)
{
    profile_reading self = {NULL, memory};
    owner->store->load(owner->connection, id, note_profile, &self, NULL);
    return self.name;
}

const char *series_other_profile(const app *owner, const char *id, arena *memory)
{
    game_id other = series_copy(id);
    size_t length = strlen(id);
    if (length > MADE_ID_LENGTH && id[length - 1] == 'p')
        other.text[length - 1] = '\0';
    return series_profile(owner, other.text, memory);
}
