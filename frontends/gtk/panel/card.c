#include "card.h"

#include "paragraphs.h"

static GtkWidget *stars_new(void)
{
    enum { ABREAST = 7 };
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "accessible-role", GTK_ACCESSIBLE_ROLE_NONE,
                                   "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(grid, "stars");
    for (int i = 0; i < RK_MOST_STARS; i++)
        gtk_grid_attach(GTK_GRID(grid), gtk_image_new_from_icon_name("starred-symbolic"),
                        i % ABREAST, i / ABREAST, 1, 1);
    return grid;
}

/* The style sheet animates the fresh one, unless the desktop has animations off. */
static void show_stars(GtkWidget *grid, rk_view_stars stars)
{
    gtk_widget_set_visible(grid, stars.total > 0);
    GtkWidget *star = gtk_widget_get_first_child(grid);
    for (uint32_t place = 1; star; star = gtk_widget_get_next_sibling(star), place++) {
        gtk_widget_set_visible(star, place <= stars.total);
        window_style(star, "earned", place <= stars.earned);
        window_style(star, "fresh", stars.fresh && place == stars.earned);
    }
}

tutor_card card_new(GtkWidget *answers)
{
    tutor_card self = {
        .title = paragraph_label_new("card-title", GTK_ACCESSIBLE_ROLE_HEADING),
        .progress = gtk_progress_bar_new(),
        .stars = stars_new(),
        .text = paragraph_label_new("card-text", GTK_ACCESSIBLE_ROLE_STATUS),
        .feedback = paragraph_label_new("feedback", GTK_ACCESSIBLE_ROLE_ALERT),
    };
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_widget_add_css_class(column, "tutor-card");
    GtkWidget *const parts[] = {self.title, self.progress, self.stars,
                                self.text,  answers,       self.feedback};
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

void card_show(const tutor_card *self, const game_table *table)
{
    const rk_view_card *card = &table->view->card;
    gtk_widget_set_visible(self->words, card->kind != RK_CARD_NONE);
    show_in_tone(self->title, card->title, *card->feedback ? RK_TONE_PLAIN : card->tone);
    show_stars(self->stars, card->stars);
    paragraph_show(self->text, card->text);
    show_in_tone(self->feedback, board_feedback(&table->board, &table->refusal), card->tone);
    g_object_set(self->progress, "visible", card->total > 0, "fraction",
                 card->total ? (double)card->done / card->total : 0.0, NULL);
}
