/* Each of these opens a dialog, or else leaves the reason in the table's `refusal`. */
#ifndef ROOKERY_SCREEN_MENUS_H
#define ROOKERY_SCREEN_MENUS_H

#include "state.h"

/* Any form or list of the host. */
void menu_form(screen *self, const char *name);
void menu_list(screen *self, const char *name);

/* All the actions, by group. */
void menu_more(screen *self);

/* Those that act on the move shown. */
void menu_move(screen *self);

void menu_pgn(screen *self);

/* Saves the file of the chosen action, and says where. */
void menu_file(screen *self);

void menu_help(screen *self);

/* Sends a text that has been typed in a form whose changes hold at once. Is false if refused. */
bool menu_send_text(screen *self);

/* Asks for the open list again. */
void menu_renew_list(screen *self);

static inline void menu_close(screen *self)
{
    dialog_close(&self->dialog);
}

#endif
