#include "actions.h"

#include "common/typed.h"
#include "dialogs/dialogs.h"
#include "editor/editor.h"
#include "menu.h"

static void go_on(window *self)
{
    const rk_button *way_on = button_for_line(self->table.view, "");
    if (way_on)
        window_act(self, way_on->name);
}

static void quit(window *self)
{
    gtk_window_close(self->toplevel);
}

/* One with no title is the host's to offer. One with no `run` is table_look()'s. */
typedef struct board_action {
    const char *name;
    void (*run)(window *self);
    const char *title, *shortcut;
    rk_action_group group;
    bool only_a_key;
} board_action;

static const board_action board_actions[] = {
    {.name = "flip"},
    {.name = "first"},
    {.name = "back"},
    {.name = "next"},
    {.name = "last"},
    {"open", .run = dialog_open_pgn},
    {"pgn", .run = dialog_save_pgn},
    {"quit", .run = quit},
    {"editor", editor_open, RK_N("Set up a position"), "<Control>e", RK_GROUP_GAMES, false},
    {"type", window_ask_for_move, RK_N("Type a move"), "<Control>l", RK_GROUP_PLAY, true},
    {"go-on", go_on, RK_N("Go on"), "<Control>Return", RK_GROUP_TUTOR, true},
    {"copy-fen", clipboard_copy_fen, RK_N("Copy FEN"), "<Control>c", RK_GROUP_FILES, false},
    {"copy-pgn", clipboard_copy_pgn, RK_N("Copy PGN"), "<Control><Shift>c", RK_GROUP_FILES, false},
    {"paste", clipboard_paste, RK_N("Paste FEN or PGN"), "<Control>v", RK_GROUP_FILES, false},
    {"help", shortcuts_open, RK_N("Keyboard shortcuts"), "<Control>question", RK_GROUP_GENERAL,
     false},
    {"about", dialog_about, RK_N("About Rookery"), "", RK_GROUP_GENERAL, false},
};

static const board_action *board_action_of(const rk_action *action)
{
    for (size_t i = 0; i < RK_COUNT(board_actions) && action->kind == RK_ACTION_BOARD; i++)
        if (g_str_equal(board_actions[i].name, action->name))
            return &board_actions[i];
    return NULL;
}

bool action_is_only_a_key(const rk_action *action)
{
    const board_action *own = board_action_of(action);
    return own && own->only_a_key;
}

/* As in other programs, Quit ends the menu. */
static int by_group(const void *one, const void *other)
{
    const rk_action *a = one, *b = other;
    return a->group != b->group ? (int)a->group - (int)b->group
                                : g_str_equal(a->name, "quit") - g_str_equal(b->name, "quit");
}

/* The editor leads to an analysis, which has to wait until a game with another board is over. */
static bool can_be_taken(const board_action *own, const rk_view *view)
{
    if (own->run == editor_open)
        return !view->seat.taken || view->result != RK_ONGOING;
    return own->run != go_on || button_for_line(view, "");
}

GArray *actions_now(const window *self)
{
    const rk_view *view = self->table.view;
    GArray *actions = g_array_new(FALSE, FALSE, sizeof(rk_action));
    for (const rk_action *each = view->menu; each < view->menu + view->menu_count; each++)
        if ((each->kind != RK_ACTION_BOARD && each->kind <= RK_ACTION_LINK) ||
            (board_action_of(each) && !board_action_of(each)->title))
            g_array_append_vals(actions, each, 1);
    for (size_t i = 0; i < RK_COUNT(board_actions); i++) {
        const board_action *own = &board_actions[i];
        if (!own->title)
            continue;
        rk_action action = {.name = own->name,
                            .title = RK_TR(self->table.voice, own->title),
                            .confirm = "",
                            .icon = "",
                            .shortcut = own->shortcut,
                            .kind = RK_ACTION_BOARD,
                            .group = own->group,
                            .enabled = can_be_taken(own, view)};
        g_array_append_val(actions, action);
    }
    g_array_sort(actions, by_group);
    return actions;
}

