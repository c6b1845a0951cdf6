/* What a person can do with the engine of an analysis. */
#ifndef HOST_MODES_ENGINE_CONTROLS_H
#define HOST_MODES_ENGINE_CONTROLS_H

#include "session/door.h"

/* The form, and its fields. */
#define ENGINE_FORM "engine-options"
#define LINES_FIELD "lines"
#define GUEST_FIELD "command"

extern const action engine_actions[];

#endif
