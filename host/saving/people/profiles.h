/* The people whose games a store keeps. Any name is a profile once something is stored under it.
 * One that was added on purpose, or has had a link, is a member, whom others can challenge. */
#ifndef HOST_SAVING_PEOPLE_PROFILES_H
#define HOST_SAVING_PEOPLE_PROFILES_H

#include "base/app.h"
#include "base/arena.h"

#define MEMBER_VALUE "profile/member"

enum { MOST_NAME_CHARACTERS = 40 };

typedef struct known_profile {
    const char *name;
    uint64_t games;
    bool member;
    struct known_profile *next;
} known_profile;

/* By name, and with the profile of the settings, which is always a member. */
bool profiles_read(app *owner, arena *memory, known_profile **first, rk_problem *problem);

/* The same without the others, and quickly, since no games are counted. */
bool members_read(app *owner, arena *memory, known_profile **first, rk_problem *problem);

/* The first from `each` on that has the name, or NULL. */
const known_profile *profile_named(const known_profile *each, const char *name);

/* NULL, with "not_found", if there is none of that name. */
const known_profile *profile_find(app *owner, const char *name, arena *memory, rk_problem *problem);

/* A person's name as it was typed, without the spaces around it; or NULL if it is none. */
const char *name_read(const char *typed, arena *memory, rk_problem *problem);

/* Adds the profile, or makes a member of the one that has the name. */
bool profile_enrol(app *owner, const char *name, rk_problem *problem);

#endif
