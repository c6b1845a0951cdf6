#include "modes/lesson_list.h"

#include "saving/people/assignments.h"

#include <rookery/support/lesson_id.h>
#include <rookery/support/nearest.h>
#include <rookery/support/words.h>

#include <string.h>
#include <strings.h>

typedef struct reading {
    lesson_list *list;
    const app *owner;
    const rk_voice *voice;
    const course *course;
    listed_lesson **end;
} reading;

static listed_lesson *entry_named(const lesson_list *self, const char *id)
{
    listed_lesson *each = self->first;
    while (each && strcasecmp(each->id, id) != 0)
        each = each->next;
    return each;
}

/* What is stored goes by the id as the lesson spells it. */
static listed_lesson *entry_of_value(const lesson_list *self, const char *id)
{
    listed_lesson *entry = entry_named(self, id);
    return entry && strcmp(entry->id, id) == 0 ? entry : NULL;
}

static listed_lesson *first_unfinished(listed_lesson *from)
{
    while (from && from->progress.finished)
        from = from->next;
    return from;
}

/* Of two tutors' lessons with one id, the first is kept. */
static void add_lesson(void *context, const rk_lesson_info *info)
{
    reading *self = context;
    arena *memory = &self->list->memory;
    listed_lesson *added =
        entry_named(self->list, info->id) ? NULL : arena_array(memory, 1, sizeof *added);
    if (!added)
        return;
    const rk_rules *rules = app_rules(self->owner, info->variant, NULL);
    const char *variant = arena_harmless(memory, info->variant);
    *added = (listed_lesson){
        .course = self->course,
        .id = arena_harmless(memory, info->id),
        .variant = variant,
        .variant_title = rules ? component_title(&rules->component, self->voice) : variant,
        .chapter = arena_harmless(memory, info->chapter),
        .title = arena_harmless(memory, info->title),
        .steps = info->step_count < RK_MAX_STEPS ? info->step_count : RK_MAX_STEPS,
    };
    *self->end = added;
    self->end = &added->next;
}

static void note_progress(void *list, const char *id, const progress *reached)
{
    listed_lesson *entry = entry_of_value(list, id);
    if (!entry)
        return;
    entry->progress = *reached;
    if (reached->step >= entry->steps) /* the lesson has been shortened */
        entry->progress.step = 0;
    entry->steps_done =
        reached->finished ? entry->steps : progress_count(reached, entry->steps, STEP_DONE);
}

static void note_wrong_tries(void *list, const char *id, uint32_t count)
{
    listed_lesson *entry = entry_of_value(list, id);
    if (entry)
        entry->wrong_tries = count;
}

static void add_progress(lesson_list *self, app *owner, const char *profile)
{
    for (listed_lesson *each = self->first; each; each = each->next) {
        each->progress = (progress){0};
        memset(each->progress.steps, STEP_OPEN, sizeof each->progress.steps);
        each->steps_done = each->wrong_tries = each->assigned = 0;
        each->up_next = false;
    }
    progress_each(owner, profile, (progress_visitor){note_progress, note_wrong_tries, self});
    assignment *each;
    assignments_read(owner, profile, &each, &self->memory, NULL);
    for (uint32_t place = 1; each; each = each->next, place++) {
        listed_lesson *entry = entry_of_value(self, each->task);
        if (entry)
            entry->assigned = place;
    }
}

bool lesson_is_skipped(const listed_lesson *lesson)
{
    return !lesson->progress.finished &&
           progress_count(&lesson->progress, lesson->steps, STEP_SKIPPED) > 0;
}

listed_lesson *lesson_list_due(const lesson_list *self, const listed_lesson *after)
{
    listed_lesson *found = NULL;
    for (listed_lesson *each = self->first; each; each = each->next)
        if (!each->progress.finished && each->assigned > (after ? after->assigned : 0) &&
            (!found || each->assigned < found->assigned))
            found = each;
    return found;
}

void lesson_list_follow(lesson_list *self, app *owner, const char *profile)
{
    if (!self->first)
        return;
    add_progress(self, owner, profile);
    rk_text next_id = {0};
    progress_read_next(owner, profile, &next_id, NULL);
    listed_lesson *next = lesson_list_due(self, NULL);
    if (!next)
        next = entry_named(self, rk_text_get(&next_id));
    if (!next)
        next = first_unfinished(self->first);
    (next ? next : self->first)->up_next = true;
    rk_text_free(&next_id);
}

bool lesson_list_read(lesson_list *self, app *owner, const char *profile, const rk_voice *voice,
                      rk_problem *problem)
{
    *self = (lesson_list){0};
    reading work = {self, owner, voice, .end = &self->first};
    if (!courses_first(owner, &work.course, problem))
        return false;
    for (; work.course; work.course = work.course->next)
        work.course->teacher->list(work.course->lessons, voice, add_lesson, &work);
    lesson_list_follow(self, owner,
                       profile ? profile : settings_text(&owner->settings, SETTING_PROFILE));
    return !self->memory.failed || rk_out_of_memory(problem);
}

void lesson_list_free(lesson_list *self)
{
    arena_free(&self->memory);
    self->first = NULL;
}

static bool refuse_id(lesson_list *self, const char *id, rk_problem *problem)
{
    size_t count = 0;
    for (const listed_lesson *each = self->first; each; each = each->next)
        count++;
    const char **known = arena_array(&self->memory, count + 1, sizeof *known);
    if (!known)
        return rk_out_of_memory(problem);
    count = 0;
    for (const listed_lesson *each = self->first; each; each = each->next)
        known[count++] = each->id;
    const char *nearest = rk_nearest(id, known);
    if (nearest)
        return RK_FAIL(problem, "not_found", "There is no lesson \"{1}\". Did you mean {2}?", id,
                       nearest);
    return RK_FAIL(problem, "not_found",
                   "There is no lesson \"{1}\". \"rookery learn --list\" lists them.", id);
}

/* An id may be spelt as its file is named. */
static const listed_lesson *entry_meant(const lesson_list *self, const char *typed)
{
    const listed_lesson *found = entry_named(self, typed);
    if (found)
        return found;
    rk_text id = {0};
    rk_text_add_as_id(&id, typed);
    found = entry_named(self, rk_text_get(&id));
    rk_text_free(&id);
    return found;
}

const listed_lesson *lesson_list_find(lesson_list *self, const char *id, rk_problem *problem)
{
    const listed_lesson *found = id ? entry_meant(self, id) : self->first;
    while (!id && found && !found->up_next)
        found = found->next;
    if (!found && id)
        refuse_id(self, id, problem);
    else if (!found)
        RK_FAIL(problem, "not_found", "No lessons are installed.");
    return found;
}

const listed_lesson *lesson_list_after(const lesson_list *self, const listed_lesson *entry)
{
    const listed_lesson *found = lesson_list_due(self, entry);
    if (!found)
        found = lesson_list_due(self, NULL);
    if (!found || found == entry)
        found = first_unfinished(entry->next);
    if (!found)
        found = first_unfinished(self->first);
    return found && found != entry ? found : entry->next;
}
