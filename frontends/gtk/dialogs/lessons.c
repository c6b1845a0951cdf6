/* The course, by game and chapter. */
#include "common/menus.h"
#include "dialogs/dialog.h"
#include "dialogs/dialogs.h"

enum { WIDTH = 460, HEIGHT = 620 };

typedef struct course {
    dialog base;
    GtkListBox *list; /* of the chapter being filled */
    rk_text chapter;  /* its heading, until all are filled */
    GtkWidget *next;  /* the row with which the course goes on, or NULL */
} course;

static void on_chosen(dialog *self, GObject *row)
{
    dialog_conclude(self, table_learn(&self->owner->table, g_object_get_data(row, "lesson")));
}

static void add_lesson(void *context, const rk_lesson_summary *lesson)
{
    course *self = context;
    if (lesson_opens_chapter(&self->chapter, lesson)) {
        self->list = dialog_add_list(&self->base, rk_text_get(&self->chapter));
        g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_chosen), self);
    }
    rk_text progress = {0};
    lesson_say_progress(&progress, lesson, dialog_voice(&self->base));
    GtkWidget *row = dialog_row_new(lesson->title, rk_text_get(&progress));
    rk_text_free(&progress);

    GtkWidget *sign = gtk_image_new_from_icon_name(lesson->finished ? "object-select-symbolic"
                                                                    : "go-next-symbolic");
    window_style(sign, "success", lesson->finished);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), sign);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    g_object_set_data_full(G_OBJECT(row), "lesson", g_strdup(lesson->id), g_free);
    gtk_list_box_append(self->list, row);
    if (lesson->next)
        self->next = row;
}

static void on_continue(dialog *self)
{
    dialog_conclude(self, table_learn(&self->owner->table, NULL));
}

void dialog_lessons(window *owner)
{
    const rk_voice *voice = owner->table.voice;
    course *self = dialog_create(owner, sizeof *self, RK_TR(voice, "Lessons"), WIDTH, HEIGHT);
    rk_problem problem = {.voice = voice};
    if (!owner->host->lessons(owner->host, NULL, voice, add_lesson, self, &problem))
        dialog_show_trouble(&self->base, problem.detail);
    rk_text_free(&self->chapter);
    if (self->next) {
        gtk_widget_add_css_class(self->next, "next-lesson");
        gtk_window_set_focus(self->base.frame,
                             dialog_add_buttons(&self->base, RK_TR(voice, "_Cancel"),
                                                RK_TR(voice, "C_ontinue"),
                                                G_CALLBACK(on_continue)));
    }
    gtk_window_present(self->base.frame);
}
