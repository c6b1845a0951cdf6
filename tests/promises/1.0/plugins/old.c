/* The entry of a plugin as release 1.0's headers laid it out. */
#include <stdint.h>

static const void *const components[] = {"never looked at", 0};

__attribute__((visibility("default"))) const struct {
    uint32_t abi_major, abi_minor;
    const void *const *components;
    int (*init)(void *problem);
} rk_entry = {1, 0, components, 0};
