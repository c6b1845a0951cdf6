#include "saving/progress.h"

#include "saving/profile_values.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_WRONG_TRIES = 999999 };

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

static progress parse_copy(const char *value)
{
    char *copy = strdup(value);
    progress read = parse(copy);
    free(copy);
    return read;
}

static void write_progress(rk_text *value, const progress *reached)
{
    rk_text_printf(value, "step=%u finished=%d", reached->step, reached->finished);
    char implied[RK_MAX_STEPS];
    imply_steps(reached->step, implied);
    if (reached->finished || memcmp(implied, reached->steps, RK_MAX_STEPS) == 0)
        return;
    int length = RK_MAX_STEPS;
    while (length > 0 && reached->steps[length - 1] == STEP_OPEN)
        length--;
    rk_text_printf(value, " steps=%.*s", length, reached->steps);
}

/* The lesson may have been begun while the store could not say what had been done of it, or be
 * open on two boards. */
static void keep_done(rk_text *value, const char *stored)
{
    progress reached = parse_copy(rk_text_get(value)), before = parse_copy(stored);
    reached.finished |= before.finished;
    for (size_t i = 0; i < RK_MAX_STEPS; i++)
        if (before.steps[i] == STEP_DONE)
            reached.steps[i] = STEP_DONE;
    rk_text_cut(value, 0);
    write_progress(value, &reached);
}

static void say_lost(rk_text *words, const char *name, const rk_problem *cause)
{
    RK_SAY(words, cause->voice, "Your progress in the lesson {1} could not be saved. {2}",
           name + strlen(PROGRESS_LESSON_PREFIX), cause->detail);
}

static bool progress_read(app *owner, const char *profile, const char *id, progress *read,
                          rk_problem *problem)
{
    rk_text name = {0};
    rk_text value = {0};
    rk_text_printf(&name, PROGRESS_LESSON_PREFIX "%s", id);
    bool known = name.failed ? rk_out_of_memory(problem)
                             : value_get(owner, profile, name.bytes, &value, problem);
    *read = parse(value.bytes);
    rk_text_free(&name);
    rk_text_free(&value);
    return known;
}

bool progress_write(app *owner, const char *profile, const char *id, progress reached,
                    rk_problem *problem)
{
    static const value_policy of_lesson = {keep_done, say_lost};
    rk_text name = {0};
    rk_text value = {0};
    rk_text_printf(&name, PROGRESS_LESSON_PREFIX "%s", id);
    write_progress(&value, &reached);
    bool set = name.failed || value.failed
                   ? rk_out_of_memory(problem)
                   : value_set(owner, profile, name.bytes, value.bytes, &of_lesson, problem);
    rk_text_free(&name);
    rk_text_free(&value);
    return set;
}

static uint32_t read_tries(const char *value)
{
    int64_t count;
    return read_integer(value, 0, MOST_WRONG_TRIES, &count) ? (uint32_t)count : 0;
}

static void keep_more_tries(rk_text *value, const char *stored)
{
    if (read_tries(stored) > read_tries(rk_text_get(value)))
        value_keep_first(value, stored);
}

void progress_count_wrong_try(app *owner, const char *profile, const char *id)
{
    static const value_policy of_tries = {.merge = keep_more_tries};
    rk_text name = {0};
    rk_text value = {0};
    rk_text_printf(&name, PROGRESS_TRIES_PREFIX "%s", id);
    if (!name.failed && value_get(owner, profile, name.bytes, &value, NULL))
        value_set(owner, profile, name.bytes, rk_number(read_tries(rk_text_get(&value)) + 1).text,
                  &of_tries, NULL);
    rk_text_free(&name);
    rk_text_free(&value);
}

static void visit_lesson(void *context, const char *profile, const char *name, const char *value)
{
    (void)profile;
    const progress_visitor *visitor = context;
    progress reached = parse_copy(value);
    visitor->reached(visitor->context, name + strlen(PROGRESS_LESSON_PREFIX), &reached);
}

static void visit_tries(void *context, const char *profile, const char *name, const char *value)
{
    (void)profile;
    const progress_visitor *visitor = context;
    visitor->wrong_tries(visitor->context, name + strlen(PROGRESS_TRIES_PREFIX), read_tries(value));
}

void progress_each(app *owner, const char *profile, progress_visitor visitor)
{
    values_list(owner, profile, PROGRESS_LESSON_PREFIX, visit_lesson, &visitor, NULL);
    values_list(owner, profile, PROGRESS_TRIES_PREFIX, visit_tries, &visitor, NULL);
}

bool progress_read_next(app *owner, const char *profile, rk_text *id, rk_problem *problem)
{
    return value_get(owner, profile, PROGRESS_NEXT_NAME, id, problem);
}

bool progress_write_next(app *owner, const char *profile, const char *id, rk_problem *problem)
{
    static const value_policy latest_wins = {0};
    return value_set(owner, profile, PROGRESS_NEXT_NAME, id, &latest_wins, problem);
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
