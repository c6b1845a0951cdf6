#include "saving/progress.h"

#include "base/report.h"
#include "saving/unsaved.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

/* A server's clients can name any number of profiles. */
enum { MOST_WAITING = 4096 };

uint32_t progress_count(const progress *self, uint32_t count, char letter)
{
    uint32_t found = 0;
    for (uint32_t i = 0; i < count && i < RK_MAX_STEPS; i++)
        found += self->steps[i] == letter;
    return found;
}

uint32_t progress_first_undone(const progress *self, uint32_t from, uint32_t count)
{
    while (from < count && from < RK_MAX_STEPS && self->steps[from] == STEP_DONE)
        from++;
    return from;
}

static void imply_steps(uint32_t step, char steps[RK_MAX_STEPS])
{
    for (uint32_t i = 0; i < RK_MAX_STEPS; i++)
        steps[i] = i < step ? STEP_DONE : STEP_OPEN;
}

/* Cuts up the value. */
static progress parse(char *value)
{
    progress read = {0};
    const char *letters = NULL;
    for (char *word; (word = strsep(&value, " ")) != NULL;) {
        const char *key = strsep(&word, "=");
        if (strcmp(key, "steps") == 0)
            letters = word;
        int64_t number;
        if (!word || !read_integer(word, 0, UINT32_MAX, &number))
            continue;
        if (strcmp(key, "step") == 0)
            read.step = (uint32_t)number;
        else if (strcmp(key, "finished") == 0)
            read.finished = number != 0;
    }
    imply_steps(letters ? 0 : read.step, read.steps);
    if (letters)
        memcpy(read.steps, letters, strnlen(letters, RK_MAX_STEPS));
    return read;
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

/* A value on its way to the store. */
typedef struct change {
    unsaved_item waiting;
    app *owner;
    rk_text profile, name, value;
    bool is_lesson;
    progress reached; /* in that lesson */
} change;

static void write_progress(change *self)
{
    rk_text_cut(&self->value, 0);
    const progress *reached = &self->reached;
    rk_text_printf(&self->value, "step=%u finished=%d", reached->step, reached->finished);
    char implied[RK_MAX_STEPS];
    imply_steps(reached->step, implied);
    if (reached->finished || memcmp(implied, reached->steps, RK_MAX_STEPS) == 0)
        return;
    int length = RK_MAX_STEPS;
    while (length > 0 && reached->steps[length - 1] == STEP_OPEN)
        length--;
    rk_text_printf(&self->value, " steps=%.*s", length, reached->steps);
}

/* The lesson may have been begun while the store could not say what had been done of it, or be
 * open on two boards. */
static bool keep_done(change *self, rk_problem *problem)
{
    rk_text stored = {0};
    bool read = get_stored(self->owner, rk_text_get(&self->profile), rk_text_get(&self->name),
                           &stored, problem);
    progress before = parse(stored.bytes);
    self->reached.finished |= before.finished;
    for (size_t i = 0; i < RK_MAX_STEPS; i++)
        if (before.steps[i] == STEP_DONE)
            self->reached.steps[i] = STEP_DONE;
    write_progress(self);
    rk_text_free(&stored);
    return read;
}

static bool store(unsaved_item *item, rk_problem *problem)
{
    change *self = (change *)item;
    app *owner = self->owner;
    return app_connect(owner, problem) && (!self->is_lesson || keep_done(self, problem)) &&
           owner->store->set_value(owner->connection, rk_text_get(&self->profile),
                                   rk_text_get(&self->name), rk_text_get(&self->value), problem);
}

static bool give_up(unsaved_item *item, const rk_problem *cause)
{
    const change *self = (change *)item;
    if (!self->is_lesson)
        return false;
    rk_text words = {0};
    RK_SAY(&words, cause->voice, "Your progress in the lesson {1} could not be saved. {2}",
           rk_text_get(&self->name) + strlen(PROGRESS_LESSON_PREFIX), cause->detail);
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

/* A NULL name is any. */
static change *find_waiting(const app *owner, const char *profile, const char *name)
{
    for (unsaved_item *item = owner->unsaved->first; item; item = item->next) {
        change *each = item->kind == &change_kind ? (change *)item : NULL;
        if (each && strcmp(rk_text_get(&each->profile), profile) == 0 &&
            (!name || strcmp(rk_text_get(&each->name), name) == 0))
            return each;
    }
    return NULL;
}

static bool get(app *owner, const char *profile, const char *name, rk_text *value,
                rk_problem *problem)
{
    const change *waiting = find_waiting(owner, profile, name);
    if (!waiting)
        return get_stored(owner, profile, name, value, problem);
    rk_text_add(value, rk_text_get(&waiting->value));
    return !value->failed || rk_out_of_memory(problem);
}

static change *change_new(app *owner, const char *profile)
{
    change *self = calloc(1, sizeof *self);
    if (self) {
        *self = (change){.waiting.kind = &change_kind, .owner = owner};
        rk_text_add(&self->profile, profile);
    }
    return self;
}

/* Takes over the change. */
static bool set(change *self, rk_problem *problem)
{
    app *owner = self->owner;
    if (self->profile.failed || self->name.failed || self->value.failed) {
        release(&self->waiting);
        return rk_out_of_memory(problem);
    }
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

bool progress_read(app *owner, const char *profile, const char *id, progress *read,
                   rk_problem *problem)
{
    rk_text name = {0};
    rk_text value = {0};
    rk_text_printf(&name, PROGRESS_LESSON_PREFIX "%s", id);
    bool known =
        name.failed ? rk_out_of_memory(problem) : get(owner, profile, name.bytes, &value, problem);
    *read = parse(value.bytes);
    rk_text_free(&name);
    rk_text_free(&value);
    return known;
}

bool progress_write(app *owner, const char *profile, const char *id, progress reached,
                    rk_problem *problem)
{
    change *self = change_new(owner, profile);
    if (!self)
        return rk_out_of_memory(problem);
    rk_text_printf(&self->name, PROGRESS_LESSON_PREFIX "%s", id);
    self->is_lesson = true;
    self->reached = reached;
    write_progress(self);
    return set(self, problem);
}

bool progress_read_next(app *owner, const char *profile, rk_text *id, rk_problem *problem)
{
    return get(owner, profile, PROGRESS_NEXT_NAME, id, problem);
}

bool progress_write_next(app *owner, const char *profile, const char *id, rk_problem *problem)
{
    change *self = change_new(owner, profile);
    if (!self)
        return rk_out_of_memory(problem);
    rk_text_add(&self->name, PROGRESS_NEXT_NAME);
    rk_text_add(&self->value, id);
    return set(self, problem);
}

static progress parse_copy(const char *value)
{
    char *copy = strdup(value);
    progress read = parse(copy);
    free(copy);
    return read;
}

bool progress_is_further(app *owner, const char *profile, const char *offered, const char *stored)
{
    (void)owner;
    (void)profile;
    progress theirs = parse_copy(offered), own = parse_copy(stored);
    if (theirs.finished != own.finished)
        return theirs.finished;
    uint32_t done = progress_count(&theirs, RK_MAX_STEPS, STEP_DONE);
    uint32_t own_done = progress_count(&own, RK_MAX_STEPS, STEP_DONE);
    return done != own_done ? done > own_done : theirs.step > own.step;
}

/* The course stays with a lesson until that is finished, and never goes back to one that is. */
bool progress_next_is_further(app *owner, const char *profile, const char *offered,
                              const char *stored)
{
    progress theirs, own;
    return progress_read(owner, profile, offered, &theirs, NULL) &&
           progress_read(owner, profile, stored, &own, NULL) && own.finished && !theirs.finished;
}

const char *progress_trouble(const app *owner, const char *profile)
{
    return find_waiting(owner, profile, NULL) ? owner->unsaved->cause.detail : NULL;
}
