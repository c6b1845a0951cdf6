#include "actions.h"

#include "common/menus.h"
#include "dialogs/dialogs.h"
#include "editor/editor.h"
#include "menu.h"
#include "phrases.h"

static void undo(window *self)
{
    table_undo(&self->table);
    window_show(self);
}

static void flip(window *self)
{
    board_flip(&self->table.board);
    window_show(self);
}

static void step(window *self, table_step where)
{
    table_take_step(&self->table, where);
    window_show(self);
}

static void go_first(window *self)
{
    step(self, TABLE_FIRST);
}

static void go_back(window *self)
{
    step(self, TABLE_PREVIOUS);
}

static void go_on(window *self)
{
    step(self, TABLE_NEXT);
}

static void go_last(window *self)
{
    step(self, TABLE_LAST);
}

static void hint(window *self)
{
    window_press(self, "hint");
}

static void threat(window *self)
{
    window_press(self, "threat");
}

static void review(window *self)
{
    window_press(self, "review");
}

static void press_main_button(window *self)
{
    const rk_button *way_on = button_for_line(self->table.view, "");
    if (way_on)
        window_press(self, way_on->name);
}

static void leave_lesson(window *self)
{
    table_leave_lesson(&self->table);
    window_show(self);
}

static void quit(window *self)
{
    gtk_window_close(self->toplevel);
}

const window_action window_actions[] = {
    {"new", RK_N("New game"), "<Control>n", ACTIONS_GAME, dialog_new_game},
    {"editor", RK_N("Set up a position"), "<Control>e", ACTIONS_GAME, editor_open},
    {"games", RK_N("Saved games"), "<Control>g", ACTIONS_GAME, dialog_games},
    {"record", RK_N("Record"), "<Control>r", ACTIONS_GAME, dialog_record},

    {"open", RK_N("Open PGN"), "<Control>o", ACTIONS_EXCHANGE, dialog_open_pgn},
    {"save", RK_N("Save PGN"), "<Control>s", ACTIONS_EXCHANGE, dialog_save_pgn},
    {"copy-fen", RK_N("Copy FEN"), "<Control>c", ACTIONS_EXCHANGE, clipboard_copy_fen},
    {"copy-pgn", RK_N("Copy PGN"), "<Control><Shift>c", ACTIONS_EXCHANGE, clipboard_copy_pgn},
    {"paste", RK_N("Paste FEN or PGN"), "<Control>v", ACTIONS_EXCHANGE, clipboard_paste},

    {"undo", RK_N("Undo"), "<Control>z", ACTIONS_BOARD, undo},
    {"flip", RK_N("Flip board"), "<Control>f", ACTIONS_BOARD, flip},
    {"type", RK_N("Type a move"), "<Control>l", ACTIONS_BOARD, window_ask_for_move},
    {"first", RK_N("Starting position"), "<Alt>Home", ACTIONS_BOARD, go_first},
    {"previous", RK_N("Previous move"), "<Alt>Left", ACTIONS_BOARD, go_back},
    {"next", RK_N("Next move"), "<Alt>Right", ACTIONS_BOARD, go_on},
    {"last", RK_N("Last move"), "<Alt>End", ACTIONS_BOARD, go_last},

    {"lessons", RK_N("Lessons"), "<Control>k", ACTIONS_TUTOR, dialog_lessons},
    {"hint", RK_N("Hint"), "<Control>h", ACTIONS_TUTOR, hint},
    {"threat", RK_N("What is threatened?"), "<Control>t", ACTIONS_TUTOR, threat},
    {"review", RK_N("Review the game"), "<Control>i", ACTIONS_TUTOR, review},
    {"go-on", RK_N("Go on"), "<Control>Return", ACTIONS_TUTOR, press_main_button},
    {"leave-lesson", RK_N("Back to the game"), "<Control>b", ACTIONS_TUTOR, leave_lesson},

    {"preferences", RK_N("Preferences"), "<Control>comma", ACTIONS_GENERAL, dialog_preferences},
    {"shortcuts", RK_N("Keyboard shortcuts"), "<Control>question", ACTIONS_GENERAL, shortcuts_open},
    {"about", RK_N("About Rookery"), NULL, ACTIONS_GENERAL, dialog_about},
    {"quit", RK_N("Quit"), "<Control>q <Control>w", ACTIONS_GENERAL, quit},
    {0},
};

static const window_action *action_named(const char *name)
{
    const window_action *action = window_actions;
    while (!g_str_equal(action->name, name))
        action++;
    return action;
}

static void on_activate(GAction *source, GVariant *parameter, void *self)
{
    (void)parameter;
    action_named(g_action_get_name(source))->run(self);
}

static void add_keys(window *self, const window_action *action)
{
    g_autofree char *name = g_strconcat("win.", action->name, NULL);
    g_autofree char *keys = g_strdelimit(g_strdup(action->keys), " ", '|');
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(name)));

    /* A text field keeps its own copy and paste, but Undo always takes back a move. */
    if (action->group == ACTIONS_BOARD || action->group == ACTIONS_TUTOR)
        gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(self->toplevel), controller);
}

GActionMap *actions_install(window *self)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    for (const window_action *action = window_actions; action->name; action++) {
        g_autoptr(GSimpleAction) simple = g_simple_action_new(action->name, NULL);
        g_signal_connect(simple, "activate", G_CALLBACK(on_activate), self);
        g_simple_action_set_enabled(simple, action->run != NULL);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(simple));
        if (action->keys)
            add_keys(self, action);
    }
    gtk_widget_insert_action_group(GTK_WIDGET(self->toplevel), "win", G_ACTION_GROUP(group));
    return G_ACTION_MAP(group);
}

static void enable(GActionMap *actions, const char *name, bool enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)),
                                enabled);
}

static bool is_among(const char *name, const rk_button *buttons, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (g_str_equal(buttons[i].name, name))
            return true;
    return false;
}

static void enable_if_offered(GActionMap *actions, const char *name, const rk_view *view)
{
    enable(actions, name,
           is_among(name, view->offers, view->offer_count) ||
               is_among(name, view->card.buttons, view->card.button_count));
}

void actions_show(GActionMap *actions, const game_table *table)
{
    const rk_view *view = table->view;
    enable_if_offered(actions, "hint", view);
    enable_if_offered(actions, "threat", view);
    enable_if_offered(actions, "review", view);
    enable(actions, "go-on", button_for_line(view, "") != NULL);
    enable(actions, "leave-lesson", table->in_lesson);
    enable(actions, "undo", view->can_undo);
    enable(actions, "first", view->ply > 0);
    enable(actions, "previous", view->ply > 0);
    enable(actions, "next", view->ply < view->move_count);
    enable(actions, "last", view->ply < view->move_count);
}

GtkWidget *action_button_new(window *self, const char *name, const char *icon)
{
    g_autofree char *action = g_strconcat("win.", name, NULL);
    GtkWidget *button = icon ? gtk_button_new_from_icon_name(icon) : gtk_button_new();
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_set_focus_on_click(button, FALSE);
    phrase_bind(self, button, icon ? "tooltip-text" : "label", action_named(name)->title);
    return button;
}
