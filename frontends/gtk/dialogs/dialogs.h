/* The window's dialogs, and the clipboard. Each returns at once, reports its own failures, and
 * ends with the window. */
#ifndef GTK_FRONTEND_DIALOGS_H
#define GTK_FRONTEND_DIALOGS_H

#include "window.h"

void dialog_new_game(window *owner);
void dialog_preferences(window *owner);
void dialog_lessons(window *owner);
void dialog_record(window *owner);
void dialog_games(window *owner);
void dialog_open_pgn(window *owner);
void dialog_save_pgn(window *owner);
void dialog_about(window *owner);

/* Repeats the view's warning, and quits only if the player still wants to. */
void dialog_quit_unsaved(window *owner);

/* Opens nothing unless this is a first start. */
void dialog_welcome(window *owner);

/* Opens nothing unless the launch named a file of several games. */
void dialog_choose_pgn_game(window *owner);

/* Opens the source's one game, or asks which of several. The source is copied. */
void dialog_open_pgn_source(window *owner, const rk_pgn_source *source);

void clipboard_copy_fen(window *owner);
void clipboard_copy_pgn(window *owner);
void clipboard_paste(window *owner);

/* Makes the toolkit light or dark, as ui.theme says. */
void theme_follow_setting(rk_host *host);

#endif
