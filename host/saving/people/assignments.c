#include "saving/people/assignments.h"

#include "saving/profile_values.h"

#include <rookery/support/words.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define WITHDRAWN " withdrawn"

int64_t moment_after(int64_t last)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    int64_t moment = (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
    return moment > last || last == INT64_MAX ? moment : last + 1;
}

static bool stands(const char *value)
{
    return *value && !strstr(value, WITHDRAWN);
}

typedef struct reading {
    assignment *first;
    arena *memory;
} reading;

static void note_assignment(void *context, const char *profile, const char *name, const char *value)
{
    (void)profile;
    reading *self = context;
    assignment *fresh = stands(value) ? arena_array(self->memory, 1, sizeof *fresh) : NULL;
    if (!fresh)
        return;
    int64_t at = strtoll(value, NULL, 10);
    assignment **link = &self->first;
    while (*link && (*link)->at < at)
        link = &(*link)->next;
    *fresh = (assignment){arena_text(self->memory, name + strlen(ASSIGNED_PREFIX)), at, *link};
    *link = fresh;
}

bool assignments_read(app *owner, const char *profile, assignment **first, arena *memory,
                      rk_problem *problem)
{
    reading self = {NULL, memory};
    bool read = values_list(owner, profile, ASSIGNED_PREFIX, note_assignment, &self, problem);
    *first = self.first;
    return read && (!memory->failed || rk_out_of_memory(problem));
}

bool assignment_set(app *owner, const char *profile, const char *task, bool assigned,
                    rk_problem *problem)
{
    rk_text name = {0}, value = {0};
    rk_text_printf(&name, ASSIGNED_PREFIX "%s", task);
    bool done = value_get(owner, profile, rk_text_get(&name), &value, problem);
    if (done && stands(rk_text_get(&value)) != assigned) {
        int64_t at = moment_after(strtoll(rk_text_get(&value), NULL, 10));
        rk_text_cut(&value, 0);
        rk_text_printf(&value, "%" PRId64 "%s", at, assigned ? "" : WITHDRAWN);
        done = name.failed || value.failed
                   ? rk_out_of_memory(problem)
                   : owner->store->set_value(owner->connection, profile, name.bytes, value.bytes,
                                             problem);
    }
    rk_text_free(&name);
    rk_text_free(&value);
    return done;
}
