#include "dialogs/dialog.h"

#include "paragraphs.h"

enum { TALLEST_BODY = 680, PARAGRAPH_CHARACTERS = 40 };

static GtkLabel *wide_paragraph_new(const char *text, const char *style)
{
    GtkWidget *label = paragraph_label_new(style, GTK_ACCESSIBLE_ROLE_LABEL);
    g_object_set(label, "label", text, "max-width-chars", PARAGRAPH_CHARACTERS, NULL);
    return GTK_LABEL(label);
}

static void set_margins(GtkWidget *widget, int bottom)
{
    g_object_set(widget, "margin-start", DIALOG_MARGIN, "margin-end", DIALOG_MARGIN, "margin-top",
                 DIALOG_MARGIN, "margin-bottom", bottom, NULL);
}

static void close_on_escape(GtkWindow *frame)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(frame), keys);
}

static void build_column(dialog *self)
{
    self->bar = ADW_HEADER_BAR(adw_header_bar_new());
    self->trouble = wide_paragraph_new("", "error");
    set_margins(GTK_WIDGET(self->trouble), DIALOG_SPACING / 2);
    dialog_show_trouble(self, NULL);

    self->body = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, DIALOG_SPACING));
    set_margins(GTK_WIDGET(self->body), DIALOG_MARGIN);
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", self->body, "scroll-to-focus",
                                       TRUE, "vscroll-policy", GTK_SCROLL_NATURAL, NULL);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "vexpand", TRUE,
                                  "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height",
                                  TRUE, "max-content-height", TALLEST_BODY, NULL);

    self->column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(self->column), GTK_WIDGET(self->bar));
    gtk_box_append(GTK_BOX(self->column), GTK_WIDGET(self->trouble));
    gtk_box_append(GTK_BOX(self->column), GTK_WIDGET(self->scroller));
}

void *dialog_create(window *owner, size_t size, const char *title, int width, int height)
{
    dialog *self = g_malloc0(size);
    self->owner = owner;
    build_column(self);
    self->frame = g_object_new(ADW_TYPE_WINDOW, "title", title, "transient-for", owner->toplevel,
                               "modal", TRUE, "destroy-with-parent", TRUE, "default-width", width,
                               "default-height", height, "content", self->column, NULL);
    g_object_set_data_full(G_OBJECT(self->frame), "dialog", self, g_free);
    close_on_escape(self->frame);
    return self;
}

GtkWidget *dialog_add_buttons(dialog *self, const char *refuse, const char *accept,
                              GCallback on_accept)
{
    GtkWidget *no = gtk_button_new_with_mnemonic(refuse);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(no), "window.close");
    GtkWidget *yes = gtk_button_new_with_mnemonic(accept);
    gtk_widget_add_css_class(yes, "suggested-action");
    g_signal_connect_swapped(yes, "clicked", on_accept, self);
    g_object_set(self->bar, "show-start-title-buttons", FALSE, "show-end-title-buttons", FALSE,
                 NULL);
    adw_header_bar_pack_start(self->bar, no);
    adw_header_bar_pack_end(self->bar, yes);
    gtk_window_set_default_widget(self->frame, yes);
    return yes;
}

GtkListBox *dialog_add_list(dialog *self, const char *heading)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(list, "boxed-list");
    if (heading) {
        gtk_box_append(self->body, GTK_WIDGET(wide_paragraph_new(heading, "heading")));
        gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                       -1);
    }
    gtk_box_append(self->body, list);
    return GTK_LIST_BOX(list);
}

GtkLabel *dialog_add_note(dialog *self, const char *text)
{
    GtkLabel *note = wide_paragraph_new(text, "dim-label");
    gtk_box_append(self->body, GTK_WIDGET(note));
    return note;
}

GtkWidget *dialog_add_vacancy(dialog *self, const char *icon, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    GtkWidget *page = g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", icon, "description", markup,
                                   "vexpand", TRUE, NULL);
    gtk_widget_add_css_class(page, "compact");
    gtk_box_append(self->body, page);
    return page;
}

/* The texts are set last, or they would be read as markup once. */
GtkWidget *dialog_row_new(const char *title, const char *subtitle)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), subtitle);
    return row;
}

void dialog_show_trouble(dialog *self, const char *text)
{
    paragraph_show(GTK_WIDGET(self->trouble), text ? text : "");
}

bool dialog_follow(dialog *self, bool done)
{
    game_table *table = &self->owner->table;
    dialog_show_trouble(self, done ? NULL : table->refusal.detail);
    table_clear_refusal(table);
    window_show(self->owner);
    return done;
}

void dialog_conclude(dialog *self, bool done)
{
    if (dialog_follow(self, done))
        gtk_window_destroy(self->frame);
}

void dialog_report(window *owner, bool done)
{
    if (!done)
        window_say(owner, owner->table.refusal.detail);
    table_clear_refusal(&owner->table);
    window_show(owner);
}
