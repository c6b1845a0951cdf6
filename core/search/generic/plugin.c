#include "search.h"

static const rk_component *const components[] = {&generic_search.component, NULL};

RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, NULL};
