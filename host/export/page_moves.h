/* The moves of an exported page: as text, and as the positions that its board steps through. Each
 * move's text and position carry the id of its node. */
#ifndef HOST_EXPORT_PAGE_MOVES_H
#define HOST_EXPORT_PAGE_MOVES_H

#include "export/diagram.h"
#include "modes/tutor_job.h"
#include "record/record.h"

/* Adds every move with its comments and variations, and what a review, or NULL, found. */
void page_add_moves(rk_text *html, const rk_view_tree *tree, const tutor_job *review);

/* Adds a hidden <g> for the start and for each move. A huge tree gets them only for the moves that
 * matter most. Without the page's script, that of the record's head shows. */
void page_add_positions(artist *painter, const rk_view_tree *tree, const record *kept);

#endif
