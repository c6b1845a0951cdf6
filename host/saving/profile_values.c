#include "saving/profile_values.h"

#include "base/report.h"
#include "saving/unsaved.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

/* A server's clients can name any number of profiles. */
enum { MOST_WAITING = 4096 };

/* A value on its way to the store. */
typedef struct change {
    unsaved_item waiting;
    app *owner;
    rk_text profile, name, value;
    const value_policy *policy;
} change;

void value_keep_first(rk_text *value, const char *stored)
{
    rk_text_cut(value, 0);
    rk_text_add(value, stored);
}

bool value_is_greater(app *owner, const char *profile, const char *offered, const char *stored)
{
    (void)owner, (void)profile;
    return strtoll(offered, NULL, 10) > strtoll(stored, NULL, 10);
}

static void add_value(void *context, const char *value)
{
    rk_text_add(context, value);
}

static bool get_stored(app *owner, const char *profile, const char *name, rk_text *value,
                       rk_problem *problem)
{
    return app_connect(owner, problem) &&
           owner->store->get_value(owner->connection, profile, name, add_value, value, problem) &&
           (!value->failed || rk_out_of_memory(problem));
}

static bool merge_with_stored(change *self, rk_problem *problem)
{
    rk_text stored = {0};
    bool read = get_stored(self->owner, rk_text_get(&self->profile), rk_text_get(&self->name),
                           &stored, problem);
    if (read && stored.length > 0)
        self->policy->merge(&self->value, stored.bytes);
    rk_text_free(&stored);
    return read && (!self->value.failed || rk_out_of_memory(problem));
}

static bool store(unsaved_item *item, rk_problem *problem)
{
    change *self = (change *)item;
    app *owner = self->owner;
    return app_connect(owner, problem) &&
           (!self->policy->merge || merge_with_stored(self, problem)) &&
           owner->store->set_value(owner->connection, rk_text_get(&self->profile),
                                   rk_text_get(&self->name), rk_text_get(&self->value), problem);
}

static bool give_up(unsaved_item *item, const rk_problem *cause)
{
    const change *self = (change *)item;
    if (!self->policy->say_lost)
        return false;
    rk_text words = {0};
    self->policy->say_lost(&words, rk_text_get(&self->name), cause);
    report_message(rk_text_get(&words));
    rk_text_free(&words);
    return true;
}

static void release(unsaved_item *item)
{
    change *self = (change *)item;
    rk_text_free(&self->profile);
    rk_text_free(&self->name);
    rk_text_free(&self->value);
    free(self);
}

static const unsaved_kind change_kind = {store, give_up, release};

/* The first of the profile's from `item` on, or NULL. */
static change *next_waiting(unsaved_item *item, const char *profile)
{
    while (item && (item->kind != &change_kind ||
                    strcmp(rk_text_get(&((change *)item)->profile), profile) != 0))
        item = item->next;
    return (change *)item;
}

static change *find_waiting(const app *owner, const char *profile, const char *name)
{
    change *each = next_waiting(owner->unsaved->first, profile);
    while (each && strcmp(rk_text_get(&each->name), name) != 0)
        each = next_waiting(each->waiting.next, profile);
    return each;
}

bool value_get(app *owner, const char *profile, const char *name, rk_text *value,
               rk_problem *problem)
{
    const change *waiting = find_waiting(owner, profile, name);
    if (!waiting)
        return get_stored(owner, profile, name, value, problem);
    rk_text_add(value, rk_text_get(&waiting->value));
    return !value->failed || rk_out_of_memory(problem);
}

/* Takes over the change. */
static bool store_or_wait(change *self, rk_problem *problem)
{
    app *owner = self->owner;
    change *outdated = find_waiting(owner, rk_text_get(&self->profile), rk_text_get(&self->name));
    rk_problem cause = {.voice = app_voice(owner)};
    bool stored = store(&self->waiting, &cause);
    bool waits = !stored && (outdated || owner->unsaved->count < MOST_WAITING);
    if (waits)
        unsaved_add(owner, &self->waiting, &cause);
    else
        release(&self->waiting);
    if (outdated) {
        unsaved_remove(owner, &outdated->waiting);
        release(&outdated->waiting);
    }
    return stored || waits || problem_pass_on(problem, &cause);
}

bool value_set(app *owner, const char *profile, const char *name, const char *value,
               const value_policy *policy, rk_problem *problem)
{
    if (!*profile) /* a guest's */
        return true;
    change *self = calloc(1, sizeof *self);
    if (!self)
        return rk_out_of_memory(problem);
    *self = (change){.waiting.kind = &change_kind, .owner = owner, .policy = policy};
    rk_text_add(&self->profile, profile);
    rk_text_add(&self->name, name);
    rk_text_add(&self->value, value);
    if (!self->profile.failed && !self->name.failed && !self->value.failed)
        return store_or_wait(self, problem);
    release(&self->waiting);
    return rk_out_of_memory(problem);
}

typedef struct listing {
    const app *owner;
    rk_named_value_visitor *visit;
    void *context;
} listing;

static void visit_unless_waiting(void *context, const char *profile, const char *name,
                                 const char *value)
{
    const listing *self = context;
    if (!find_waiting(self->owner, profile, name))
        self->visit(self->context, profile, name, value);
}

bool values_list(app *owner, const char *profile, const char *prefix, rk_named_value_visitor *visit,
                 void *context, rk_problem *problem)
{
    for (const change *each = next_waiting(owner->unsaved->first, profile); each;
         each = next_waiting(each->waiting.next, profile))
        if (strncmp(rk_text_get(&each->name), prefix, strlen(prefix)) == 0)
            visit(context, profile, rk_text_get(&each->name), rk_text_get(&each->value));
    return app_connect(owner, problem) &&
           owner->store->list_values(owner->connection, profile, prefix, visit_unless_waiting,
                                     &(listing){owner, visit, context}, problem);
}

const char *values_trouble(const app *owner, const char *profile)
{
    return next_waiting(owner->unsaved->first, profile) ? owner->unsaved->cause.detail : NULL;
}
