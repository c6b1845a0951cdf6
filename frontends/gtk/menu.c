#include "menu.h"

#include "actions.h"
#include "buttons.h"
#include "dialogs/dialog.h"

static void add_item(GMenu *section, const rk_action *action)
{
    g_autofree char *name = g_strconcat("win.", action->name, NULL);
    g_autofree char *first = g_strndup(action->shortcut, strcspn(action->shortcut, " "));
    g_autoptr(GMenuItem) item = g_menu_item_new(action->title, name);
    if (*first)
        g_menu_item_set_attribute(item, "accel", "s", first);
    g_menu_append_item(section, item);
}

GMenuModel *menu_of_group(const window *self, rk_action_group group)
{
    const rk_view *view = self->table.view;
    GMenu *menu = g_menu_new();
    for (uint32_t i = 0; i < view->menu_count; i++)
        if (view->menu[i].group == group && view->menu[i].enabled)
            add_item(menu, &view->menu[i]);
    return G_MENU_MODEL(menu);
}

static const char *title_of(rk_action_group group)
{
    static const char *const titles[] = {
        [RK_GROUP_GAMES] = RK_N("Games"),    [RK_GROUP_PLAY] = RK_N("Playing"),
        [RK_GROUP_STUDY] = RK_N("Analysis"), [RK_GROUP_BOARD] = RK_N("Moves"),
        [RK_GROUP_TUTOR] = RK_N("Learning"), [RK_GROUP_FILES] = RK_N("Files and clipboard"),
    };
    return group < RK_COUNT(titles) ? titles[group] : RK_N("General");
}

/* A long group that is seldom wanted opens from one item, so that the menu fits a low screen. */
static void add_group(GMenu *menu, GMenuModel *items, rk_action_group group,
                      const game_table *table)
{
    if (group != RK_GROUP_FILES && !(group == RK_GROUP_GAMES && table->view->analysing)) {
        g_menu_append_section(menu, NULL, items);
        return;
    }
    g_autoptr(GMenu) section = g_menu_new();
    g_menu_append_submenu(section, RK_TR(table->voice, title_of(group)), items);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

/* Made each time that it opens, so it costs nothing at the start and is in today's language. It has
 * the actions that have no button. */
static void fill_menu(GtkMenuButton *button, void *context)
{
    const window *self = context;
    g_autoptr(GArray) actions = actions_now(self);
    g_autoptr(GMenu) menu = g_menu_new();
    bool taken[PLACE_COUNT] = {0};
    for (rk_action_group group = 0; group <= RK_GROUP_GENERAL; group++) {
        g_autoptr(GMenu) items = g_menu_new();
        for (guint i = 0; i < actions->len; i++) {
            const rk_action *action = &g_array_index(actions, rk_action, i);
            if (action->group == group && !action_is_only_a_key(action) &&
                take_place(action, self->table.view, taken) == PLACE_COUNT)
                add_item(items, action);
        }
        add_group(menu, G_MENU_MODEL(items), group, &self->table);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

GtkWidget *menu_button_new(window *self)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "open-menu-symbolic",
                                     "primary", TRUE, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_menu, self, NULL);
    return button;
}

static void add_shortcut(AdwPreferencesGroup *group, const char *title, const char *keys)
{
    GtkWidget *row = dialog_row_new(title, "");
    GtkWidget *label = gtk_shortcut_label_new(keys);
    gtk_widget_set_valign(label, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), label);
    adw_preferences_group_add(group, row);
}

static void add_board_keys(dialog *page, const rk_voice *voice)
{
    AdwPreferencesGroup *group = dialog_add_group(page, RK_TR(voice, "On the board"));
    add_shortcut(group, RK_TR(voice, "Reach the board"), "Tab");
    add_shortcut(group, RK_TR(voice, "Move the cursor"), "Left Up Down Right");
    add_shortcut(group, RK_TR(voice, "Pick or drop a piece"), "Return space");
    add_shortcut(group, RK_TR(voice, "Let go of the piece"), "Escape");
    add_shortcut(group, RK_TR(voice, "Begin or end an arrow, in analysis"), "g r y b");
    group = dialog_add_group(page, RK_TR(voice, "Off the board"));
    add_shortcut(group, RK_TR(voice, "Step through the moves"), "Left Right Home End");
    add_shortcut(group, RK_TR(voice, "Go from one variation to the next"), "Up Down");
}

/* A GtkShortcutsWindow neither narrows nor follows the table's voice. */
void shortcuts_open(window *self)
{
    const rk_voice *voice = self->table.voice;
    dialog *page = dialog_create(self, sizeof *page, RK_TR(voice, "Keyboard shortcuts"), 480, 640);
    gtk_window_set_modal(page->frame, FALSE);
    add_board_keys(page, voice);
    g_autoptr(GArray) actions = actions_now(self);
    const char *heading = NULL;
    AdwPreferencesGroup *rows = NULL;
    for (guint i = 0; i < actions->len; i++) {
        const rk_action *action = &g_array_index(actions, rk_action, i);
        if (!*action->shortcut)
            continue;
        if (heading != title_of(action->group)) {
            heading = title_of(action->group);
            rows = dialog_add_group(page, RK_TR(voice, heading));
        }
        add_shortcut(rows, action->title, action->shortcut);
    }
    gtk_window_present(page->frame);
}
