#include "actions.h"

typedef enum action_group { GAME, EXCHANGE, HISTORY, BOARD, GENERAL, GROUP_COUNT } action_group;

typedef struct action {
    const char *name;
    const char *title;
    const char *keys; /* accelerators with a space between each, or NULL */
    action_group group;
    void (*run)(window *self); /* NULL leaves it disabled */
} action;

static void quit(window *self)
{
    gtk_window_close(self->toplevel);
}

static const action actions[] = {
    {"new", RK_N("New Game"), "<Control>n", GAME, NULL},
    {"editor", RK_N("Set Up a Position"), "<Control>e", GAME, NULL},
    {"games", RK_N("Stored Games"), "<Control>g", GAME, NULL},
    {"record", RK_N("Record"), "<Control>r", GAME, NULL},

    {"open", RK_N("Open PGN"), "<Control>o", EXCHANGE, NULL},
    {"save", RK_N("Save PGN"), "<Control>s", EXCHANGE, NULL},
    {"copy-fen", RK_N("Copy Position (FEN)"), "<Control>c", EXCHANGE, NULL},
    {"copy-pgn", RK_N("Copy Game (PGN)"), "<Control><Shift>c", EXCHANGE, NULL},
    {"paste", RK_N("Paste Position or Game"), "<Control>v", EXCHANGE, NULL},

    {"preferences", RK_N("Preferences"), "<Control>comma", GENERAL, NULL},
    {"about", RK_N("About Rookery"), NULL, GENERAL, NULL},
    {"quit", RK_N("Quit"), "<Control>q <Control>w", GENERAL, quit},
};

static void on_activate(GSimpleAction *source, GVariant *parameter, void *self)
{
    (void)parameter;
    const action *chosen = g_object_get_data(G_OBJECT(source), "action");
    chosen->run(self);
}

static void add_keys(GtkShortcutController *controller, const action *entry)
{
    g_autofree char *name = g_strconcat("win.", entry->name, NULL);
    g_autofree char *keys = g_strdelimit(g_strdup(entry->keys), " ", '|');
    gtk_shortcut_controller_add_shortcut(
        controller,
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(name)));
}

void actions_install(window *self)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    GtkEventController *keys = gtk_shortcut_controller_new();
    for (const action *entry = actions; entry < actions + G_N_ELEMENTS(actions); entry++) {
        g_autoptr(GSimpleAction) simple = g_simple_action_new(entry->name, NULL);
        g_object_set_data(G_OBJECT(simple), "action", (void *)entry);
        g_signal_connect(simple, "activate", G_CALLBACK(on_activate), self);
        g_simple_action_set_enabled(simple, entry->run != NULL);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(simple));
        if (entry->keys)
            add_keys(GTK_SHORTCUT_CONTROLLER(keys), entry);
    }
    gtk_widget_insert_action_group(GTK_WIDGET(self->toplevel), "win", G_ACTION_GROUP(group));
    gtk_widget_add_controller(GTK_WIDGET(self->toplevel), keys);
}
