#include "view/list_class.h"

#include "modes/people/class.h"
#include "modes/people/profiles.h"
#include "view/list_profiles.h"

#include <rookery/support/words.h>

/* NULL if it has not been touched. */
static const char *lesson_state(const listed_lesson *lesson)
{
    if (lesson->progress.finished)
        return RK_N("finished");
    if (lesson_is_skipped(lesson))
        return RK_N("skipped");
    return lesson->steps_done || lesson->wrong_tries ? RK_N("begun") : NULL;
}

void say_lesson_state(rk_text *words, const listed_lesson *lesson, const rk_voice *voice)
{
    const char *state = lesson_state(lesson);
    if (state && lesson->wrong_tries)
        RK_SAY(words, voice, "{1}, wrong tries: {2}", RK_TR(voice, state),
               rk_number(lesson->wrong_tries).text);
    else if (state)
        rk_text_add(words, RK_TR(voice, state));
}

static json_t *lessons_json(const lesson_list *lessons)
{
    json_t *all = json_object();
    for (const listed_lesson *each = lessons->first; each; each = each->next)
        if (lesson_state(each))
            all = json_with_member(all, each->id,
                                   OBJECT_OF({"state", json_text(lesson_state(each))},
                                             {"steps_done", json_integer(each->steps_done)},
                                             {"wrong_tries", json_integer(each->wrong_tries)}));
    return all;
}

static json_t *tasks_json(const task *each)
{
    json_t *all = json_array();
    for (; each; each = each->next)
        all =
            json_with(all, OBJECT_OF({"id", json_text(each->id)}, {"title", json_text(each->title)},
                                     {"done", json_integer(each->done)},
                                     {"total", json_integer(each->total)}));
    return all;
}

static const char *say_to_do(list_draft *self, const pupil *own, const task *each)
{
    rk_text words = {0};
    rk_text_add(&words, own->absent ? RK_TR(self->voice, "absent") : "");
    for (; each; each = each->next)
        rk_text_printf(&words, "%s%s (%u/%u)", words.length ? ", " : "", each->title, each->done,
                       each->total);
    return arena_take(&self->memory, &words);
}

static bool add_pupil(list_draft *self, const pupil *own, lesson_list *lessons,
                      const rk_rules *rules, rk_problem *problem)
{
    profile_summary sum;
    task *tasks;
    if (!profile_summarise(&sum, self->owner, own->name, lessons, rules, problem) ||
        !tasks_read(self->owner, own->name, lessons, self->voice, &tasks, problem))
        return false;
    int32_t of_games = sum.ratings[RATING_OF_GAMES], of_puzzles = sum.ratings[RATING_OF_PUZZLES];
    list_add_json(self,
                  OBJECT_OF({"name", json_text(own->name)}, {"absent", json_boolean(own->absent)},
                            {"lessons_finished", json_integer(sum.lessons_finished)},
                            {"lessons_skipped", json_integer(sum.lessons_skipped)},
                            {"wrong_tries", json_integer(sum.wrong_tries)},
                            {"rating", list_rating_json(of_games)},
                            {"puzzle_rating", list_rating_json(of_puzzles)},
                            {"lessons", lessons_json(lessons)}, {"assigned", tasks_json(tasks)}));
    list_add_row(self, (rk_row){.id = own->name},
                 (const char *[]){own->name, rk_number(sum.lessons_finished).text,
                                  rk_number(sum.lessons_skipped).text,
                                  rk_number(sum.wrong_tries).text, rating_cell(of_games).text,
                                  rating_cell(of_puzzles).text, say_to_do(self, own, tasks)});
    return true;
}

static void add_class_actions(list_draft *self)
{
    const rk_action *const of_pupil[] = {
        &pupil_action,        &assign_action,         &unassign_action, &attendance_action,
        &profile_link_action, &rename_profile_action, &revoke_action,   &delete_profile_action};
    const rk_action *const of_class[] = {&add_pupils_action, &assign_action,    &unassign_action,
                                         &pair_action,       &standings_action, &cards_action,
                                         &results_action};
    for (size_t i = 0; i < RK_COUNT(of_pupil); i++)
        list_add_row_action(self, of_pupil[i]);
    for (size_t i = 0; i < (self->list.row_count ? RK_COUNT(of_class) : 1); i++)
        list_add_action(self, of_class[i]);
}

