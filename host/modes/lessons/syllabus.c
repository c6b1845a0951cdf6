#include "modes/lessons/syllabus.h"

#include <rookery/support/json.h>
#include <rookery/support/nearest.h>
#include <rookery/support/words.h>

#include <string.h>
#include <strings.h>

typedef struct reading {
    syllabus *list;
    const app *owner;
    const rk_voice *voice;
    const course *course;
    syllabus_entry **end;
} reading;

static syllabus_entry *entry_named(const syllabus *self, const char *id)
{
    syllabus_entry *each = self->first;
    while (each && strcasecmp(each->summary.id, id) != 0)
        each = each->next;
    return each;
}

static syllabus_entry *first_unfinished(syllabus_entry *from)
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
    syllabus_entry *added =
        entry_named(self->list, info->id) ? NULL : arena_array(memory, 1, sizeof *added);
    if (!added)
        return;
    const rk_rules *rules = app_rules(self->owner, info->variant, NULL);
    const char *variant = arena_harmless(memory, info->variant);
    added->course = self->course;
    added->summary = (rk_lesson_summary){
        .size = sizeof added->summary,
        .id = arena_harmless(memory, info->id),
        .variant = variant,
        .variant_title = rules ? component_title(&rules->component, self->voice) : variant,
        .chapter = arena_harmless(memory, info->chapter),
        .title = arena_harmless(memory, info->title),
        .steps = info->step_count,
    };
    *self->end = added;
    self->end = &added->next;
}

static void add_progress(syllabus *self, app *owner, const char *profile)
{
    rk_text next_id = {0};
    progress_read_next(owner, profile, &next_id, NULL);
    for (syllabus_entry *each = self->first; each; each = each->next) {
        rk_lesson_summary *summary = &each->summary;
        progress_read(owner, profile, summary->id, &each->progress, NULL);
        if (each->progress.step >= summary->steps) /* the lesson has been shortened */
            each->progress.step = 0;
        summary->finished = each->progress.finished;
        summary->steps_done = summary->finished ? summary->steps : each->progress.step;
    }
    syllabus_entry *next = entry_named(self, rk_text_get(&next_id));
    if (!next)
        next = first_unfinished(self->first);
    (next ? next : self->first)->summary.next = true;
    rk_text_free(&next_id);
}

bool syllabus_read(syllabus *self, app *owner, const char *profile, const rk_voice *voice,
                   rk_problem *problem)
{
    *self = (syllabus){0};
    reading work = {self, owner, voice, .end = &self->first};
    if (!school_courses(owner, &work.course, problem))
        return false;
    for (; work.course; work.course = work.course->next)
        work.course->teacher->list(work.course->lessons, voice, add_lesson, &work);
    if (self->first)
        add_progress(self, owner,
                     profile ? profile : settings_text(&owner->settings, SETTING_PROFILE));
    return !self->memory.failed || rk_out_of_memory(problem);
}

void syllabus_free(syllabus *self)
{
    arena_free(&self->memory);
    self->first = NULL;
}

static bool refuse_id(syllabus *self, const char *id, rk_problem *problem)
{
    size_t count = 0;
    for (const syllabus_entry *each = self->first; each; each = each->next)
        count++;
    const char **known = arena_array(&self->memory, count + 1, sizeof *known);
    if (!known)
        return rk_out_of_memory(problem);
    count = 0;
    for (const syllabus_entry *each = self->first; each; each = each->next)
        known[count++] = each->summary.id;
    const char *nearest = rk_nearest(id, known);
    if (nearest)
        return RK_FAIL(problem, "not_found", "There is no lesson \"{1}\". Did you mean {2}?", id,
                       nearest);
    return RK_FAIL(problem, "not_found",
                   "There is no lesson \"{1}\". \"rookery learn --list\" lists them.", id);
}

const syllabus_entry *syllabus_find(syllabus *self, const char *id, rk_problem *problem)
{
    const syllabus_entry *found = id ? entry_named(self, id) : self->first;
    while (!id && found && !found->summary.next)
        found = found->next;
    if (!found && id)
        refuse_id(self, id, problem);
    else if (!found)
        RK_FAIL(problem, "not_found", "No lessons are installed.");
    return found;
}

const syllabus_entry *syllabus_after(const syllabus *self, const syllabus_entry *entry)
{
    const syllabus_entry *found = first_unfinished(entry->next);
    if (!found)
        found = first_unfinished(self->first);
    return found && found != entry ? found : entry->next;
}

bool lessons_each(app *owner, const char *profile, const rk_voice *voice,
                  rk_lesson_summary_visitor *visit, void *context, rk_problem *problem)
{
    syllabus list;
    bool read = syllabus_read(&list, owner, profile, voice, problem);
    for (const syllabus_entry *each = list.first; read && each; each = each->next)
        visit(context, &each->summary);
    syllabus_free(&list);
    return read;
}

void lesson_summary_write_json(rk_text *json, const rk_lesson_summary *lesson)
{
    rk_json_begin_object(json, NULL);
    rk_json_string(json, "id", lesson->id);
    rk_json_string(json, "title", lesson->title);
    rk_json_string(json, "variant", lesson->variant);
    rk_json_string(json, "variant_title", lesson->variant_title);
    rk_json_string(json, "chapter", lesson->chapter);
    rk_json_integer(json, "steps", lesson->steps);
    rk_json_integer(json, "steps_done", lesson->steps_done);
    rk_json_boolean(json, "finished", lesson->finished);
    rk_json_boolean(json, "next", lesson->next);
    rk_json_end_object(json);
}
