#include "search.h"

#include "generic_game.h"

#include <rookery/support/words.h>
#include <search/component.h>

static const char *const term_names[] = SEARCH_TERMS(
    [TERM_MATERIAL] = "material", [TERM_PLACEMENT] = "placement", [TERM_MOBILITY] = "mobility");

const rk_search generic_search =
    SEARCH_COMPONENT(term_names, .name = RK_GENERIC_SEARCH, .title = RK_N("Search for any game"),
                     .domain = RK_DOMAIN);
