#include "notes.h"

#include "paragraphs.h"

static void act_on_the_spot(window *owner)
{
    table_follow(&owner->table, board_act_on_the_spot(&owner->table.board));
    window_show(owner);
}

static void play_again(window *owner)
{
    table_new_game(&owner->table, &(rk_game_request){.like = owner->table.session});
    window_show(owner);
}

static GtkWidget *label_new(note kind)
{
    static const char *const styles[NOTE_COUNT] = {
        [NOTE_STATUS] = "status", [NOTE_REFUSAL] = "refusal", [NOTE_WARNING] = "trouble",
        [NOTE_HELP] = "aside",    [NOTE_NEWS] = "aside",      [NOTE_REMARK] = "quote",
        [NOTE_COMMENT] = "quote", [NOTE_OPENING] = "opening", [NOTE_RATING] = "aside",
    };
    GtkAccessibleRole role = kind == NOTE_STATUS    ? GTK_ACCESSIBLE_ROLE_STATUS
                             : kind == NOTE_REFUSAL ? GTK_ACCESSIBLE_ROLE_ALERT
                                                    : GTK_ACCESSIBLE_ROLE_LABEL;
    return paragraph_label_new(styles[kind], role);
}

static GtkWidget *button_new(window *owner, void (*run)(window *))
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "halign", GTK_ALIGN_START, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(button, "suggested-action");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(run), owner);
    return button;
}

notes notes_new(window *owner)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    notes self = {.spot_move = button_new(owner, act_on_the_spot),
                  .play_again = button_new(owner, play_again)};
    for (note kind = 0; kind < NOTE_COUNT; kind++) {
        self.labels[kind] = label_new(kind);
        gtk_box_append(GTK_BOX(column), self.labels[kind]);
    }
    gtk_box_insert_child_after(GTK_BOX(column), self.spot_move, self.labels[NOTE_REFUSAL]);
    gtk_box_insert_child_after(GTK_BOX(column), self.play_again, self.spot_move);
    g_object_set(self.labels[NOTE_OPENING], "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(column, "notes");
    self.widget = paragraph_scroller_new(column);
    return self;
}

static void show_spot_move(GtkWidget *button, const board_controller *board)
{
    rk_text title = {0};
    board_say_spot_move(&title, board);
    g_object_set(button, "label", rk_text_get(&title), "visible", title.length > 0, NULL);
    rk_text_free(&title);
}

void notes_show(const notes *self, const game_table *table)
{
    const rk_view *view = table->view;
    rk_text help = {0};
    rk_text refusal = {0};
    board_say_picked(&help, &table->board);
    if (*table->refusal.detail)
        rk_say_problem(&refusal, &table->refusal);
    g_autofree char *opening =
        g_strstrip(g_strjoin(" ", view->opening.eco, view->opening.name, NULL));
    bool card_leads = view->card.kind == RK_CARD_LESSON || view->card.kind == RK_CARD_REVIEW;
    const char *const texts[NOTE_COUNT] = {
        [NOTE_OPENING] = card_leads ? "" : opening,
        [NOTE_STATUS] = card_leads ? "" : view->status,
        [NOTE_RATING] = card_leads ? "" : view->rating,
        [NOTE_REFUSAL] = rk_text_get(&refusal),
        [NOTE_WARNING] = view->warning,
        [NOTE_HELP] = rk_text_get(&help),
        [NOTE_NEWS] = view->news,
        [NOTE_REMARK] = view->remark,
        [NOTE_COMMENT] = view->tree ? "" : view->comment,
    };
    bool any = board_spot_move(&table->board) != NULL;
    for (note kind = 0; kind < NOTE_COUNT; kind++) {
        paragraph_show(self->labels[kind], texts[kind]);
        any |= *texts[kind] != '\0';
    }
    gtk_widget_set_tooltip_text(self->labels[NOTE_OPENING], opening);
    gtk_widget_set_visible(self->widget, any);
    rk_text_free(&help);
    rk_text_free(&refusal);
    show_spot_move(self->spot_move, &table->board);
    window_name(self->play_again, "label", RK_TR(table->voice, "Play again"));
    gtk_widget_set_visible(self->play_again,
                           view->result != RK_ONGOING && !view->analysing && !view->seat.taken &&
                               view->ply == view->move_count && view->card.kind == RK_CARD_NONE);
}
