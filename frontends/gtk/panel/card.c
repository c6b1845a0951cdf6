#include "card.h"

#include "common/menus.h"
#include "paragraphs.h"

static void on_clicked(GObject *button, window *owner)
{
    window_press(owner, g_object_get_data(button, "name"));
}

static GtkWidget *button_new(window *owner, bool answer)
{
    GtkWidget *label = paragraph_label_new("button-words", GTK_ACCESSIBLE_ROLE_LABEL);
    g_object_set(label, "xalign", answer ? 0.0 : 0.5, "justify",
                 answer ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_CENTER, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "hexpand", TRUE,
                                     "focus-on-click", FALSE, NULL);
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), owner);
    return button;
}

static void show_button(GtkWidget *widget, const rk_button *button)
{
    g_object_set_data_full(G_OBJECT(widget), "name", g_strdup(button->name), g_free);
    paragraph_show(gtk_button_get_child(GTK_BUTTON(widget)), button->title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   button->title, -1);
    window_style(widget, "suggested-action", button->role == RK_BUTTON_MAIN);
    gtk_widget_show(widget);
}

/* Shows either the answers or all the others. The widgets are kept from one view to the next, so
 * that the keyboard stays where it is. */
static void show_buttons(GtkWidget *box, window *owner, const rk_button *buttons, uint32_t count,
                         bool answers)
{
    GtkWidget *widget = gtk_widget_get_first_child(box);
    bool any = false;
    for (uint32_t i = 0; i < count; i++) {
        if ((buttons[i].role == RK_BUTTON_ANSWER) != answers)
            continue;
        if (!widget) {
            widget = button_new(owner, answers);
            gtk_box_append(GTK_BOX(box), widget);
        }
        show_button(widget, &buttons[i]);
        widget = gtk_widget_get_next_sibling(widget);
        any = true;
    }
    for (; widget; widget = gtk_widget_get_next_sibling(widget))
        gtk_widget_hide(widget);
    gtk_widget_set_visible(box, any);
}

static GtkWidget *box_new(GtkOrientation orientation, int spacing, const char *style)
{
    GtkWidget *box = gtk_box_new(orientation, spacing);
    gtk_widget_add_css_class(box, style);
    return box;
}

tutor_card card_new(void)
{
    tutor_card self = {
        .buttons = box_new(GTK_ORIENTATION_HORIZONTAL, 6, "tutor-buttons"),
        .offers = box_new(GTK_ORIENTATION_HORIZONTAL, 6, "offers"),
        .title = paragraph_label_new("card-title", GTK_ACCESSIBLE_ROLE_HEADING),
        .progress = gtk_progress_bar_new(),
        .text = paragraph_label_new("card-text", GTK_ACCESSIBLE_ROLE_STATUS),
        .feedback = paragraph_label_new("feedback", GTK_ACCESSIBLE_ROLE_ALERT),
        .answers = box_new(GTK_ORIENTATION_VERTICAL, 6, "answers"),
    };
    GtkWidget *column = box_new(GTK_ORIENTATION_VERTICAL, 8, "tutor-card");
    GtkWidget *const parts[] = {self.title, self.progress, self.text, self.answers, self.feedback};
    for (size_t i = 0; i < RK_COUNT(parts); i++)
        gtk_box_append(GTK_BOX(column), parts[i]);
    self.words = paragraph_scroller_new(column);
    return self;
}

/* A tone is shown by a sign as well as by a colour. */
static void show_in_tone(GtkWidget *label, const char *text, rk_tone tone)
{
    static const char *const signs[] = {
        [RK_TONE_PLAIN] = "", [RK_TONE_GOOD] = "✓ ", [RK_TONE_BAD] = "✗ "};
    g_autofree char *signed_text = g_strconcat(*text ? signs[tone] : "", text, NULL);
    paragraph_show(label, signed_text);
    window_style(label, "good", tone == RK_TONE_GOOD);
    window_style(label, "bad", tone == RK_TONE_BAD);
}

/* While a person waits for the computer the row keeps still, lest a click meet another button. */
static void show_offers(GtkWidget *row, window *owner)
{
    const rk_view *view = owner->table.view;
    bool watching = view->players[RK_WHITE].computer && view->players[RK_BLACK].computer;
    if (!view->thinking || watching)
        show_buttons(row, owner, view->offers, view->offer_count, false);
    for (GtkWidget *button = gtk_widget_get_first_child(row); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_widget_set_sensitive(
            button, button_for_line(view, g_object_get_data(G_OBJECT(button), "name")) != NULL);
}

void card_show(const tutor_card *self, window *owner)
{
    const rk_view *view = owner->table.view;
    const rk_view_card *card = &view->card;
    gtk_widget_set_visible(self->words, card->kind != RK_CARD_NONE);
    show_in_tone(self->title, card->title, *card->feedback ? RK_TONE_PLAIN : card->tone);
    paragraph_show(self->text, card->text);
    show_in_tone(self->feedback, card->feedback, card->tone);
    g_object_set(self->progress, "visible", card->total > 0, "fraction",
                 card->total ? (double)card->done / card->total : 0.0, NULL);
    show_buttons(self->answers, owner, card->buttons, card->button_count, true);
    show_buttons(self->buttons, owner, card->buttons, card->button_count, false);
    show_offers(self->offers, owner);
}
