/* Takes the host's actions, each as its kind asks: at once, after a question, or in a dialog. */
#ifndef ROOKERY_SCREEN_ACTIONS_H
#define ROOKERY_SCREEN_ACTIONS_H

#include <rookery/view.h>

typedef struct screen screen;

/* Whether the terminal can take it. It leaves the others out. */
bool action_is_known(const rk_action *action);

/* The action of the view's menu that has this key, or NULL. */
const rk_action *action_for_key(const rk_view *view, const char *key);

void action_take(screen *self, const rk_action *action);

/* What a plain action does to the open list. */
typedef enum list_fate {
    LIST_CLOSES,
    LIST_STAYS,
    LIST_STAYS_WITH_GAME /* unless the action puts something else on the board */
} list_fate;

/* The same for the open list, or for its row with that id and title. */
void action_take_in_list(screen *self, const rk_action *action, const char *id, const char *title,
                         list_fate fate);

/* Sends the action that was last taken to the host. Returns whether it had its effect. */
bool action_send(screen *self, const rk_value *values, uint32_t count);

void action_forget(screen *self);

#endif