bool list_class(list_draft *self, rk_problem *problem)
{
    list_begin(self, RK_N("Class"),
               RK_N("There are no pupils yet. Add them by pasting their names."));
    list_add_column(self, RK_N("Name"), RK_COLUMN_TITLE);
    list_add_column(self, RK_N("Finished"), RK_COLUMN_NUMBER);
    list_add_column(self, RK_N("Skipped"), RK_COLUMN_NUMBER);
    list_add_column(self, RK_N("Wrong tries"), RK_COLUMN_NUMBER);
    list_add_column(self, RK_N("Rating"), RK_COLUMN_NUMBER);
    list_add_column(self, RK_N("Puzzles"), RK_COLUMN_NUMBER);
    list_add_column(self, RK_N("Assigned"), RK_COLUMN_DETAIL);
    const char *variant = value_of(self->request->values, self->request->value_count, "variant");
    const rk_rules *rules =
        variant ? app_rules(self->owner, variant, problem) : list_rules(self, problem);
    class_roll roll;
    if (!rules || !class_read(self->owner, &roll, &self->memory, problem))
        return false;
    lesson_list lessons;
    bool read = lesson_list_read(&lessons, self->owner, NULL, self->voice, problem);
    for (uint32_t i = 0; read && i < roll.count; i++)
        read = add_pupil(self, &roll.pupils[i], &lessons, rules, problem);
    lesson_list_free(&lessons);
    add_class_actions(self);
    return read;
}

static void add_pupils_lesson(list_draft *self, const listed_lesson *lesson)
{
    rk_text state = {0};
    const char *word = lesson_state(lesson);
    if (word)
        rk_text_printf(&state, "%s (%u/%u)", RK_TR(self->voice, word), lesson->steps_done,
                       lesson->steps);
    else
        RK_SAY(&state, self->voice, "not begun");
    const char *section = lesson->assigned ? RK_TR(self->voice, "Assigned") : lesson->variant_title;
    list_add_row(self, (rk_row){lesson->id, .section = section},
                 (const char *[]){lesson->title, arena_take(&self->memory, &state),
                                  rk_number(lesson->wrong_tries).text});
}

bool list_pupil(list_draft *self, rk_problem *problem)
{
    list_begin(self, RK_N("Lessons"), RK_N("No lesson has been begun or assigned."));
    list_add_column(self, RK_N("Lesson"), RK_COLUMN_TITLE);
    list_add_column(self, RK_N("Progress"), RK_COLUMN_DETAIL);
    list_add_column(self, RK_N("Wrong tries"), RK_COLUMN_NUMBER);
    const char *name = self->request->subject ? self->request->subject : "";
    class_roll roll;
    if (!class_read(self->owner, &roll, &self->memory, problem) ||
        !class_find(&roll, name, problem))
        return false;
    self->list.title = arena_harmless(&self->memory, name);
    lesson_list lessons;
    bool read = lesson_list_read(&lessons, self->owner, name, self->voice, problem);
    for (const listed_lesson *each = lessons.first; read && each; each = each->next)
        if (each->assigned)
            add_pupils_lesson(self, each);
    for (const listed_lesson *each = lessons.first; read && each; each = each->next)
        if (!each->assigned && lesson_state(each))
            add_pupils_lesson(self, each);
    lesson_list_free(&lessons);
    return read;
}

bool list_task_due(list_draft *self, rk_problem *problem)
{
    (void)problem;
    list_begin(self, RK_N("Assigned"), RK_N("Nothing is assigned."));
    rk_text id = {0};
    task_say_due(&id, self->owner, self->profile);
    list_add_column(self, RK_N("Lesson"), RK_COLUMN_TITLE);
    if (id.length > 0)
        list_add_row(self, (rk_row){.id = id.bytes}, (const char *[]){id.bytes});
    rk_text_free(&id);
    return true;
}
