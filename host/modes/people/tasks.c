#include "modes/people/tasks.h"

#include "modes/lesson.h"
#include "modes/puzzles/training.h"
#include "saving/people/assignments.h"
#include "saving/puzzles/choice.h"

#include <rookery/support/words.h>

#include <string.h>

/* Those that stand in place of a theme, but for all of them, are no tasks. */
static bool is_theme(const char *name)
{
    return strcmp(name, THEME_DUE) != 0 && strcmp(name, THEME_MINE) != 0 &&
           strcmp(name, THEME_WEAKEST) != 0;
}

static bool describe_theme(task *self, app *owner, arena *memory, const rk_voice *voice)
{
    const char *variant = self->id + strlen(TRAINING_PLACE "/"), *end = strchr(variant, '/');
    if (!end)
        return false;
    rk_text words = {0};
    rk_text_add_bytes(&words, variant, (size_t)(end - variant));
    self->rules = app_rules(owner, arena_take(memory, &words), NULL);
    self->theme = end + 1;
    const char *title = self->rules && is_theme(self->theme)
                            ? title_of_theme(owner, self->rules, self->theme, voice)
                            : NULL;
    if (title)
        RK_SAY(&words, voice, "{1} puzzles: {2}", component_title(&self->rules->component, voice),
               title);
    self->title = arena_take(memory, &words);
    self->total = PUZZLES_OF_TASK;
    return title != NULL;
}

bool task_describe(task *self, app *owner, lesson_list *lessons, const char *id,
                   const rk_voice *voice)
{
    *self = (task){.id = id};
    if (is_training_place(id))
        return describe_theme(self, owner, &lessons->memory, voice);
    const listed_lesson *lesson = lesson_list_find(lessons, id, NULL);
    if (lesson)
        *self =
            (task){lesson->id, lesson->title, .done = lesson->steps_done, .total = lesson->steps};
    return lesson != NULL;
}

typedef struct tally {
    task *of;
    int64_t since; /* seconds */
} tally;

static void count_puzzle(void *context, const attempts *made, const char *themes)
{
    const tally *self = context;
    const char *theme = self->of->theme;
    self->of->done += self->of->done < self->of->total && made->at >= self->since &&
                      (strcmp(theme, THEME_ALL) == 0 || themes_include(themes, theme));
}

bool tasks_read(app *owner, const char *profile, lesson_list *lessons, const rk_voice *voice,
                task **first, rk_problem *problem)
{
    assignment *each;
    *first = NULL;
    bool read = assignments_read(owner, profile, &each, &lessons->memory, problem);
    for (task **end = first; read && each; each = each->next) {
        task *fresh = arena_array(&lessons->memory, 1, sizeof *fresh);
        if (!fresh)
            return rk_out_of_memory(problem);
        if (!task_describe(fresh, owner, lessons, each->task, voice))
            continue;
        read =
            !fresh->rules || attempts_each(&(puzzle_solver){owner, profile, fresh->rules},
                                           count_puzzle, &(tally){fresh, each->at / 1000}, problem);
        *end = fresh;
        end = &fresh->next;
    }
    return read;
}

/* Most profiles have no assignment, and for them no lesson is loaded. */
void task_say_due(rk_text *id, app *owner, const char *profile)
{
    lesson_list lessons = {0};
    arena memory = {0};
    assignment *assigned = NULL;
    own_table *table = NULL;
    task *each = NULL;
    if (assignments_read(owner, profile, &assigned, &memory, NULL) && assigned &&
        tables_read(owner, profile, TABLES_ALL, &table, &memory, NULL) && !table &&
        lesson_list_read(&lessons, owner, profile, NULL, NULL))
        tasks_read(owner, profile, &lessons, NULL, &each, NULL);
    while (each && each->done == each->total)
        each = each->next;
    rk_text_add(id, each ? each->id : "");
    lesson_list_free(&lessons);
    arena_free(&memory);
}

rk_session *task_open_due(app *owner, const char *profile, uint32_t flags)
{
    rk_text id = {0};
    task_say_due(&id, owner, profile);
    rk_session *opened = id.length ? lesson_session(owner, id.bytes, profile, flags, NULL) : NULL;
    rk_text_free(&id);
    return opened;
}
