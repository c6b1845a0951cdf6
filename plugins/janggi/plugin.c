#include "position.h"
#include "rules.h"
#include "search.h"

static bool init(rk_problem *problem)
{
    (void)problem;
    position_init_tables();
    return true;
}

static const rk_component *const components[] = {
    &janggi_rules.component,
    &janggi_search.component,
    NULL,
};

RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, init};
