/* What a list of people says of each. */
#ifndef HOST_VIEW_LIST_PROFILES_H
#define HOST_VIEW_LIST_PROFILES_H

#include "modes/lesson_list.h"
#include "view/list.h"

typedef struct profile_summary {
    uint32_t lessons_finished;
    uint32_t lessons_skipped; /* unfinished, and with a step that was skipped */
    uint32_t wrong_tries;
    int32_t ratings[RATING_KIND_COUNT]; /* in that game; 0 before a first result */
} profile_summary;

/* Leaves that profile's progress in `lessons`. Without `rules` it has no ratings. */
bool profile_summarise(profile_summary *summary, app *owner, const char *profile,
                       lesson_list *lessons, const rk_rules *rules, rk_problem *problem);
bool ratings_summarise(int32_t ratings[RATING_KIND_COUNT], app *owner, const char *profile,
                       const rk_rules *rules, rk_problem *problem);

/* A dash for 0. */
rk_short_text rating_cell(int32_t rating);

bool list_profiles(list_draft *self, rk_problem *problem);

#endif
