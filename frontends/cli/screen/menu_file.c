/* The choice among the games of the PGN file that the launch named, a page at a time. */
#include "menus.h"

#include <rookery/support/words.h>

#include <stdlib.h>

enum { WIDTH = 74, PAGE = 200 };

typedef struct page {
    dialog *menu;
    bool continues;
} page;

static void add_game(void *context, const rk_pgn_entry *entry)
{
    page *shown = context;
    shown->continues = shown->menu->row_count == PAGE;
    if (shown->continues)
        return;
    rk_text label = {0};
    rk_text_printf(&label, "%3u%s %s", entry->number, entry->problem ? "!" : ".", entry->title);
    dialog_add_row(shown->menu, rk_number(entry->number).text, rk_text_get(&label));
    rk_text_free(&label);
}

static uint32_t number_in_row(const screen *self, int row)
{
    return (uint32_t)strtoul(self->dialog.rows[row].name, NULL, 10);
}

static void open_game(screen *self)
{
    rk_host *host = self->table.host;
    rk_game_request request = {.pgn = host->launch_choice(host),
                               .pgn_game = number_in_row(self, self->dialog.row)};
    menu_conclude(self, table_new_game(&self->table, &request));
}

static void show_page(screen *self, uint32_t first);

static void show_next_page(screen *self)
{
    show_page(self, number_in_row(self, 0) + PAGE);
}

static void show_previous_page(screen *self)
{
    show_page(self, number_in_row(self, 0) - PAGE);
}

static void show_page(screen *self, uint32_t first)
{
    rk_host *host = self->table.host;
    const rk_voice *voice = self->table.voice;
    dialog *menu = &self->dialog;
    rk_problem problem = {.voice = voice};
    page shown = {.menu = menu};
    dialog_open(menu, RK_TR(voice, "Choose a game"), WIDTH);
    if (!host->pgn_games(host, host->launch_choice(host), first, PAGE + 1, add_game, &shown,
                         &problem))
        dialog_set_footnote(menu, problem.detail, true);
    if (menu->row_count > 0)
        dialog_add_button(menu, RK_TR(voice, "Open"), open_game);
    if (menu->row_count > 0 && first > 1)
        dialog_add_button(menu, RK_TR(voice, "Previous"), show_previous_page);
    if (shown.continues)
        dialog_add_button(menu, RK_TR(voice, "More"), show_next_page);
    dialog_add_button(menu, RK_TR(voice, "Close"), menu_close);
}

void menu_file(screen *self)
{
    show_page(self, 1);
}
