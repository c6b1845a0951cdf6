#include "teacher.h"

#include "advice/advice.h"
#include "advice/adviser.h"
#include "languages.h"
#include "run.h"
#include "verify.h"

#include <stdlib.h>
#include <string.h>

struct rk_course {
    mind mind;
    lesson_file **lessons;
    size_t count;
};

typedef struct loader {
    rk_course *course;
    const rk_voice *voice;
    rk_problem_visitor *report;
    void *context;
} loader;

/* Sets up each step once, so that a learner never meets one that is broken. */
static bool check_steps(const loader *load, lesson_file *lesson)
{
    bool sound = true;
    for (uint32_t index = 0; index < lesson->step_count && sound; index++) {
        rk_problem problem = {.voice = load->voice};
        scene stage;
        sound = scene_open(&stage, &load->course->mind, lesson, index, &problem);
        lesson->task_count += stage.kind != NULL;
        if (!sound)
            load->report(load->context, &problem);
    }
    return sound;
}

static lesson_file *read_lesson(const loader *load, const char *path)
{
    rk_problem problem = {.voice = load->voice};
    char *text = load->course->mind.school->read_text(path, &problem);
    lesson_file *lesson = text ? lesson_parse(path, text, &problem) : NULL;
    free(text);
    if (!lesson) {
        load->report(load->context, &problem);
        return NULL;
    }
    languages_check(lesson, load->course->mind.school, load->voice, load->report, load->context);
    if (check_steps(load, lesson))
        return lesson;
    lesson_free(lesson);
    return NULL;
}

static lesson_file **find(const rk_course *course, const char *id)
{
    for (size_t i = 0; i < course->count; i++)
        if (strcmp(course->lessons[i]->id, id) == 0)
            return &course->lessons[i];
    return NULL;
}

/* A later file takes the place of an earlier one with its id. */
static bool shelve(rk_course *course, lesson_file *lesson)
{
    lesson_file **place = find(course, lesson->id);
    if (place) {
        lesson_free(*place);
        *place = lesson;
        return true;
    }
    lesson_file **grown = realloc(course->lessons, (course->count + 1) * sizeof(lesson_file *));
    if (!grown)
        return false;
    course->lessons = grown;
    grown[course->count++] = lesson;
    return true;
}

static void load_file(void *context, const char *path)
{
    const loader *load = context;
    lesson_file *lesson = read_lesson(load, path);
    if (!lesson || shelve(load->course, lesson))
        return;
    lesson_free(lesson);
    rk_problem problem = {.voice = load->voice};
    rk_fail_for_memory(&problem);
    load->report(load->context, &problem);
}

static rk_course *open_course(const rk_school *school, const rk_voice *voice,
                              rk_problem_visitor *report, void *context)
{
    rk_course *course = calloc(1, sizeof *course);
    if (!course)
        return NULL;
    course->mind = (mind){.school = school, .adviser = &tutor_adviser};
    school->files(school, RK_LESSON_ENDING, load_file, &(loader){course, voice, report, context});
    return course;
}

static void close_course(rk_course *course)
{
    for (size_t i = 0; i < course->count; i++)
        lesson_free(course->lessons[i]);
    free(course->lessons);
    mind_free(&course->mind);
    free(course);
}

static void present(const lesson_file *lesson, const rk_voice *voice, rk_lesson_visitor *visit,
                    void *context)
{
    const entry *chapter = entry_find(lesson->entries, KEY_CHAPTER);
    rk_lesson_info info = {
        .size = sizeof info,
        .id = lesson->id,
        .variant = lesson_variant(lesson),
        .chapter = chapter ? entry_words(chapter, voice) : RK_TR(voice, "More lessons"),
        .title = entry_words(entry_find(lesson->entries, KEY_TITLE), voice),
        .step_count = lesson->step_count,
        .task_count = lesson->task_count,
    };
    visit(context, &info);
}

static void list(rk_course *course, const rk_voice *voice, rk_lesson_visitor *visit, void *context)
{
    for (size_t i = 0; i < course->count; i++)
        present(course->lessons[i], voice, visit, context);
}

static void verify(rk_course *course, const char *path, const rk_voice *voice,
                   rk_lesson_visitor *visit, rk_problem_visitor *report, void *context)
{
    lesson_file *single =
        path ? read_lesson(&(loader){course, voice, report, context}, path) : NULL;
    lesson_file **lessons = path ? &single : course->lessons;
    size_t count = path ? single != NULL : course->count;
    for (size_t i = 0; i < count; i++) {
        present(lessons[i], voice, visit, context);
        lesson_verify(lessons[i], &course->mind, voice, report, context);
    }
    lesson_free(single);
}

static rk_lesson *start(rk_course *course, const char *id, uint32_t step, rk_problem *problem)
{
    lesson_file **lesson = find(course, id);
    if (lesson)
        return run_start(&course->mind, *lesson, step, problem);
    RK_FAIL(problem, "not_found", "There is no lesson called “{1}”.", id);
    return NULL;
}

const rk_teacher tutor_teacher = {
    .size = sizeof tutor_teacher,
    .open = open_course,
    .close = close_course,
    .list = list,
    .verify = verify,
    .start = start,
    .end = run_end,
    .show = run_show,
    .play = run_play,
    .press = run_press,
};
