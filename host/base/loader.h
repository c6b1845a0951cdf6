/* Finds plugins, checks them and keeps their components.
 *
 * Every FOLDER/NAME.so is loaded at the start. FOLDER/frontends/NAME.so is loaded only when the
 * front end NAME is chosen, so that the terminal never pays for a toolkit, and so is
 * FOLDER/stores/NAME.so. */
#ifndef HOST_BASE_LOADER_H
#define HOST_BASE_LOADER_H

#include "base/arena.h"
#include "base/paths.h"

#include <rookery/plugin.h>

typedef struct loaded_component {
    const rk_component *component;
    const char *file;
    struct loaded_component *next;
} loaded_component;

typedef struct plugin_folder {
    const char *path;
    struct plugin_folder *next;
} plugin_folder;

/* A plugin that builds on a game which is not loaded yet. */
typedef struct waiting_file {
    const char *path;
    struct waiting_file *next;
} waiting_file;

/* Start with `loader plugins = {0}`. */
typedef struct loader {
    loaded_component *components; /* in the order of loading */
    plugin_folder *folders;
    waiting_file *waiting;
    arena memory;
} loader;

/* The shared objects stay in memory: toolkits cannot be unloaded. */
void loader_free(loader *self);

/* A plugin that is refused is reported on standard error, and the others still load. */
void loader_add_folder(loader *self, const char *folder, const rk_voice *voice);

/* After the last folder: loads the plugins whose base came after them, and reports the rest. */
void loader_add_waiting(loader *self, const rk_voice *voice);

/* The vtable of that kind and name, or NULL. */
const void *loader_find(const loader *self, rk_kind kind, const char *name);

/* The file that it was loaded from, or NULL. */
const char *loader_file(const loader *self, rk_kind kind, const char *name);

/* Visits the front ends or the stores that could be loaded, without loading them. */
void loader_each_file(const loader *self, rk_kind kind, path_visitor *visit, void *context);

/* Loads the front end or the store of that name unless it is loaded already. NULL if it fails. */
const void *loader_demand(loader *self, rk_kind kind, const char *name, rk_problem *problem);

#endif
