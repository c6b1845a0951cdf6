#include "base/report.h"
#include "commands/command.h"
#include "json_values.h"
#include "modes/lesson_list.h"

#include <rookery/support/words.h>

enum { OPTION_LIST, OPTION_VERIFY };

typedef struct tally {
    int64_t lessons, tasks, faults;
    bool as_json;
    json_t *details; /* of the faults */
} tally;

static void count_lesson(void *context, const rk_lesson_info *info)
{
    tally *self = context;
    self->lessons++;
    self->tasks += info->task_count;
}

static void count_fault(void *context, const rk_problem *fault)
{
    tally *self = context;
    self->faults++;
    if (self->as_json)
        self->details = json_with(self->details, json_text(fault->detail));
    else
        report_message(fault->detail);
}

static bool print_tally(tally *count, rk_problem *problem)
{
    rk_text out = {0};
    if (count->as_json)
        json_write(&out,
                   OBJECT_OF({"faults", count->details}, {"lessons", json_integer(count->lessons)},
                             {"tasks", json_integer(count->tasks)}));
    else
        RK_SAY(&out, problem->voice, "Lessons: {1}. Tasks: {2}. Faults: {3}.",
               rk_number(count->lessons).text, rk_number(count->tasks).text,
               rk_number(count->faults).text);
    return command_print(&out, problem);
}

/* A lesson that does not load is a fault too, unless only certain files are asked about. */
static bool verify_lessons(app *owner, const arguments *given, rk_problem *problem)
{
    tally count = {.as_json = owner->host.json};
    count.details = count.as_json ? json_array() : NULL;
    const course *first = NULL;
    bool all = given->word_count == 0;
    if (!courses_open(owner, all ? count_fault : ignore_fault, &count, problem) ||
        !courses_first(owner, &first, problem) ||
        !(first || RK_FAIL(problem, "not_found", "No tutor that gives lessons is loaded."))) {
        json_decref(count.details);
        return false;
    }
    for (const course *each = first; all && each; each = each->next)
        each->teacher->verify(each->lessons, NULL, problem->voice, count_lesson, count_fault,
                              &count);
    for (size_t i = 0; i < given->word_count; i++)
        courses_verify_file(first, given->words[i], problem->voice, count_lesson, count_fault,
                            &count);
    return print_tally(&count, problem) && count.faults == 0;
}

/* An unknown id is refused before a board opens. */
static bool take_lesson(app *owner, const char *id, rk_problem *problem)
{
    lesson_list list;
    bool known = lesson_list_read(&list, owner, NULL, problem->voice, problem) &&
                 lesson_list_find(&list, id, problem);
    lesson_list_free(&list);
    owner->launch.learn = true;
    owner->launch.lesson = id;
    return known && app_run_frontend(owner, problem);
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    bool list = given->values[OPTION_LIST];
    if (list && given->values[OPTION_VERIFY])
        return command_either("--list", "--verify", problem);
    if (given->values[OPTION_VERIFY])
        return verify_lessons(owner, given, problem);
    if (list && given->word_count > 0)
        return RK_FAIL(problem, "bad_usage", "{1} takes no argument, but was given \"{2}\".",
                       "learn --list", given->words[0]);
    if (list)
        return command_print_list(owner, &(rk_list_request){.name = "lessons"},
                                  RK_N("\"rookery learn\" goes on with the course, and \"rookery "
                                       "learn ID\" opens any lesson."),
                                  problem);
    if (given->word_count > 1)
        return command_either(given->words[0], given->words[1], problem);
    return take_lesson(owner, given->word_count ? given->words[0] : NULL, problem);
}

const command learn_command = {
    "learn",
    "[ID]",
    RK_N("take the course from where you stopped, or one lesson"),
    {
        [OPTION_LIST] = {"--list", NULL, RK_N("list the lessons and your progress")},
        [OPTION_VERIFY] = {"--verify", NULL,
                           RK_N("prove what all lessons claim, or the files that follow")},
    },
    .run = run,
};