bool action_open_dialog(dialog_origin origin, const rk_action *action)
{
    if (action->kind == RK_ACTION_FORM)
        dialog_form(origin, action->name);
    else if (action->kind == RK_ACTION_LIST)
        dialog_list(origin, action->name);
    else if (action->kind == RK_ACTION_LINK)
        dialog_links(origin, action->name);
    else
        return false;
    return true;
}

void action_take(window *self, const rk_action *action)
{
    const board_action *own = board_action_of(action);
    if (action_open_dialog((dialog_origin){.owner = self}, action))
        return;
    if (action->kind == RK_ACTION_PLAIN)
        window_act(self, action->name);
    else if (action->kind == RK_ACTION_FILE)
        dialog_save_file(self, action);
    else if (own && own->run)
        own->run(self);
    else if (table_look(&self->table, action->name))
        window_show(self);
}

static const rk_action *among(const GArray *actions, const char *name)
{
    for (guint i = 0; i < actions->len; i++)
        if (g_str_equal(g_array_index(actions, rk_action, i).name, name))
            return &g_array_index(actions, rk_action, i);
    return NULL;
}

/* The action may have gone while its question was open. */
static void take(void *source)
{
    window *self = g_object_get_data(source, "window");
    g_autoptr(GArray) actions = actions_now(self);
    const rk_action *action = among(actions, g_action_get_name(source));
    if (action)
        action_take(self, action);
}

static void on_activate(window *self, GVariant *parameter, GAction *source)
{
    (void)parameter;
    dialog_confirm(self, self->toplevel, table_action(&self->table, g_action_get_name(source)), "",
                   take, source);
}

static void add(GActionMap *map, window *self, const rk_action *action)
{
    g_autoptr(GSimpleAction) simple = g_simple_action_new(action->name, NULL);
    g_object_set_data(G_OBJECT(simple), "window", self);
    g_signal_connect_swapped(simple, "activate", G_CALLBACK(on_activate), self);
    g_action_map_add_action(map, G_ACTION(simple));

    /* A text field keeps its own copy and paste, and its bare keys, but Undo takes back a move. */
    bool yields = action->group == RK_GROUP_FILES || *action->shortcut != '<';
    g_autofree char *name = g_strconcat("win.", action->name, NULL);
    if (*action->shortcut)
        window_add_keys(self->toplevel, action->shortcut,
                        yields ? GTK_PHASE_BUBBLE : GTK_PHASE_CAPTURE, gtk_named_action_new(name));
}

void actions_show(GActionMap *map, window *self)
{
    g_autoptr(GArray) actions = actions_now(self);
    for (guint i = 0; i < actions->len; i++)
        if (!g_action_map_lookup_action(map, g_array_index(actions, rk_action, i).name))
            add(map, self, &g_array_index(actions, rk_action, i));
    g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(map));
    for (char **name = names; *name; name++) {
        const rk_action *action = among(actions, *name);
        g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, *name)),
                                    action && action->enabled);
    }
}

const char *action_icon(const rk_action *action)
{
    static const char *const icons[][2] = {
        {"undo", "edit-undo-symbolic"},
        {"redo", "edit-redo-symbolic"},
        {"first", "go-first-symbolic"},
        {"back", "go-previous-symbolic"},
        {"next", "go-next-symbolic"},
        {"last", "go-last-symbolic"},
        {"trash", "user-trash-symbolic"},
        {"flip", "object-flip-vertical-symbolic"},
        {"deeper", "go-bottom-symbolic"},
        {"engine-options", "emblem-system-symbolic"},
        {"unlink", "action-unavailable-symbolic"},
        {"edit", "document-edit-symbolic"},
        {"people", "system-users-symbolic"},
    };
    for (size_t i = 0; i < RK_COUNT(icons); i++)
        if (g_str_equal(icons[i][0], *action->icon ? action->icon : action->name))
            return icons[i][1];
    return NULL;
}
