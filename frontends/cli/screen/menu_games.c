/* What the store holds: the games, and the record. */
#include "menus.h"

#include "common/menus.h"

#include <rookery/support/words.h>

#include <string.h>

enum { WIDTH = 74, PAGE = 200 };

typedef struct page {
    screen *owner;
    int room; /* below 0 if more games follow */
} page;

static void add_game(void *context, const rk_game_summary *summary)
{
    page *shown = context;
    if (shown->room-- == 0)
        return;
    screen *self = shown->owner;
    self->games_cursor = summary->game->cursor;
    const rk_stored_game *game = summary->game;
    rk_text label = {0};
    bool on_the_board = strcmp(game->id, self->table.view->id) == 0;
    rk_text_printf(&label, "%s %s  ", on_the_board ? "▸" : " ", stored_game_day(game).text);
    RK_SAY(&label, self->table.voice, "{1}: {2} – {3}, {5}, moves: {4}", summary->variant_title,
           summary->names[RK_WHITE], summary->names[RK_BLACK], rk_number((game->ply + 1) / 2).text,
           summary->result_title);
    dialog_add_row(&self->dialog, game->id, rk_text_get(&label));
    rk_text_free(&label);
}

static const char *chosen_game(const screen *self)
{
    return self->dialog.rows[self->dialog.row].name;
}

static void resume_game(screen *self)
{
    menu_conclude(self, table_resume(&self->table, chosen_game(self)));
}

static void delete_game(screen *self)
{
    if (stored_game_delete(&self->table, chosen_game(self)))
        menu_games(self);
    else
        menu_conclude(self, false);
}

static void ask_to_delete(screen *self)
{
    const rk_voice *voice = self->table.voice;
    dialog list = self->dialog;
    dialog *question = &self->dialog;
    *question = (dialog){0};
    dialog_open(question, RK_TR(voice, "Delete this game?"), WIDTH);
    dialog_add_row(question, list.rows[list.row].name, list.rows[list.row].label);
    dialog_set_footnote(question, RK_TR(voice, "It also leaves the record. This cannot be undone."),
                        false);
    dialog_add_button(question, RK_TR(voice, "Delete"), delete_game);
    dialog_add_button(question, RK_TR(voice, "Cancel"), menu_games);
    question->button = 1;
    dialog_close(&list);
}

static void add_page(screen *self);

static void show_more(screen *self)
{
    dialog *menu = &self->dialog;
    int shown = menu->row_count;
    menu->button = menu->button_count = 0;
    add_page(self);
    if (menu->row_count > shown)
        menu->row = shown;
}

static void add_page(screen *self)
{
    rk_host *host = self->table.host;
    const rk_voice *voice = self->table.voice;
    dialog *menu = &self->dialog;
    rk_problem problem = {.voice = voice};
    page shown = {self, PAGE};
    rk_games_query query = {.size = sizeof query, .after = self->games_cursor, .limit = PAGE + 1};
    if (!host->games(host, &query, add_game, &shown, &problem))
        dialog_set_footnote(menu, problem.detail, true);
    if (menu->row_count > 0) {
        dialog_add_button(menu, RK_TR(voice, "Resume"), resume_game);
        dialog_add_button(menu, RK_TR(voice, "Delete"), ask_to_delete);
    } else {
        RK_SAY(&menu->text, voice, "There are no saved games.");
    }
    if (shown.room < 0)
        dialog_add_button(menu, RK_TR(voice, "More"), show_more);
    if (host->launch_choice(host))
        dialog_add_button(menu, RK_TR(voice, "PGN file"), menu_file);
    dialog_add_button(menu, RK_TR(voice, "Close"), menu_close);
}

void menu_games(screen *self)
{
    dialog_open(&self->dialog, RK_TR(self->table.voice, "Saved games"), WIDTH);
    self->games_cursor = 0;
    add_page(self);
}

static void add_record_line(void *context, const rk_record_line *line)
{
    screen *self = context;
    rk_text *text = &self->dialog.text;
    rk_text_printf(text, "%s · %s\t", line->variant_title, line->opponent_title);
    record_say_tally(text, line, self->table.voice);
    rk_text_add(text, "\n");
}

void menu_record(screen *self)
{
    rk_host *host = self->table.host;
    const rk_voice *voice = self->table.voice;
    dialog *menu = &self->dialog;
    rk_problem problem = {.voice = voice};
    dialog_open(menu, RK_TR(voice, "Record"), WIDTH);
    if (!host->record(host, NULL, add_record_line, self, &problem))
        rk_text_add(&menu->text, problem.detail);
    else if (menu->text.length == 0)
        RK_SAY(&menu->text, voice, "Nothing yet. A game counts once it is played to its end.");
    dialog_add_button(menu, RK_TR(voice, "Close"), menu_close);
}
