/* The variable FAULT names the one fault that a test's plugin has. */
#ifndef TESTS_PLUGINS_FAULT_H
#define TESTS_PLUGINS_FAULT_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static inline bool has_fault(const char *name)
{
    const char *chosen = getenv("FAULT");
    return chosen && strcmp(chosen, name) == 0;
}

#endif
