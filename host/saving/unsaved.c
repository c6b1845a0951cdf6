#include "saving/unsaved.h"

#include "base/app.h"
#include "base/report.h"

#include <rookery/support/words.h>

static void try_again(void *context)
{
    app *owner = context;
    unsaved_store(owner, NULL);
    if (owner->unsaved->first)
        events_start_timer(&owner->events, &owner->unsaved->retry, SAVE_RETRY_MILLISECONDS);
}

static unsaved_item **link_to(unsaved_queue *self, const unsaved_item *item)
{
    unsaved_item **link = &self->first;
    while (*link && *link != item)
        link = &(*link)->next;
    return link;
}

void unsaved_add(app *owner, unsaved_item *item, const rk_problem *cause)
{
    unsaved_queue *self = owner->unsaved;
    item->next = NULL;
    *link_to(self, NULL) = item;
    self->cause = *cause;
    if (self->count++ > 0)
        return;
    self->retry = (event_timer){.due = try_again, .context = owner};
    events_start_timer(&owner->events, &self->retry, SAVE_RETRY_MILLISECONDS);
    self->listener(owner);
}

void unsaved_remove(app *owner, const unsaved_item *item)
{
    unsaved_queue *self = owner->unsaved;
    *link_to(self, item) = item->next;
    if (--self->count > 0)
        return;
    events_stop_timer(&owner->events, &self->retry);
    self->listener(owner);
}

static void discard(app *owner, unsaved_item *item)
{
    unsaved_remove(owner, item);
    item->kind->release(item);
}

bool unsaved_store(app *owner, rk_problem *problem)
{
    unsaved_queue *self = owner->unsaved;
    for (unsaved_item *item = self->first, *next; item; item = next) {
        next = item->next;
        self->cause.voice = app_voice(owner);
        if (item->kind->store(item, &self->cause))
            discard(owner, item);
        else if (rk_problem_is(&self->cause, "store_unavailable"))
            return problem_pass_on(problem, &self->cause);
    }
    return true;
}

bool unsaved_close(app *owner)
{
    unsaved_queue *self = owner->unsaved;
    rk_problem damage = {.voice = app_voice(owner)};
    if (owner->connection && !owner->store->wind_up(owner->connection, &damage)) {
        report_problem(&damage, false);
        self->gave_up = true;
    }
    unsaved_store(owner, NULL);
    while (self->first) {
        self->gave_up |= self->first->kind->give_up(self->first, &self->cause);
        discard(owner, self->first);
    }
    return !self->gave_up;
}
