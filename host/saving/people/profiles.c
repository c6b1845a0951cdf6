#include "saving/people/profiles.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <string.h>

typedef struct reading {
    arena *memory;
    known_profile *first;
} reading;

/* "Pupil 2" comes before "Pupil 10". The store gives falling names, so the place is near. */
static known_profile *find_or_add(reading *self, const char *name)
{
    known_profile **link = &self->first;
    while (*link && strverscmp((*link)->name, name) < 0)
        link = &(*link)->next;
    if (*link && strcmp((*link)->name, name) == 0)
        return *link;
    known_profile *fresh = arena_array(self->memory, 1, sizeof *fresh);
    if (!fresh)
        return NULL;
    *fresh = (known_profile){arena_text(self->memory, name), .next = *link};
    return *link = fresh;
}

static void note_games(void *context, const char *name, uint64_t games)
{
    known_profile *found = *name ? find_or_add(context, name) : NULL;
    if (found)
        found->games = games;
}

static void note_member(void *context, const char *profile, const char *name, const char *value)
{
    (void)name, (void)value;
    known_profile *found = find_or_add(context, profile);
    if (found)
        found->member = true;
}

bool members_read(app *owner, arena *memory, known_profile **first, rk_problem *problem)
{
    reading self = {memory, NULL};
    bool read = app_connect(owner, problem) &&
                owner->store->list_values(owner->connection, NULL, MEMBER_VALUE, note_member, &self,
                                          problem);
    note_member(&self, settings_text(&owner->settings, SETTING_PROFILE), NULL, NULL);
    *first = self.first;
    return read && (!memory->failed || rk_out_of_memory(problem));
}

bool profiles_read(app *owner, arena *memory, known_profile **first, rk_problem *problem)
{
    reading self = {memory, NULL};
    bool read = members_read(owner, memory, &self.first, problem) &&
                owner->store->list_profiles(owner->connection, note_games, &self, problem);
    *first = self.first;
    return read && (!memory->failed || rk_out_of_memory(problem));
}

const known_profile *profile_named(const known_profile *each, const char *name)
{
    while (each && strcmp(each->name, name) != 0)
        each = each->next;
    return each;
}

const known_profile *profile_find(app *owner, const char *name, arena *memory, rk_problem *problem)
{
    known_profile *all;
    if (!members_read(owner, memory, &all, problem) ||
        (!profile_named(all, name) && !profiles_read(owner, memory, &all, problem)))
        return NULL;
    const known_profile *found = profile_named(all, name);
    if (!found)
        RK_FAIL(problem, "not_found", "There is no profile \"{1}\".", name);
    return found;
}

const char *name_read(const char *typed, arena *memory, rk_problem *problem)
{
    const char *start = typed ? typed + strspn(typed, " \t") : "";
    size_t length = strlen(start);
    while (length > 0 && strchr(" \t\r\n", start[length - 1]))
        length--;
    char *name = arena_array(memory, length + 1, 1);
    if (!name) {
        rk_out_of_memory(problem);
        return NULL;
    }
    memcpy(name, start, length);
    size_t characters = 0;
    for (const char *rest = name; rk_utf8_next(&rest);)
        characters++;
    if (characters > 0 && characters <= MOST_NAME_CHARACTERS &&
        strcmp(arena_harmless(memory, name), name) == 0)
        return name;
    RK_FAIL(problem, "bad_request", "A name is one line of 1 to {1} characters.",
            rk_number(MOST_NAME_CHARACTERS).text);
    return NULL;
}

bool profile_enrol(app *owner, const char *name, rk_problem *problem)
{
    return app_connect(owner, problem) &&
           owner->store->set_value(owner->connection, name, MEMBER_VALUE, "yes", problem);
}
