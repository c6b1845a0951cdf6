/* What a teacher does. An action's subject is a pupil; without one, it is for all of them. */
#ifndef HOST_MODES_PEOPLE_CLASS_H
#define HOST_MODES_PEOPLE_CLASS_H

#include "session/door.h"

#define NAMES_FIELD "names"
#define TASK_FIELD "task"

extern const action class_actions[];

/* What the lists offer. */
extern const rk_action pupil_action, attendance_action, add_pupils_action, assign_action,
    unassign_action, pair_action, standings_action, start_over_action, results_action;

#endif
