/* All that is set other than on the board: the game, the side to move, the switches and the FEN. */
#include "parts.h"

#include <rookery/support/titles.h>

enum { GAP = 6 };

typedef struct game_list {
    GPtrArray *names;
    GtkStringList *titles;
} game_list;

static void add_game(void *context, const rk_choice *choice)
{
    game_list *games = context;
    g_ptr_array_add(games->names, g_strdup(choice->name));
    gtk_string_list_append(games->titles, choice->title);
}

static void choose_game(GtkDropDown *selector, GParamSpec *property, editor *self)
{
    (void)property;
    guint index = gtk_drop_down_get_selected(selector);
    if (index != GTK_INVALID_LIST_POSITION)
        editor_change_game(self, self->variants->pdata[index]);
}

GtkWidget *editor_game_selector_new(editor *self)
{
    game_list games = {self->variants, gtk_string_list_new(NULL)};
    self->host->choices(self->host, "game.variant", NULL, self->voice, add_game, &games);
    GtkWidget *selector = gtk_drop_down_new(G_LIST_MODEL(games.titles), NULL);
    guint index;
    if (g_ptr_array_find_with_equal_func(games.names, self->draft->view->variant, g_str_equal,
                                         &index))
        gtk_drop_down_set_selected(GTK_DROP_DOWN(selector), index);
    window_name(selector, "tooltip-text", RK_TR(self->voice, "Game"));
    g_signal_connect(selector, "notify::selected", G_CALLBACK(choose_game), self);
    return selector;
}

static void choose_turn(GtkWidget *button, editor *self)
{
    rk_side side = button == self->turns[RK_WHITE] ? RK_WHITE : RK_BLACK;
    if (!self->showing && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
        editor_edit(self, (rk_draft_request){.edit = RK_EDIT_TURN, .side = side});
}

static GtkWidget *turn_row_new(editor *self)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(row, "linked");
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        self->turns[side] = gtk_toggle_button_new();
        g_signal_connect(self->turns[side], "toggled", G_CALLBACK(choose_turn), self);
        gtk_box_append(GTK_BOX(row), self->turns[side]);
    }
    gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(self->turns[RK_BLACK]),
                                GTK_TOGGLE_BUTTON(self->turns[RK_WHITE]));
    return row;
}

/* A game's own names for the sides get no mnemonic, as theirs might be another button's. */
static void name_turn(editor *self, rk_side side)
{
    static const char *const usual[] = {RK_N("_White to move"), RK_N("_Black to move")};
    const char *title = self->draft->view->look.side_titles[side];
    gboolean is_usual = g_str_equal(title, rk_side_title(NULL, side, self->voice));
    rk_text own = {0};
    RK_SAY(&own, self->voice, "{1} to move", title);
    g_object_set(self->turns[side], "use-underline", is_usual, "label",
                 is_usual ? RK_TR(self->voice, usual[side]) : rk_text_get(&own), NULL);
    rk_text_free(&own);
}

static void throw_switch(GtkWidget *button, editor *self)
{
    for (uint32_t i = 0; !self->showing && i < self->draft->switch_count; i++)
        if (button == self->switches[i])
            editor_load(self, self->draft->switches[i].fen);
}

/* The buttons stay and are only retitled, so that the keyboard's focus stays too. */
static GtkWidget *switch_list_new(editor *self)
{
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (size_t i = 0; i < RK_MAX_SWITCHES; i++) {
        self->switches[i] = gtk_check_button_new();
        g_signal_connect(self->switches[i], "toggled", G_CALLBACK(throw_switch), self);
        gtk_box_append(GTK_BOX(list), self->switches[i]);
    }
    return list;
}

static void clear_board(editor *self)
{
    editor_edit(self, (rk_draft_request){.edit = RK_EDIT_CLEAR});
}

static void load_start(editor *self)
{
    editor_load(self, NULL);
}

static GtkWidget *command_row_new(editor *self)
{
    static const struct {
        const char *title;
        void (*run)(editor *self);
    } commands[] = {
        {RK_N("C_lear"), clear_board},
        {RK_N("_Start position"), load_start},
        {RK_N("_Flip"), editor_flip},
    };
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP);
    for (size_t i = 0; i < RK_COUNT(commands); i++) {
        GtkWidget *button = gtk_button_new_with_mnemonic(RK_TR(self->voice, commands[i].title));
        gtk_widget_set_hexpand(button, true);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(commands[i].run), self);
        gtk_box_append(GTK_BOX(row), button);
    }
    return row;
}

GtkWidget *editor_controls_new(editor *self)
{
    const char *help =
        RK_TR(self->voice, "Choose a piece and click the board, or type its letter there. "
                           "Drag a piece to move it. To remove it, right-click it or drag it off "
                           "the board.");
    GtkWidget *hint = g_object_new(GTK_TYPE_LABEL, "label", help, "wrap", TRUE, "xalign", 0.0,
                                   "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(hint, "dim-label");

    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2 * GAP);
    gtk_box_append(GTK_BOX(column), command_row_new(self));
    gtk_box_append(GTK_BOX(column), turn_row_new(self));
    gtk_box_append(GTK_BOX(column), switch_list_new(self));
    gtk_box_append(GTK_BOX(column), hint);
    return column;
}

static void follow_typing(GtkEditable *entry, editor *self)
{
    if (!self->showing)
        editor_follow_typing(self, gtk_editable_get_text(entry));
}

static void finish_typing(GtkEditable *entry, editor *self)
{
    editor_load(self, gtk_editable_get_text(entry));
}

GtkWidget *editor_fen_row_new(editor *self)
{
    self->fen = g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, NULL);
    g_signal_connect(self->fen, "changed", G_CALLBACK(follow_typing), self);
    g_signal_connect(self->fen, "activate", G_CALLBACK(finish_typing), self);
    GtkWidget *label = gtk_label_new_with_mnemonic("F_EN");
    gtk_label_set_mnemonic_widget(GTK_LABEL(label), self->fen);

    self->copy = gtk_button_new_from_icon_name("edit-copy-symbolic");
    window_name(self->copy, "tooltip-text", RK_TR(self->voice, "Copy FEN"));
    g_signal_connect_swapped(self->copy, "clicked", G_CALLBACK(editor_copy), self);

    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP);
    gtk_box_append(GTK_BOX(row), label);
    gtk_box_append(GTK_BOX(row), self->fen);
    gtk_box_append(GTK_BOX(row), self->copy);
    return row;
}

void editor_controls_show(editor *self)
{
    const rk_draft *draft = self->draft;
    self->showing = true;
    name_turn(self, RK_WHITE);
    name_turn(self, RK_BLACK);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->turns[draft->view->turn]), true);
    for (uint32_t i = 0; i < RK_MAX_SWITCHES; i++) {
        gtk_widget_set_visible(self->switches[i], i < draft->switch_count);
        if (i < draft->switch_count)
            g_object_set(self->switches[i], "label", draft->switches[i].title, "active",
                         (gboolean)draft->switches[i].on, NULL);
    }
    self->showing = false;
}
