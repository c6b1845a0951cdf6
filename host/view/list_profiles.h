/* What a list of people says of each. */
#ifndef HOST_HOST_VIEW_LIST_PROFILES_H
#define HOST_HOST_VIEW_LIST_PROFILES_H

#include "view/list.h"

typedef struct profile_summary {
    uint32_t lessons_finished;
    uint32_t lessons_skipped;           /* unfinished, and with a step that was skipped */
    int32_t ratings[RATING_KIND_COUNT]; /* in that game; 0 before a first result */
} profile_summary;

bool profile_summarise(profile_summary *summary, app *owner, const char *profile,
                       const rk_rules *rules, rk_problem *problem);

bool list_profiles(list_draft *self, rk_problem *problem);

#endif
