/* An analysis's engine lines, in words. */
#ifndef LINE_ENGINE_H
#define LINE_ENGINE_H

#include "common/table.h"

#include <rookery/support/text.h>

/* Whether they are worth waiting for: some have yet to come, or to be explained. */
bool engine_is_unready(const rk_view_engine *engine);

void describe_engine(rk_text *text, const game_table *table);

#endif
