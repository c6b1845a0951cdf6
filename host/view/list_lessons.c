/* The course by chapter, with a profile's progress. */
#include "base/fold.h"
#include "modes/aside.h"
#include "modes/general.h"
#include "modes/lesson_list.h"
#include "view/list.h"

#include <string.h>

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

/* Each of the folded `words` is somewhere in its title, chapter, game or id. */
static bool is_wanted(const listed_lesson *lesson, const char *words, const rk_voice *voice)
{
    const char *const names[] = {lesson->title, lesson->chapter, lesson->variant_title, lesson->id,
                                 is_due(lesson) ? RK_TR(voice, "Assigned") : ""};
    rk_text known = {0}, word = {0};
    for (size_t i = 0; i < RK_COUNT(names) && *words; i++)
        fold_words(&known, names[i]);
    bool found = true;
    for (; found && *words; words += *words == ' ') {
        size_t length = strcspn(words, " ");
        rk_text_cut(&word, 0);
        rk_text_add_bytes(&word, words, length);
        found = strstr(rk_text_get(&known), rk_text_get(&word)) != NULL;
        words += length;
    }
    rk_text_free(&known);
    rk_text_free(&word);
    return found;
}

static void add_lessons(list_draft *self, const lesson_list *all, const char *words)
{
    for (const listed_lesson *each = NULL; (each = lesson_list_due(all, each));)
        if (is_wanted(each, words, self->voice))
            add_lesson(self, each);
    for (const listed_lesson *each = all->first; each; each = each->next)
        if (!is_due(each) && is_wanted(each, words, self->voice))
            add_lesson(self, each);
    for (const file_fault *each = courses_faults(self->owner); each && !*words; each = each->next)
        add_fault(self, each);
}

/* Only the chapter with which the course goes on is open, and the faults. */
static rk_fold fold_from(list_draft *self, uint32_t first)
{
    const rk_row *rows = self->list.rows;
    rk_fold fold = {.first_row = first, .folded = true};
    uint32_t finished = 0;
    for (uint32_t i = first;
         i < self->list.row_count && strcmp(rows[i].section, rows[first].section) == 0; i++) {
        fold.row_count++;
        fold.folded &= !rows[i].current && !*rows[i].fault;
        finished += rows[i].total > 0 && rows[i].done == rows[i].total;
    }
    rk_text summary = {0};
    if (!*rows[first].fault)
        RK_SAY(&summary, self->voice, "{1} of {2} finished", rk_number(finished).text,
               rk_number(fold.row_count).text);
    fold.summary = arena_take(&self->memory, &summary);
    fold.complete = finished == fold.row_count;
    return fold;
}

static void add_folds(list_draft *self)
{
    rk_fold *folds = arena_array(&self->memory, self->list.row_count, sizeof *folds);
    for (uint32_t row = 0; folds && !self->memory.failed && row < self->list.row_count;) {
        rk_fold fold = fold_from(self, row);
        folds[self->list.fold_count++] = fold;
        row += fold.row_count;
    }
    self->list.folds = folds;
}

bool list_lessons(list_draft *self, rk_problem *problem)
{
    rk_text words = {0};
    fold_words(&words, list_add_search(self, RK_N("Lesson, chapter or game")));
    list_begin(self, RK_N("Lessons"),
               words.length ? RK_N("No lesson matches.") : RK_N("No lessons are installed."));
    list_add_column(self, RK_N("Lesson"), RK_COLUMN_TITLE);
    list_add_column(self, RK_N("Progress"), RK_COLUMN_DETAIL);
    list_add_row_action(self, &learn_action);
    if (self->request->session && !self->request->session->game)
        list_add_action(self, &aside_actions[0].shown);
    lesson_list all;
    bool read = lesson_list_read(&all, self->owner, self->profile, self->voice, problem);
    if (read)
        add_lessons(self, &all, rk_text_get(&words));
    if (words.length == 0)
        add_folds(self);
    lesson_list_free(&all);
    rk_text_free(&words);
    return read;
}
