#include "search.h"

#include "search_game.h"

#include <rookery/support/words.h>
#include <search/component.h>

static const char *const term_names[] = SEARCH_TERMS(
    [TERM_MATERIAL] = "material", [TERM_PLACEMENT] = "placement", [TERM_MOBILITY] = "mobility",
    [TERM_FROZEN] = "frozen", [TERM_KING_SAFETY] = "king_safety",
    [TERM_KING_ATTACK] = "king_attack", [TERM_THREATS] = "threats", [TERM_TEMPO] = "tempo");

const rk_search ultima_search = SEARCH_COMPONENT(
    term_names, .name = "ultima", .title = RK_N("Search for Ultima"), .domain = RK_DOMAIN);
