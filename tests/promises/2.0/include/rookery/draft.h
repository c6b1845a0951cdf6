/* A position that is being set up, and that need not be one that can be played from.
 *
 * A draft never changes. To edit it, ask the host for another, with its FEN and one edit. */
#ifndef ROOKERY_DRAFT_H
#define ROOKERY_DRAFT_H

#include <rookery/host.h>

/* Open. */
typedef enum rk_edit {
    RK_EDIT_NONE,
    RK_EDIT_PUT,    /* `side`'s `kind` on `square`, in place of what stood there */
    RK_EDIT_REMOVE, /* what stands on `square` */
    RK_EDIT_MOVE,   /* what stands on `square`, to `to` */
    RK_EDIT_TURN,   /* `side` is to move */
    RK_EDIT_CLEAR   /* an empty board */
} rk_edit;

typedef struct rk_draft_request {
    uint32_t size;
    const char *variant; /* NULL for the one in the settings */
    const char *fen;     /* as typed or pasted; NULL for a start position */
    rk_edit edit;
    rk_square square, to;
    rk_side side;
    int32_t kind;
} rk_draft_request;

typedef struct rk_draft {
    uint32_t size;

    /* It has no moves, menu or players. Its status says whether the position can be played
     * from, and if not, why. */
    const rk_view *view;
    bool playable;

    const rk_switch *switches; /* to throw one, ask for a draft of its FEN */
    uint32_t switch_count;
} rk_draft;

#define RK_EDITOR_EXTENSION "editor/1"

typedef struct rk_editor_extension {
    /* A draft in the voice of `problem`, or NULL if the FEN is malformed or the edit is not on the
     * board. Release it with free_draft(), which accepts NULL. */
    const rk_draft *(*draft)(rk_host *host, const rk_draft_request *request, rk_problem *problem);
    void (*free_draft)(const rk_draft *draft);
} rk_editor_extension;

static inline const rk_editor_extension *rk_editor(rk_host *host)
{
    return (const rk_editor_extension *)host->extension(host, RK_EDITOR_EXTENSION);
}

#endif
