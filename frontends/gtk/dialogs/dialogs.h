/* The window's dialogs, and the clipboard. Each returns at once, reports its own failures, and
 * ends with the window. */
#ifndef GTK_FRONTEND_DIALOGS_H
#define GTK_FRONTEND_DIALOGS_H

#include "dialogs/dialog.h"

/* Each shows what the host has of that name. */
void dialog_form(dialog_origin origin, const char *name);
void dialog_links(dialog_origin origin, const char *name);
void dialog_list(dialog_origin origin, const char *name);

/* Lists the games of `pgn`, which is copied. If it holds just one, that is opened at once. */
void dialog_pgn_games(window *owner, const rk_pgn_source *pgn);

void dialog_open_pgn(window *owner);
void dialog_save_pgn(window *owner);

/* Saves the file of an action of kind RK_ACTION_FILE. */
void dialog_save_file(window *owner, const rk_action *action);

void dialog_about(window *owner);

/* Repeats the view's warning, and quits only if the player still wants to. */
void dialog_quit_unsaved(window *owner);

/* Asks the action's question about `subject`, which may be empty, and on a yes calls `take`. With
 * no question or no action, it calls at once. */
void dialog_confirm(window *owner, GtkWindow *parent, const rk_action *action, const char *subject,
                    void (*take)(void *context), void *context);

void clipboard_copy_fen(window *owner);
void clipboard_copy_pgn(window *owner);
void clipboard_paste(window *owner);

#endif
