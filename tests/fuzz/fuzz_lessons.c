/* The input is a lesson file, which is loaded, verified and then taken. */
#include "fuzzing.h"

#include "course/teacher.h"

#include <stdlib.h>
#include <string.h>

static const rk_teacher *const teacher = &tutor_teacher;
static const fuzz_input *current;

static const rk_rules *find_rules(const rk_school *school, const char *variant)
{
    (void)school;
    return app_rules(current->owner, variant, NULL);
}

/* Searching would take all of the time, and reads no text. */
static const rk_search *find_no_search(const rk_school *school, const rk_rules *rules)
{
    (void)school;
    (void)rules;
    return NULL;
}

static bool speaks(const rk_school *school, const char *language)
{
    (void)school;
    return strcmp(language, "ko") == 0;
}

static void list_file(const rk_school *school, const char *ending, rk_file_visitor *visit,
                      void *context)
{
    (void)school;
    (void)ending;
    visit(context, "a.lesson");
}

static char *read_text(const char *path, rk_problem *problem)
{
    (void)path;
    (void)problem;
    return strdup(current->text);
}

static void check_problem(void *count, const rk_problem *problem)
{
    ++*(int *)count;
    require_reason(problem);
    REQUIRE(strncmp(problem->detail, "a.lesson:", strlen("a.lesson:")) == 0, problem->detail);
}

static void check_info(void *context, const rk_lesson_info *info)
{
    (void)context;
    REQUIRE(*info->title && info->step_count > 0 && info->task_count <= info->step_count,
            info->title);
    require_harmless(info->title, "");
    require_harmless(info->chapter, "");
}

static const rk_step *check_step(rk_lesson *lesson)
{
    const rk_step *step = teacher->show(lesson, current->voice);
    REQUIRE(step, "Out of memory.");
    require_harmless(step->title, "");
    require_harmless(step->text, "\n");
    require_harmless(step->feedback, "\n");
    rk_position position = step->start;
    for (uint32_t i = 0; i < step->move_count; i++) {
        require_legal(step->rules, &position, step->moves[i]);
        position_advance(step->rules, &position, step->moves[i]);
    }
    return step;
}

/* Returns how many steps the lesson has. */
static uint32_t take_step(rk_course *course, uint32_t index)
{
    rk_problem problem = {.voice = current->voice};
    rk_lesson *lesson = teacher->start(course, "a", index, &problem);
    REQUIRE(lesson, problem.detail);
    uint32_t count = check_step(lesson)->count;
    if (teacher->press(lesson, "hint", &problem))
        check_step(lesson);
    if (teacher->play(lesson, "e4", &problem))
        check_step(lesson);
    teacher->end(lesson);
    return count;
}

void fuzz(const fuzz_input *input)
{
    static const rk_school school = {sizeof school, find_rules, find_no_search, position_read_move,
                                     list_file,     read_text,  speaks};
    current = input;
    int faults = 0;
    rk_course *course = teacher->open(&school, input->voice, check_problem, &faults);
    if (faults == 0) {
        teacher->verify(course, NULL, input->voice, check_info, check_problem, &faults);
        for (uint32_t index = 0; index + 1 < take_step(course, index);)
            index++;
    }
    teacher->close(course);
}
