/* What the host requires of a vtable before it calls anything in it. */
#ifndef HOST_BASE_VTABLES_H
#define HOST_BASE_VTABLES_H

#include <rookery/plugin.h>

/* "rules", "search", "frontend", "store", "tutor" */
const char *kind_name(rk_kind kind);

bool vtable_check(const rk_component *component, rk_problem *problem);

#endif
