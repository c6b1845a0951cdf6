/* All that the window can be told to do. One table gives the actions "win.NAME", their keys, the
 * menu and the list of shortcuts. */
#ifndef GTK_FRONTEND_ACTIONS_H
#define GTK_FRONTEND_ACTIONS_H

#include "window.h"

typedef enum action_group {
    ACTIONS_GAME,
    ACTIONS_EXCHANGE,
    ACTIONS_TUTOR,
    ACTIONS_BOARD, /* this group and the one before have their buttons in the panel, and are not in
                      the menu */
    ACTIONS_GENERAL,
    ACTION_GROUP_COUNT
} action_group;

typedef struct window_action {
    const char *name;
    const char *title;
    const char *keys; /* accelerators with a space between each, or NULL */
    action_group group;
    void (*run)(window *self);
} window_action;

/* Ends with a NULL name. */
extern const window_action window_actions[];

/* The group belongs to the toplevel. */
GActionMap *actions_install(window *self);

/* Enables what can be done at the table now. */
void actions_show(GActionMap *actions, const game_table *table);

/* A button that shows the action's title, or else an icon with the title as its tooltip. */
GtkWidget *action_button_new(window *self, const char *name, const char *icon);

#endif
