/* Copies the game as PGN. Not every terminal has a clipboard, so it is also shown, and can be
 * saved. */
#include "menus.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 80, NAME_SIZE = 32, LAST_FILE_NUMBER = 9999 };

/* In the working folder, and never over a file that is there. */
static FILE *create_file(char name[NAME_SIZE])
{
    for (int number = 1; number <= LAST_FILE_NUMBER; number++) {
        snprintf(name, NAME_SIZE, "rookery-%d.pgn", number);
        FILE *file = fopen(name, "wx");
        if (file || errno != EEXIST)
            return file;
    }
    return NULL;
}

/* Returns 0, or the number of the error. */
static int write_file(char name[NAME_SIZE], const char *pgn)
{
    FILE *file = create_file(name);
    if (!file)
        return errno;
    int error = fputs(pgn, file) == EOF ? errno : 0;
    if (fclose(file) == EOF)
        error = errno;
    if (error)
        remove(name);
    return error;
}

static void save(screen *self)
{
    char name[NAME_SIZE];
    int error = write_file(name, rk_text_get(&self->dialog.text));
    char *path = realpath(name, NULL);
    rk_text news = {0};
    if (error)
        RK_SAY(&news, self->table.voice, "Cannot write {1}: {2}", name, strerror(error));
    else
        RK_SAY(&news, self->table.voice, "Saved as {1}", path ? path : name);
    dialog_set_footnote(&self->dialog, rk_text_get(&news), error != 0);
    rk_text_free(&news);
    free(path);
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
    dialog_add_button(menu, RK_TR(voice, "Save to a file"), save, NULL);
    dialog_add_button(menu, RK_TR(voice, "Close"), menu_close, NULL);
    menu->button = 1;
}
