#include "lessons/progress.h"

#include <rookery/support/words.h>

#include <string.h>

#define LESSON_NAME "lesson/%s"
#define NEXT_NAME "course/next"

static void add_value(void *context, const char *value)
{
    rk_text_add(context, value);
}

static bool get(app *owner, const char *profile, const char *name, rk_text *value,
                rk_problem *problem)
{
    return app_connect(owner, problem) &&
           owner->store->get_value(owner->connection, profile, name, add_value, value, problem) &&
           (!value->failed || rk_out_of_memory(problem));
}

static bool set(app *owner, const char *profile, const char *name, const char *value,
                rk_problem *problem)
{
    return app_connect(owner, problem) &&
           owner->store->set_value(owner->connection, profile, name, value, problem);
}

/* Cuts up the value. */
static progress parse(char *value)
{
    progress read = {0};
    for (char *word; (word = strsep(&value, " ")) != NULL;) {
        const char *key = strsep(&word, "=");
        int64_t number;
        if (!word || !read_integer(word, 0, UINT32_MAX, &number))
            continue;
        if (strcmp(key, "step") == 0)
            read.step = (uint32_t)number;
        else if (strcmp(key, "finished") == 0)
            read.finished = number != 0;
    }
    return read;
}

bool progress_read(app *owner, const char *profile, const char *id, progress *read,
                   rk_problem *problem)
{
    rk_text name = {0};
    rk_text value = {0};
    rk_text_printf(&name, LESSON_NAME, id);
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
    rk_text name = {0};
    rk_text value = {0};
    rk_text_printf(&name, LESSON_NAME, id);
    rk_text_printf(&value, "step=%u finished=%d", reached.step, reached.finished);
    bool written = name.failed || value.failed
                       ? rk_out_of_memory(problem)
                       : set(owner, profile, name.bytes, value.bytes, problem);
    rk_text_free(&name);
    rk_text_free(&value);
    return written;
}

bool progress_read_next(app *owner, const char *profile, rk_text *id, rk_problem *problem)
{
    return get(owner, profile, NEXT_NAME, id, problem);
}

bool progress_write_next(app *owner, const char *profile, const char *id, rk_problem *problem)
{
    return set(owner, profile, NEXT_NAME, id, problem);
}
