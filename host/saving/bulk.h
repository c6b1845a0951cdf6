/* Many writes that wait for the disk once, at their end. Nobody may be told before then that any of
 * them is stored. */
#ifndef HOST_SAVING_BULK_H
#define HOST_SAVING_BULK_H

#include "base/app.h"

/* If it succeeds, bulk_end() must follow. */
bool bulk_begin(app *owner, rk_problem *problem);

/* Whether the work was `done`, and is on the disk. Work that failed keeps its own problem. */
bool bulk_end(app *owner, bool done, rk_problem *problem);

#endif
