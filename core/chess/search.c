#include "search.h"

#include "search_game.h"

#include <rookery/support/words.h>
#include <search/component.h>

static const char *const term_names[] = SEARCH_TERMS(
    [TERM_MATERIAL] = "material", [TERM_PLACEMENT] = "placement", [TERM_MOBILITY] = "mobility",
    [TERM_PAWNS] = "pawns", [TERM_PASSED_PAWNS] = "passed_pawns",
    [TERM_KING_SAFETY] = "king_safety", [TERM_KING_ATTACK] = "king_attack",
    [TERM_THREATS] = "threats", [TERM_PIECES] = "pieces", [TERM_TEMPO] = "tempo");

const rk_search chess_search = SEARCH_COMPONENT(
    term_names, .name = "chess", .title = RK_N("Search for chess"), .domain = RK_DOMAIN);

static const void *kin_of_chess960(const rk_component *self, const char *name)
{
    (void)self;
    static const rk_network_kin_extension kin = {"chess"};
    return strcmp(name, RK_NETWORK_KIN_EXTENSION) == 0 ? &kin : NULL;
}

const rk_search chess960_search =
    SEARCH_COMPONENT(term_names, .name = "chess960", .title = RK_N("Search for Chess960"),
                     .domain = RK_DOMAIN, .extension = kin_of_chess960);
