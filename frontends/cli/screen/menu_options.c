/* The two menus that choose among the host's values: a new game, and the settings. */
#include "menus.h"

#include "common/menus.h"

#include <rookery/support/words.h>

#include <string.h>

enum { WIDTH = 46 };

typedef struct setting_row {
    const char *key, *label;
} setting_row;

typedef struct option_list {
    dialog *into;
    const char *chosen; /* or NULL */
} option_list;

static void add_option(void *context, const rk_choice *choice)
{
    const option_list *list = context;
    dialog_add_option(list->into, choice, list->chosen && strcmp(choice->name, list->chosen) == 0);
}

static void add_setting(screen *self, const setting_row *row, const char *chosen,
                        const char *variant)
{
    rk_host *host = self->table.host;
    dialog_add_row(&self->dialog, row->key, RK_TR(self->table.voice, row->label));
    host->choices(host, row->key, variant, self->table.voice, add_option,
                  &(option_list){&self->dialog, chosen});
}

static const char *const option_labels[OPTION_COUNT] = {
    [OPTION_VARIANT] = RK_N("Game"),
    [OPTION_OPPONENT] = RK_N("Opponent"),
    [OPTION_COLOUR] = RK_N("My colour"),
    [OPTION_DIFFICULTY] = RK_N("Difficulty"),
    [OPTION_PERSONALITY] = RK_N("Personality"),
};

static void read_game_rows(const dialog *menu, const char *values[OPTION_COUNT])
{
    for (game_option i = 0; i < OPTION_COUNT; i++)
        values[i] = dialog_value(menu, option_key(i));
}

static void start_game(screen *self)
{
    const char *values[OPTION_COUNT];
    read_game_rows(&self->dialog, values);
    menu_conclude(self, options_start_game(&self->table, values));
}

static void on_game_changed(screen *self);

static void open_new_game(screen *self, const char *const values[OPTION_COUNT])
{
    const rk_voice *voice = self->table.voice;
    dialog *menu = &self->dialog;
    dialog_open(menu, RK_TR(voice, "New game"), WIDTH);
    for (game_option i = 0; i < OPTION_COUNT; i++)
        add_setting(self, &(setting_row){option_key(i), option_labels[i]}, values[i],
                    i == OPTION_VARIANT ? NULL : values[OPTION_VARIANT]);
    for (int i = 0; i < menu->row_count; i++)
        menu->rows[i].disabled = !option_matters((game_option)i, values);
    menu->changed = on_game_changed;
    dialog_add_button(menu, RK_TR(voice, "Start"), start_game);
    dialog_add_button(menu, RK_TR(voice, "Cancel"), menu_close);
}

/* What can be chosen depends on the game and the opponent, so the menu is made again. */
static void on_game_changed(screen *self)
{
    dialog old = self->dialog;
    const char *values[OPTION_COUNT];
    read_game_rows(&old, values);
    self->dialog = (dialog){0};
    open_new_game(self, values);
    self->dialog.row = old.row;
    dialog_close(&old);
}

/* It starts from the game on the board. */
void menu_new_game(screen *self)
{
    const char *values[OPTION_COUNT];
    options_of_table(&self->table, values);
    open_new_game(self, values);
}

/* A change holds at once, and may be one of language, so the menu is made again. */
static void on_setting_changed(screen *self)
{
    int row = self->dialog.row;
    const char *key = self->dialog.rows[row].name;
    bool changed = table_change_setting(&self->table, key, dialog_value(&self->dialog, key));
    menu_settings(self);
    self->dialog.row = row;
    if (!changed)
        menu_conclude(self, false);
}

void menu_settings(screen *self)
{
    static const setting_row rows[] = {
        {"ui.language", RK_N("Language")},
        {"ui.show_moves", RK_N("Show legal moves")},
        {"ui.coach", RK_N("Coach")},
    };
    rk_host *host = self->table.host;
    dialog *menu = &self->dialog;
    dialog_open(menu, RK_TR(self->table.voice, "Settings"), WIDTH);
    for (size_t i = 0; i < RK_COUNT(rows); i++)
        add_setting(self, &rows[i], host->setting(host, rows[i].key), NULL);
    if (!self->canvas.unicode)
        dialog_set_footnote(menu, "This terminal is not set to UTF-8, so it shows only English.",
                            false);
    menu->changed = on_setting_changed;
    dialog_add_button(menu, RK_TR(self->table.voice, "Close"), menu_close);
}
