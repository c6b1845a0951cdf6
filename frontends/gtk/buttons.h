/* The buttons of the card and of the pinned actions, in rows that the header and the panel place.
 */
#ifndef GTK_FRONTEND_BUTTONS_H
#define GTK_FRONTEND_BUTTONS_H

#include "window.h"

typedef enum button_place {
    PLACE_HEADER_START, /* the header bar has room for one dialog of games at each end */
    PLACE_HEADER_END,
    PLACE_EXPLORER,     /* beside its title */
    PLACE_BESIDE_STEPS, /* in the toolbar of a review */
    PLACE_ENGINE,       /* from here on they show pictures. This is beside the engine's name */
    PLACE_PLAY,         /* these two are in the toolbar */
    PLACE_BOARD,
    PLACE_WORDS, /* from here on they share out the panel's width */
    PLACE_TUTOR, /* and the pass */
    PLACE_STUDY,
    PLACE_CARD,
    PLACE_ANSWERS,
    PLACE_COUNT /* an action with no button */
} button_place;

typedef struct button_rows {
    GtkWidget *at[PLACE_COUNT];
    GtkWidget *toolbar;
    GtkWidget *study, *pencil; /* PLACE_STUDY, and beside it the switch for drawing */
} button_rows;

button_rows buttons_new(void);
void buttons_show(const button_rows *rows, window *owner);

/* Has a button send that action and subject from now on. Both are copied. */
void button_sends(GtkWidget *button, window *owner, const char *name, const char *subject);

/* Hands out places to the actions, in their order. `taken` starts out all false. */
button_place take_place(const rk_action *action, const rk_view *view, bool taken[PLACE_COUNT]);

#endif
