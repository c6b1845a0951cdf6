#include "dialogs/dialog.h"

#include "paragraphs.h"

enum { TALLEST_BODY = 680, PARAGRAPH_CHARACTERS = 40 };

static GtkLabel *wide_paragraph_new(const char *text, const char *style, GtkAccessibleRole role)
{
    GtkWidget *label = paragraph_label_new(style, role);
    g_object_set(label, "label", text, "max-width-chars", PARAGRAPH_CHARACTERS, NULL);
    return GTK_LABEL(label);
}

static void set_margins(GtkWidget *widget, int bottom)
{
    g_object_set(widget, "margin-start", DIALOG_MARGIN, "margin-end", DIALOG_MARGIN, "margin-top",
                 DIALOG_MARGIN, "margin-bottom", bottom, NULL);
}

static void build_column(dialog *self)
{
    self->bar = ADW_HEADER_BAR(adw_header_bar_new());
    self->trouble = wide_paragraph_new("", "error", GTK_ACCESSIBLE_ROLE_ALERT);
    set_margins(GTK_WIDGET(self->trouble), DIALOG_SPACING / 2);
    gtk_widget_hide(GTK_WIDGET(self->trouble));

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
    window_add_keys(self->frame, "Escape", GTK_PHASE_BUBBLE, gtk_named_action_new("window.close"));
    return self;
}

static gboolean come_back(void *frame)
{
    dialog *self = g_object_get_data(frame, "dialog");
    if (gtk_widget_get_mapped(frame))
        self->come_back(self);
    return G_SOURCE_REMOVE;
}

/* The dialog above is still being destroyed, perhaps together with this one. */
static void on_uncovered(GtkWidget *frame)
{
    if (gtk_widget_get_mapped(frame))
        g_idle_add_full(G_PRIORITY_DEFAULT, come_back, g_object_ref(frame), g_object_unref);
}

void dialog_set_origin(dialog *self, dialog_origin origin)
{
    char *subject = g_strdup(origin.subject);
    g_object_set_data_full(G_OBJECT(self->frame), "subject", subject, g_free);
    self->subject = subject;
    if (!origin.list)
        return;
    gtk_window_set_transient_for(self->frame, origin.list->frame);
    g_signal_connect_object(self->frame, "unmap", G_CALLBACK(on_uncovered), origin.list->frame,
                            G_CONNECT_SWAPPED);
}

void dialog_refuse(dialog_origin origin)
{
    if (origin.list)
        dialog_follow(origin.list, false);
    else
        dialog_report(origin.owner, false);
}

GtkWidget *dialog_add_buttons(AdwHeaderBar *bar, const char *refuse, const char *accept,
                              GCallback on_accept, void *context)
{
    GtkWidget *no = gtk_button_new_with_mnemonic(refuse);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(no), "window.close");
    GtkWidget *yes = gtk_button_new_with_mnemonic(accept);
    gtk_widget_add_css_class(yes, "suggested-action");
    g_signal_connect_swapped(yes, "clicked", on_accept, context);
    g_object_set(bar, "show-start-title-buttons", FALSE, "show-end-title-buttons", FALSE, NULL);
    adw_header_bar_pack_start(bar, no);
    adw_header_bar_pack_end(bar, yes);
    return yes;
}

void dialog_clear(dialog *self)
{
    GtkWidget *focus = gtk_window_get_focus(self->frame);
    if (focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->body)))
        gtk_window_set_focus(self->frame, NULL);
    for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->body)));)
        gtk_box_remove(self->body, old);
}

static gboolean scroll_to_focus(GtkWidget *viewport, GdkFrameClock *clock, void *context)
{
    (void)clock;
    const dialog *self = context;
    GtkWidget *focus = gtk_window_get_focus(self->frame);
    graphene_rect_t box;
    if (focus && gtk_widget_get_height(focus) == 0)
        return G_SOURCE_CONTINUE;
    if (focus && gtk_widget_compute_bounds(focus, GTK_WIDGET(self->body), &box))
        gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller), box.origin.y,
                                  box.origin.y + box.size.height + 2 * DIALOG_MARGIN);
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(viewport), TRUE);
    return G_SOURCE_REMOVE;
}

/* Until the row is laid out, GTK would scroll to the top for it. */
void dialog_focus(dialog *self, GtkWidget *row)
{
    GtkWidget *viewport = gtk_scrolled_window_get_child(self->scroller);
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(viewport), FALSE);
    gtk_widget_grab_focus(row);
    gtk_widget_add_tick_callback(viewport, scroll_to_focus, self, NULL);
}

AdwPreferencesGroup *dialog_add_group(dialog *self, const char *heading)
{
    g_autofree char *markup = g_markup_escape_text(heading, -1);
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);
    gtk_box_append(self->body, GTK_WIDGET(group));
    return group;
}

GtkLabel *dialog_add_note(dialog *self, const char *text)
{
    GtkLabel *note = wide_paragraph_new(text, "dim-label", GTK_ACCESSIBLE_ROLE_LABEL);
    gtk_box_append(self->body, GTK_WIDGET(note));
    return note;
}

/* The texts are set last, or they would be read as markup once. */
GtkWidget *dialog_row_new(const char *title, const char *subtitle)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), subtitle);
    return row;
}

bool dialog_follow(dialog *self, bool done)
{
    game_table *table = &self->owner->table;
    paragraph_show(GTK_WIDGET(self->trouble), done ? "" : table->refusal.detail);
    table_clear_refusal(table);
    window_show(self->owner);
    return done;
}

void dialog_report(window *owner, bool done)
{
    if (!done)
        window_say(owner, owner->table.refusal.detail);
    table_clear_refusal(&owner->table);
    window_show(owner);
}
