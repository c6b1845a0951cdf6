/* The window, and what its parts share. After any call that changes the table, window_show()
 * brings every widget up to date. */
#ifndef GTK_FRONTEND_WINDOW_H
#define GTK_FRONTEND_WINDOW_H

#include "common/table.h"

#include <adwaita.h>
#include <rookery/support/words.h>

typedef struct window {
    rk_host *host;
    game_table table;
    GtkWindow *toplevel;   /* the parent of every dialog */
    struct piece_art *art; /* lasts as long as the window */
    GMainLoop *loop;       /* the program ends when it is quit */

    struct window_parts *parts; /* window.c's own */
} window;

/* Opens the launch's game and shows it. If that fails, there is nothing to close. */
bool window_open(window *self, rk_host *host, rk_problem *problem);

/* Destroys the dialogs and the window, and closes the table. */
void window_close(window *self);

/* Shows the table's view and refusal, in the table's voice. */
void window_show(window *self);

/* Shows a passing message, which is plain text. */
void window_say(window *self, const char *text);

/* Takes a plain action of the host, or presses a button of the card. */
void window_act(window *self, const char *name);

/* The same with a subject, which may be a text of the view. */
void window_send(window *self, const char *name, const char *subject);

/* Binds accelerators, which have a space between each. It takes over `action`. */
void window_add_keys(GtkWindow *frame, const char *keys, GtkPropagationPhase phase,
                     GtkShortcutAction *action);

/* Gives a widget a class of the style sheet, or takes it away. */
void window_style(GtkWidget *widget, const char *style, bool wanted);

/* Sets the name that a screen reader speaks, and unless it is NULL, a property to the same. */
void window_name(GtkWidget *widget, const char *property, const char *name);

/* Sets a label's text if it differs, and says whether it did. */
bool window_label(GtkWidget *label, const char *text);

/* A box with a class of the style sheet. NULL ends the children. */
GtkWidget *window_box(GtkOrientation orientation, const char *style, GtkWidget *const *children);

/* Gives the keyboard to the field for typed moves. */
void window_ask_for_move(window *self);

#endif
