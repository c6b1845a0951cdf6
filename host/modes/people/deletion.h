/* Takes a profile out of the store, with all that is its own and nothing that is another's. */
#ifndef HOST_MODES_PEOPLE_DELETION_H
#define HOST_MODES_PEOPLE_DELETION_H

#include "saving/people/profiles.h"

/* As profile_find(), but refuses the profile of the settings, and `in_use` if that is given. */
const known_profile *profile_to_delete(app *owner, const char *name, const char *in_use,
                                       arena *memory, rk_problem *problem);

/* It resigns the games that it has begun with other profiles, who keep them. If the store fails,
 * what is left stays in the list, and can be deleted again. */
bool profile_delete(app *owner, const known_profile *leaver, rk_problem *problem);

#endif
