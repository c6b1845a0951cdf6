/* What the store would not take and no open game holds: games that were left, and a profile's
 * values. It waits here, in order, until the store is back or the program ends. */
#ifndef HOST_SAVING_UNSAVED_H
#define HOST_SAVING_UNSAVED_H

#include "base/events.h"

enum { SAVE_RETRY_MILLISECONDS = 2000 };

struct app;
typedef struct unsaved_item unsaved_item;

typedef struct unsaved_kind {
    bool (*store)(unsaved_item *item, rk_problem *problem);

    /* As the program ends: tells the player, and gives them what can be given. Returns whether
     * it held anything that the player would miss. */
    bool (*give_up)(unsaved_item *item, const rk_problem *cause);
    void (*release)(unsaved_item *item);
} unsaved_kind;

/* The first member of whatever waits. */
struct unsaved_item {
    const unsaved_kind *kind;
    unsaved_item *next;
};

/* Starts zeroed. */
typedef struct unsaved_queue {
    unsaved_item *first;
    size_t count;
    rk_problem cause; /* of the latest failure */
    bool gave_up;     /* on something, which a front end may have had us do before the end */
    event_timer retry;
    void (*listener)(struct app *owner); /* hears when it fills, and when it is empty again */
} unsaved_queue;

/* Takes over the item. */
void unsaved_add(struct app *owner, unsaved_item *item, const rk_problem *cause);

/* Gives it back. */
void unsaved_remove(struct app *owner, const unsaved_item *item);

/* Stores what it can. Is false if the store is unavailable, so that nothing else need be tried. */
bool unsaved_store(struct app *owner, rk_problem *problem);

/* Tries once more, patiently, and gives up the rest. Returns whether all is safe in the store. */
bool unsaved_close(struct app *owner);

#endif
