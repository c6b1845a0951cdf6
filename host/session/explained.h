/* What the computer reported with its latest moves at this board, for whoever asks why. It is not
 * stored. */
#ifndef HOST_SESSION_EXPLAINED_H
#define HOST_SESSION_EXPLAINED_H

#include "seats/seat.h"

/* A list, newest first. */
typedef struct explained_move {
    struct explained_move *earlier;
    uint32_t ply; /* the moves before it */
    rk_position before;
    uint64_t key;
    move_report report; /* without its texts */
} explained_move;

/* Notes the move that is about to be played. If memory runs out, it only goes unexplained. */
void explained_add(explained_move **list, const game *played, const move_report *report);

/* The later of the two moves before `ply` that is explained, or NULL. */
const explained_move *explained_find(const explained_move *list, const game *played, uint32_t ply);

void explained_free(explained_move **list);

#endif
