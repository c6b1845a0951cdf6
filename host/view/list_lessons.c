/* The course by chapter, with a profile's progress. */
#include "modes/general.h"
#include "modes/lesson.h"
#include "modes/lesson_list.h"
#include "view/list.h"

#include <rookery/support/json.h>

static void write_lesson(rk_text *json, const listed_lesson *lesson)
{
    rk_json_begin_object(json, NULL);
    rk_json_string(json, "id", lesson->id);
    rk_json_string(json, "title", lesson->title);
    rk_json_string(json, "variant", lesson->variant);
    rk_json_string(json, "variant_title", lesson->variant_title);
    rk_json_string(json, "chapter", lesson->chapter);
    rk_json_integer(json, "steps", lesson->steps);
    rk_json_integer(json, "steps_done", lesson->steps_done);
    rk_json_boolean(json, "finished", lesson->progress.finished);
    rk_json_boolean(json, "next", lesson->up_next);
    rk_json_end_object(json);
}

static void add_lesson(list_draft *self, const listed_lesson *lesson)
{
    write_lesson(&self->json, lesson);
    rk_text chapter = {0};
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

bool list_lessons(list_draft *self, rk_problem *problem)
{
    list_begin(self, RK_N("Lessons"), RK_N("No lessons are installed."));
    list_add_column(self, RK_N("Lesson"), RK_COLUMN_TITLE);
    list_add_column(self, RK_N("Progress"), RK_COLUMN_DETAIL);
    list_add_row_action(self, &learn_action);
    if (self->request->session && !self->request->session->game)
        list_add_action(self, &back_to_game_action);
    lesson_list all;
    bool read = lesson_list_read(&all, self->owner, self->profile, self->voice, problem);
    for (const listed_lesson *each = all.first; read && each; each = each->next)
        add_lesson(self, each);
    lesson_list_free(&all);
    return read;
}
