/* The course by chapter, with a profile's progress. */
#include "modes/aside.h"
#include "modes/general.h"
#include "modes/lesson_list.h"
#include "view/list.h"

static json_t *lesson_json(const listed_lesson *lesson)
{
    return OBJECT_OF({"id", json_text(lesson->id)}, {"title", json_text(lesson->title)},
                     {"variant", json_text(lesson->variant)},
                     {"variant_title", json_text(lesson->variant_title)},
                     {"chapter", json_text(lesson->chapter)},
                     {"steps", json_integer(lesson->steps)},
                     {"steps_done", json_integer(lesson->steps_done)},
                     {"finished", json_boolean(lesson->progress.finished)},
                     {"next", json_boolean(lesson->up_next)});
}

static bool is_due(const listed_lesson *lesson)
{
    return lesson->assigned && !lesson->progress.finished;
}

static void add_lesson(list_draft *self, const listed_lesson *lesson)
{
    list_add_json(self, lesson_json(lesson));
    rk_text chapter = {0};
    if (is_due(lesson))
        RK_SAY(&chapter, self->voice, "Assigned");
    else
        rk_text_printf(&chapter, "%s%s%s", lesson->variant_title, *lesson->chapter ? ": " : "",
                       lesson->chapter);
    rk_text state = {0};
    if (lesson->progress.finished)
        RK_SAY(&state, self->voice, "finished");
    else
        RK_SAY(&state, self->voice,
               lesson->up_next ? RK_N("{1} of {2} steps, up next") : RK_N("{1} of {2} steps"),
               rk_number(lesson->steps_done).text, rk_number(lesson->steps).text);
    rk_row row = {lesson->id, rk_text_get(&chapter), .current = lesson->up_next,
                  .done = lesson->steps_done, .total = lesson->steps};
    list_add_row(self, row, (const char *[]){lesson->title, rk_text_get(&state)});
    rk_text_free(&chapter);
    rk_text_free(&state);
}

static void add_fault(list_draft *self, const file_fault *fault)
{
    rk_row row = {fault->file, RK_TR(self->voice, "Faults in lesson files"),
                  .fault = fault->detail};
    list_add_row(self, row, (const char *[]){fault->file, ""});
}

bool list_lessons(list_draft *self, rk_problem *problem)
{
    list_begin(self, RK_N("Lessons"), RK_N("No lessons are installed."));
    list_add_column(self, RK_N("Lesson"), RK_COLUMN_TITLE);
    list_add_column(self, RK_N("Progress"), RK_COLUMN_DETAIL);
    list_add_row_action(self, &learn_action);
    if (self->request->session && !self->request->session->game)
        list_add_action(self, &aside_actions[0].shown);
    lesson_list all;
    bool read = lesson_list_read(&all, self->owner, self->profile, self->voice, problem);
    for (const listed_lesson *each = NULL; read && (each = lesson_list_due(&all, each));)
        add_lesson(self, each);
    for (const listed_lesson *each = all.first; read && each; each = each->next)
        if (!is_due(each))
            add_lesson(self, each);
    for (const file_fault *each = courses_faults(self->owner); read && each; each = each->next)
        add_fault(self, each);
    lesson_list_free(&all);
    return read;
}
