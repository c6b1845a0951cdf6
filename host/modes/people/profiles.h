/* What the owner does with profiles. */
#ifndef HOST_MODES_PEOPLE_PROFILES_H
#define HOST_MODES_PEOPLE_PROFILES_H

#include "session/door.h"

/* In every mode. */
extern const action profile_actions[];

/* What the list of profiles offers. */
extern const rk_action switch_profile_action, profile_link_action, rename_profile_action,
    revoke_action, delete_profile_action, add_profile_action, cards_action;

/* Gives the name as it is kept, or NULL. One that was added before is refused. */
const char *profile_add(app *owner, const char *typed, arena *memory, rk_problem *problem);

/* Also in what this process has open, and in the settings if it is theirs. */
bool profile_rename(app *owner, const char *from, const char *typed, rk_problem *problem);

#endif
