#include "menu.h"

#include "actions.h"
#include "phrases.h"

static void add_item(GMenu *section, const window_action *action, const rk_voice *voice)
{
    g_autofree char *name = g_strconcat("win.", action->name, NULL);
    g_autoptr(GMenuItem) item = g_menu_item_new(RK_TR(voice, action->title), name);
    if (action->keys) {
        g_autofree char *first = g_strndup(action->keys, strcspn(action->keys, " "));
        g_menu_item_set_attribute(item, "accel", "s", first);
    }
    g_menu_append_item(section, item);
}

/* Made each time that it opens, so it costs nothing at the start and is in today's language. */
static void fill_menu(GtkMenuButton *button, void *context)
{
    const window *self = context;
    g_autoptr(GMenu) menu = g_menu_new();
    for (action_group group = 0; group < ACTION_GROUP_COUNT; group++) {
        if (group == ACTIONS_BOARD || group == ACTIONS_TUTOR)
            continue;
        g_autoptr(GMenu) section = g_menu_new();
        for (const window_action *action = window_actions; action->name; action++)
            if (action->group == group)
                add_item(section, action, self->table.voice);
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

GtkWidget *menu_button_new(window *self)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "open-menu-symbolic",
                                     "primary", TRUE, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_menu, self, NULL);
    phrase_bind(self, button, "tooltip-text", RK_N("Main menu"));
    return button;
}

static AdwPreferencesGroup *add_group(GtkWidget *page, const char *title)
{
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
    adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), group);
    return group;
}

static void add_shortcut(AdwPreferencesGroup *group, const char *title, const char *keys)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, NULL);
    GtkWidget *label = gtk_shortcut_label_new(keys);
    gtk_widget_set_valign(label, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), label);
    adw_preferences_group_add(group, row);
}

static void add_board_keys(GtkWidget *page, const rk_voice *voice)
{
    AdwPreferencesGroup *group = add_group(page, RK_TR(voice, "On the board"));
    add_shortcut(group, RK_TR(voice, "Reach the board"), "Tab");
    add_shortcut(group, RK_TR(voice, "Move the cursor"), "Left Up Down Right");
    add_shortcut(group, RK_TR(voice, "Pick or drop a piece"), "Return space");
    add_shortcut(group, RK_TR(voice, "Let go of the piece"), "Escape");
}

/* A GtkShortcutsWindow neither narrows nor follows the table's voice. */
void shortcuts_open(window *self)
{
    static const char *const titles[ACTION_GROUP_COUNT] = {
        [ACTIONS_GAME] = RK_N("Games"),      [ACTIONS_EXCHANGE] = RK_N("Files and clipboard"),
        [ACTIONS_TUTOR] = RK_N("Learning"),  [ACTIONS_BOARD] = RK_N("Moves"),
        [ACTIONS_GENERAL] = RK_N("General"),
    };
    const rk_voice *voice = self->table.voice;
    GtkWidget *page = adw_preferences_page_new();
    add_board_keys(page, voice);
    for (action_group group = 0; group < ACTION_GROUP_COUNT; group++) {
        AdwPreferencesGroup *rows = add_group(page, RK_TR(voice, titles[group]));
        for (const window_action *action = window_actions; action->name; action++)
            if (action->group == group && action->keys)
                add_shortcut(rows, RK_TR(voice, action->title), action->keys);
    }
    GtkWindow *list =
        g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", RK_TR(voice, "Keyboard shortcuts"),
                     "transient-for", self->toplevel, "destroy-with-parent", TRUE, "search-enabled",
                     FALSE, "default-width", 480, "default-height", 640, NULL);
    adw_preferences_window_add(ADW_PREFERENCES_WINDOW(list), ADW_PREFERENCES_PAGE(page));
    gtk_window_present(list);
}
