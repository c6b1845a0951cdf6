#include "dialogs/filters.h"

#include "dialogs/field.h"

enum { GAP = 6 };

/* It has copies, for the pages of a list come and go. */
typedef struct filter {
    char *name;
    GStrv choices;
    GtkWidget *widget;
} filter;

static void filter_free(void *data)
{
    filter *self = data;
    g_free(self->name);
    g_strfreev(self->choices);
    g_free(self);
}

static const char *value_of(const filter *self)
{
    if (GTK_IS_DROP_DOWN(self->widget))
        return self->choices[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->widget))];
    if (GTK_IS_CHECK_BUTTON(self->widget))
        return gtk_check_button_get_active(GTK_CHECK_BUTTON(self->widget)) ? "true" : "false";
    return gtk_editable_get_text(GTK_EDITABLE(self->widget));
}

static GtkWidget *chooser_new(filter *self, const rk_field *model)
{
    GtkStringList *titles = field_choice_titles(model);
    self->choices = g_new0(char *, model->choice_count + 1);
    for (uint32_t i = 0; i < model->choice_count; i++)
        self->choices[i] = g_strdup(model->choices[i].name);
    GtkWidget *chooser = gtk_drop_down_new(G_LIST_MODEL(titles), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(chooser), field_choice_index(model));
    return chooser;
}

/* Returns the signal that tells of a change. */
static const char *build(filter *self, const rk_field *model)
{
    if (field_is_text(model)) {
        self->widget = g_object_new(GTK_TYPE_SEARCH_ENTRY, "text", model->value, "placeholder-text",
                                    *model->help ? model->help : model->title, NULL);
        return "search-changed";
    }
    if (model->type == RK_FIELD_SWITCH) {
        self->widget = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", model->title, "active",
                                    g_str_equal(model->value, "true"), NULL);
        return "toggled";
    }
    self->widget = chooser_new(self, model);
    return "notify::selected";
}

/* Escape empties the box, and then closes the dialog. */
static void on_escape(GtkEditable *entry, GtkWindow *frame)
{
    if (*gtk_editable_get_text(entry))
        gtk_editable_set_text(entry, "");
    else
        gtk_window_close(frame);
}

/* Only letters go to the box: the rows keep Space, Enter and Delete. */
static gboolean on_key(GtkEventControllerKey *keys, guint key, guint code G_GNUC_UNUSED,
                       GdkModifierType held, GtkEditable *entry)
{
    if (!g_unichar_isgraph(gdk_keyval_to_unicode(key)) ||
        (held & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        return FALSE;
    gtk_widget_grab_focus(GTK_WIDGET(entry));
    gtk_editable_set_position(entry, -1);
    return gtk_event_controller_key_forward(keys, GTK_WIDGET(gtk_editable_get_delegate(entry)));
}

static void search_with(GtkWidget *entry, GtkWindow *frame)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), entry);
    gtk_widget_add_controller(GTK_WIDGET(frame), keys);
    g_signal_connect(entry, "stop-search", G_CALLBACK(on_escape), frame);
}

GtkWidget *filters_new(const rk_list *page, GtkWindow *frame, GCallback changed, GCallback entered,
                       void *context)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP);
    GtkWidget *column = window_box(GTK_ORIENTATION_VERTICAL, "filters", (GtkWidget *[]){row, NULL});
    GPtrArray *all = g_ptr_array_new_with_free_func(filter_free);
    g_object_set_data_full(G_OBJECT(column), "filters", all, (GDestroyNotify)g_ptr_array_unref);
    for (uint32_t i = 0; i < page->filter_count; i++) {
        filter *self = g_new0(filter, 1);
        self->name = g_strdup(page->filters[i].name);
        const char *signal = build(self, &page->filters[i]);
        g_signal_connect_swapped(self->widget, signal, changed, context);
        gtk_widget_set_sensitive(self->widget, page->filters[i].enabled);
        window_name(self->widget, i ? "tooltip-text" : NULL, page->filters[i].title);
        g_ptr_array_add(all, self);
        if (i == 0) {
            gtk_box_prepend(GTK_BOX(column), self->widget);
            search_with(self->widget, frame);
            g_signal_connect_swapped(self->widget, "activate", entered, context);
        } else {
            gtk_box_append(GTK_BOX(row), self->widget);
        }
    }
    gtk_widget_set_visible(column, page->filter_count > 0);
    return column;
}

GArray *filters_values(GtkWidget *filters)
{
    const GPtrArray *all = g_object_get_data(G_OBJECT(filters), "filters");
    GArray *values = g_array_new(FALSE, FALSE, sizeof(rk_value));
    for (guint i = 0; i < all->len; i++) {
        const filter *each = all->pdata[i];
        g_array_append_vals(values, &(rk_value){each->name, value_of(each)}, 1);
    }
    return values;
}
