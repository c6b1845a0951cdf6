/* Positions that are being set up. */
#ifndef HOST_VIEW_DRAFT_H
#define HOST_VIEW_DRAFT_H

#include "base/app.h"

const rk_draft *draft_make(app *owner, const rk_draft_request *request, rk_problem *problem);
void draft_free(const rk_draft *draft);

#endif
