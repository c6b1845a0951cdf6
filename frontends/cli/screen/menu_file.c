/* Saves the host's files in the working folder, and copies the game as PGN. Not every terminal has
 * a clipboard, so that is also shown, and can be saved. */
#include "menus.h"

#include "common/new_file.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 80, NEWS_WIDTH = 56, NAME_SIZE = 96, LAST_FILE_NUMBER = 9999 };

/* Numbers the name that is suggested, so as never to write over a file that is there. */
static int write_file(char name[NAME_SIZE], const char *suggested, const char *text)
{
    int stem = (int)strcspn(suggested, ".");
    int error = EEXIST;
    for (int number = 1; number <= LAST_FILE_NUMBER && error == EEXIST; number++) {
        snprintf(name, NAME_SIZE, "%.*s-%d%s", stem, suggested, number, suggested + stem);
        error = write_new_file(name, text);
    }
    return error;
}

static bool save(screen *self, const char *suggested, const char *text, rk_text *news)
{
    char name[NAME_SIZE];
    int error = write_file(name, suggested, text);
    if (error)
        return RK_FAIL(&self->table.refusal, "not_written", "Cannot write {1}: {2}", name,
                       strerror(error));
    char *path = realpath(name, NULL);
    RK_SAY(news, self->table.voice, "Saved as {1}", path ? path : name);
    free(path);
    return true;
}

void menu_file(screen *self)
{
    game_table *table = &self->table;
    rk_file_request request = {sizeof request, rk_text_get(&self->chosen.name), table->ply,
                               table->board.bottom};
    rk_file file;
    if (!table->host->file(table->session, &request, &file, &table->refusal))
        return;
    dialog_open(&self->dialog, rk_text_get(&self->chosen.label), NEWS_WIDTH);
    dialog_add_button(&self->dialog, RK_TR(table->voice, "Close"), menu_close, NULL);
    save(self, file.name, file.text, &self->dialog.text);
    free(file.text);
}

static void save_pgn(screen *self)
{
    dialog_set_footnote(&self->dialog, "", false);
    save(self, "rookery.pgn", rk_text_get(&self->dialog.text), &self->dialog.footnote);
}

void menu_pgn(screen *self)
{
    const rk_voice *voice = self->table.voice;
    dialog *menu = &self->dialog;
    char *pgn = self->table.host->pgn(self->table.session);
    if (!pgn) {
        rk_out_of_memory(&self->table.refusal);
        return;
    }
    terminal_copy(pgn);
    dialog_open(menu, RK_TR(voice, "The game as PGN"), WIDTH);
    rk_text_add(&menu->text, pgn);
    free(pgn);
    menu->failed |= menu->text.failed;
    dialog_set_footnote(
        menu,
        RK_TR(voice, "Sent to the clipboard. If your terminal ignores that, save it instead."),
        false);
    dialog_add_button(menu, RK_TR(voice, "Save to a file"), save_pgn, NULL);
    dialog_add_button(menu, RK_TR(voice, "Close"), menu_close, NULL);
    menu->button = 1;
}
