/* A plugin is a shared object that exports one symbol, `rk_entry`. */
#ifndef ROOKERY_PLUGIN_H
#define ROOKERY_PLUGIN_H

#include <rookery/base.h>

/* A host loads plugins of its own major version, up to its own minor version. */
enum { RK_ABI_MAJOR = 2, RK_ABI_MINOR = 0 };

/* Open. */
typedef enum rk_kind {
    RK_KIND_RULES = 1,
    RK_KIND_SEARCH,
    RK_KIND_FRONTEND,
    RK_KIND_STORE,
    RK_KIND_TUTOR
} rk_kind;

/* The first member of every vtable. It is closed: its `size` lets the vtable grow. A vtable and
 * all that it points to are static. */
typedef struct rk_component rk_component;
struct rk_component {
    uint32_t size; /* of the whole vtable, as the plugin was compiled */
    rk_kind kind;
    const char *name;   /* unique in its kind: lower-case ASCII letters, digits, - and _ */
    const char *title;  /* for people, in English */
    const char *domain; /* the catalog that translates its texts, or NULL */
    const void *data;   /* the plugin's own */

    /* [any thread] The optional table of that name, such as "marks/1", or NULL.
     * A component that has none may leave this NULL. */
    const void *(*extension)(const rk_component *self, const char *name);
};

/* It has no size: a member that a later version adds is read only if `abi_minor` has it. */
typedef struct rk_plugin {
    uint32_t abi_major;
    uint32_t abi_minor; /* the oldest that it can work with, which is usually RK_ABI_MINOR */
    const rk_component *const *components; /* ends with NULL */

    /* [main thread] Called once, before anything else. May be NULL. */
    bool (*init)(rk_problem *problem);
} rk_plugin;

#define RK_ENTRY_SYMBOL "rk_entry"

/* Starts the definition of the entry: RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, ...}; */
#ifdef __cplusplus
#define RK_PLUGIN_ENTRY extern "C" __attribute__((visibility("default"))) const rk_plugin rk_entry
#else
#define RK_PLUGIN_ENTRY __attribute__((visibility("default"))) const rk_plugin rk_entry
#endif

static inline const void *rk_extension(const rk_component *component, const char *name)
{
    return component->extension ? component->extension(component, name) : NULL;
}

#endif
