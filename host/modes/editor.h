/* The mode in which a position is set up by pointing at squares. Its session has no game. */
#ifndef HOST_MODES_EDITOR_H
#define HOST_MODES_EDITOR_H

#include "session/door.h"

#define EDITOR_FIELD "edit" /* of the form "position" */

/* Opens it in place of the acting session. */
bool editor_open(acting *act, const rk_rules *rules, const rk_position *start);

#endif
