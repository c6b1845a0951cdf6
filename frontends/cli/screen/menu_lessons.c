/* The course by chapter, with the learner's progress. */
#include "menus.h"

#include "common/menus.h"

#include <rookery/support/words.h>

enum { WIDTH = 66, TITLE_WIDTH = 36 };

typedef struct lesson_list {
    screen *owner;
    rk_text chapter;
} lesson_list;

static void add_lesson(void *context, const rk_lesson_summary *lesson)
{
    lesson_list *list = context;
    dialog *menu = &list->owner->dialog;
    if (lesson_opens_chapter(&list->chapter, lesson))
        dialog_add_heading(menu, rk_text_get(&list->chapter));
    if (lesson->next || menu->row == 0)
        menu->row = menu->row_count;

    const char *mark = lesson->next ? "▸" : lesson->finished ? "✓" : " ";
    int gap = larger(0, TITLE_WIDTH - canvas_measure(&list->owner->canvas, lesson->title));
    rk_text label = {0};
    rk_text_printf(&label, "%s %s%*s  ", mark, lesson->title, gap, "");
    lesson_say_progress(&label, lesson, list->owner->table.voice);
    dialog_add_row(menu, lesson->id, rk_text_get(&label));
    rk_text_free(&label);
}

static void start_lesson(screen *self)
{
    menu_conclude(self, table_learn(&self->table, self->dialog.rows[self->dialog.row].name));
}

static void leave_lesson(screen *self)
{
    menu_conclude(self, table_leave_lesson(&self->table));
}

void menu_lessons(screen *self)
{
    rk_host *host = self->table.host;
    const rk_voice *voice = self->table.voice;
    dialog *menu = &self->dialog;
    rk_problem problem = {.voice = voice};
    lesson_list list = {.owner = self};
    dialog_open(menu, RK_TR(voice, "Lessons"), WIDTH);
    if (!host->lessons(host, NULL, voice, add_lesson, &list, &problem))
        dialog_set_footnote(menu, problem.detail, true);
    rk_text_free(&list.chapter);
    if (menu->row_count > 0)
        dialog_add_button(menu, RK_TR(voice, "Start"), start_lesson);
    else
        RK_SAY(&menu->text, voice, "There are no lessons.");
    if (self->table.in_lesson)
        dialog_add_button(menu, RK_TR(voice, "Back to the game"), leave_lesson);
    dialog_add_button(menu, RK_TR(voice, "Close"), menu_close);
}
