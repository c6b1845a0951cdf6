/* Builds the one view that every board draws. */
#ifndef HOST_VIEW_VIEW_H
#define HOST_VIEW_VIEW_H

#include "view/moves.h"

#include <rookery/frontend.h>
#include <rookery/support/fen.h>

/* What there is to show of a position that the rules may refuse. */
typedef struct draft_picture {
    const rk_rules *rules;
    const rk_fen *placement;
    rk_marked_squares marked;
    const char *fen, *status;
} draft_picture;

const rk_view *view_of_session(rk_session *session, uint32_t ply, const rk_voice *voice);
const rk_view *view_of_draft(const draft_picture *draft, app *owner, const rk_voice *voice);
void view_free(const rk_view *view);

/* What holds the view's moves. A draft has none. */
move_list *view_move_list(const rk_view *view);

#endif
