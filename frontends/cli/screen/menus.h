/* Each of these opens a dialog. */
#ifndef ROOKERY_SCREEN_MENUS_H
#define ROOKERY_SCREEN_MENUS_H

#include "state.h"

void menu_new_game(screen *self);
void menu_settings(screen *self);
void menu_games(screen *self);
void menu_lessons(screen *self);
void menu_record(screen *self);
void menu_pgn(screen *self);
void menu_help(screen *self);

/* Needs the host's launch_choice(). */
void menu_file(screen *self);

/* Opens nothing unless this is a first start. */
void menu_welcome(screen *self);

static inline void menu_close(screen *self)
{
    dialog_close(&self->dialog);
}

/* Closes the dialog if the table did as it was asked, and otherwise shows why not. */
static inline void menu_conclude(screen *self, bool done)
{
    if (done) {
        menu_close(self);
        return;
    }
    dialog_set_footnote(&self->dialog, self->table.refusal.detail, true);
    table_clear_refusal(&self->table);
}

#endif
