#include "dialogs/paged_list.h"

enum { WIDTH = 540, HEIGHT = 540 };

static void read_page(paged_list *self)
{
    if (self->ended)
        return;
    rk_problem problem = {.voice = self->base.owner->table.voice};
    uint32_t before = self->read_count;
    bool read = self->read(self, &problem);
    if (!read)
        dialog_show_trouble(&self->base, problem.detail);
    self->ended = !read || self->read_count - before < PAGE_ROWS;
}

static void read_near_the_end(paged_list *self, GtkAdjustment *scroll)
{
    double ahead = gtk_adjustment_get_upper(scroll) - gtk_adjustment_get_value(scroll);
    if (ahead < 2 * gtk_adjustment_get_page_size(scroll))
        read_page(self);
}

static void open_selected(paged_list *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->rows);
    if (row)
        dialog_conclude(&self->base, self->open(self, row));
}

static void follow_selection(GtkWidget *button, GtkListBoxRow *row)
{
    gtk_widget_set_sensitive(button, row != NULL);
}

void paged_list_govern(paged_list *self, GtkWidget *button)
{
    follow_selection(button, NULL);
    g_signal_connect_object(self->rows, "row-selected", G_CALLBACK(follow_selection), button,
                            G_CONNECT_SWAPPED);
}

void *paged_list_create(window *owner, size_t size, const char *title, page_reader *read,
                        row_opener *open)
{
    paged_list *self = dialog_create(owner, size, title, WIDTH, HEIGHT);
    self->read = read;
    self->open = open;
    self->rows = dialog_add_list(&self->base, NULL);
    g_object_set(self->rows, "selection-mode", GTK_SELECTION_BROWSE, "activate-on-single-click",
                 FALSE, NULL);
    g_signal_connect_swapped(self->rows, "row-activated", G_CALLBACK(open_selected), self);
    g_signal_connect_swapped(gtk_scrolled_window_get_vadjustment(self->base.scroller),
                             "value-changed", G_CALLBACK(read_near_the_end), self);
    paged_list_govern(self,
                      dialog_add_buttons(&self->base, RK_TR(dialog_voice(&self->base), "_Cancel"),
                                         RK_TR(dialog_voice(&self->base), "_Open"),
                                         G_CALLBACK(open_selected)));
    return self;
}

/* Takes the last row if the list is too short, and hides a list that has none. */
static void select_index(paged_list *self, int index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->rows, index);
    if (!row && index > 0)
        row = gtk_list_box_get_row_at_index(self->rows, index - 1);
    gtk_widget_set_visible(GTK_WIDGET(self->rows), row != NULL);
    gtk_list_box_select_row(self->rows, row);
    gtk_window_set_focus(self->base.frame, GTK_WIDGET(row));
}

void paged_list_present(paged_list *self)
{
    read_page(self);
    select_index(self, 0);
    gtk_window_present(self->base.frame);
}

void paged_list_add(paged_list *self, GtkWidget *row)
{
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    gtk_list_box_append(self->rows, row);
    self->read_count++;
}

void paged_list_remove(paged_list *self, GtkListBoxRow *row)
{
    int index = gtk_list_box_row_get_index(row);
    gtk_window_set_focus(self->base.frame, NULL);
    gtk_list_box_remove(self->rows, GTK_WIDGET(row));
    if (!gtk_list_box_get_row_at_index(self->rows, PAGE_ROWS - 1))
        read_page(self);
    select_index(self, index);
}
