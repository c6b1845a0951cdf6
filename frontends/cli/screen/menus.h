/* Each of these opens a dialog, or else leaves the reason in the table's `refusal`. */
#ifndef ROOKERY_SCREEN_MENUS_H
#define ROOKERY_SCREEN_MENUS_H

#include "state.h"

/* The form, the list or the links of the chosen action. */
void menu_form(screen *self);
void menu_list(screen *self);
void menu_links(screen *self);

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

/* Opens a dialog. A list that is open waits behind it. */
void menu_open(screen *self, dialog_action *opener);

/* Closes the dialog, and shows that list afresh. */
void menu_close(screen *self);

/* So that none comes back. */
void menu_forget_lists(screen *self);

#endif
