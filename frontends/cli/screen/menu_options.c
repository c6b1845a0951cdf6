/* The two menus that choose among the host's values: a new game, and the settings. */
#include "menus.h"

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

enum { VARIANT, OPPONENT, COLOUR, DIFFICULTY, PERSONALITY, GAME_ROWS };

static const setting_row game_rows[GAME_ROWS] = {
    [VARIANT] = {"game.variant", RK_N("Game")},
    [OPPONENT] = {"game.opponent", RK_N("Opponent")},
    [COLOUR] = {"game.colour", RK_N("My colour")},
    [DIFFICULTY] = {"ai.difficulty", RK_N("Difficulty")},
    [PERSONALITY] = {"ai.personality", RK_N("Personality")},
};

static void read_game_rows(const dialog *menu, const char *values[GAME_ROWS])
{
    for (int i = 0; i < GAME_ROWS; i++)
        values[i] = dialog_value(menu, game_rows[i].key);
}

static void start_game(screen *self)
{
    const char *values[GAME_ROWS];
    read_game_rows(&self->dialog, values);
    rk_game_request request = {.variant = values[VARIANT],
                               .opponent = values[OPPONENT],
                               .colour = values[COLOUR],
                               .difficulty = values[DIFFICULTY],
                               .personality = values[PERSONALITY]};
    menu_conclude(self, table_new_game(&self->table, &request));
}

static void on_game_changed(screen *self);

static void open_new_game(screen *self, const char *const values[GAME_ROWS])
{
    const rk_voice *voice = self->table.voice;
    dialog *menu = &self->dialog;
    dialog_open(menu, RK_TR(voice, "New game"), WIDTH);
    for (int i = 0; i < GAME_ROWS; i++)
        add_setting(self, &game_rows[i], values[i], i == VARIANT ? NULL : values[VARIANT]);
    bool two_people = values[OPPONENT] && strcmp(values[OPPONENT], "human") == 0;
    for (int i = DIFFICULTY; i < menu->row_count; i++)
        menu->rows[i].disabled = two_people;
    menu->changed = on_game_changed;
    dialog_add_button(menu, RK_TR(voice, "Start"), start_game);
    dialog_add_button(menu, RK_TR(voice, "Cancel"), menu_close);
}

/* What can be chosen depends on the game and the opponent, so the menu is made again. */
static void on_game_changed(screen *self)
{
    dialog old = self->dialog;
    const char *values[GAME_ROWS];
    read_game_rows(&old, values);
    self->dialog = (dialog){0};
    open_new_game(self, values);
    self->dialog.row = old.row;
    dialog_close(&old);
}

/* It starts from the game on the board. */
void menu_new_game(screen *self)
{
    rk_host *host = self->table.host;
    const rk_view *view = self->table.view;
    const rk_view_player *rival = &view->players[rk_other(view->bottom)];
    const char *own_colour = view->bottom == RK_WHITE ? "white" : "black";
    const char *values[GAME_ROWS] = {
        [VARIANT] = view->variant,
        [OPPONENT] = rival->computer ? "computer" : "human",
        [COLOUR] = view->coin_tossed ? "random" : own_colour,
        [DIFFICULTY] = rival->level,
        [PERSONALITY] = rival->personality,
    };
    for (int i = DIFFICULTY; i < GAME_ROWS && !rival->computer; i++)
        values[i] = host->setting(host, game_rows[i].key);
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
