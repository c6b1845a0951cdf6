#include "base/loader.h"

#include "base/inherit.h"
#include "base/report.h"
#include "base/vtables.h"

#include <rookery/support/words.h>

#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define NO_BASE "no_base"

static const loaded_component *find(const loader *self, rk_kind kind, const char *name)
{
    for (const loaded_component *each = self->components; each; each = each->next)
        if (each->component->kind == kind && strcmp(each->component->name, name) == 0)
            return each;
    return NULL;
}

const void *loader_find(const loader *self, rk_kind kind, const char *name)
{
    const loaded_component *found = find(self, kind, name);
    return found ? found->component : NULL;
}

const char *loader_file(const loader *self, rk_kind kind, const char *name)
{
    const loaded_component *found = find(self, kind, name);
    return found ? found->file : NULL;
}

static const rk_plugin *open_entry(const char *path, rk_problem *problem)
{
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    if (!library) {
        const char *cause = dlerror();
        if (strncmp(cause, path, strlen(path)) == 0)
            cause += strlen(path) + strspn(cause + strlen(path), ": ");
        RK_FAIL(problem, "bad_plugin", "The system cannot load it ({1}).", cause);
        return NULL;
    }
    const rk_plugin *entry = dlsym(library, RK_ENTRY_SYMBOL);
    dlclose(library);
    if (!entry)
        RK_FAIL(problem, "bad_plugin", "It is no plugin: it does not export {1}.", RK_ENTRY_SYMBOL);
    return entry;
}

static bool check_entry(const rk_plugin *entry, rk_problem *problem)
{
    if (entry->abi_major == 1)
        return RK_FAIL(problem, "bad_plugin",
                       "It was built for Rookery 1.0, and must be built again. See \"Upgrading a "
                       "plugin\" in docs/changelog.md.");
    if (entry->abi_major != RK_ABI_MAJOR || entry->abi_minor > RK_ABI_MINOR)
        return RK_FAIL(problem, "bad_plugin",
                       "It was built for ABI version {1}.{2}, and this program has {3}.{4}.",
                       rk_number(entry->abi_major).text, rk_number(entry->abi_minor).text,
                       rk_number(RK_ABI_MAJOR).text, rk_number(RK_ABI_MINOR).text);
    if (!entry->components || !entry->components[0])
        return RK_FAIL(problem, "bad_plugin", "It offers no component.");
    return true;
}

static bool join_base(const loader *self, const rk_component *component, rk_problem *problem)
{
    bool is_rules = component->size >= sizeof(rk_rules) && component->kind == RK_KIND_RULES;
    const rk_base_extension *heir =
        is_rules && component->name ? rk_extension(component, RK_BASE_EXTENSION) : NULL;
    if (!heir)
        return true;
    if (!heir->game || !heir->base || (const rk_component *)heir->rules != component)
        return RK_FAIL(problem, "bad_plugin",
                       "The extension {2} of \"{1}\" needs a game, those very rules, and a place "
                       "for the base.",
                       component->name, RK_BASE_EXTENSION);
    const rk_rules *base = loader_find(self, RK_KIND_RULES, heir->game);
    if (!base)
        return RK_FAIL(problem, NO_BASE, "\"{1}\" builds on the game \"{2}\", which is not loaded.",
                       component->name, heir->game);
    rules_inherit(heir, base);
    return true;
}

static bool add_component(loader *self, const rk_component *component, const char *file,
                          rk_problem *problem)
{
    if (!join_base(self, component, problem) || !vtable_check(component, problem))
        return false;
    const loaded_component *twin = find(self, component->kind, component->name);
    if (twin)
        return RK_FAIL(problem, "bad_plugin", "The {1} name \"{2}\" is already taken by {3}.",
                       kind_name(component->kind), component->name, twin->file);

    loaded_component **end = &self->components;
    while (*end)
        end = &(*end)->next;
    *end = arena_array(&self->memory, 1, sizeof **end);
    if (!*end)
        return rk_out_of_memory(problem);
    **end = (loaded_component){.component = component, .file = file};
    return true;
}

static bool start_plugin(const rk_plugin *entry, rk_problem *problem)
{
    RK_FAIL(problem, "bad_plugin", "Its init() failed.");
    return !entry->init || entry->init(problem);
}

/* Loads all of a file's components or, with the problem "bad_plugin" or NO_BASE, none. */
static bool add_file(loader *self, const char *path, rk_problem *problem)
{
    loaded_component **first_added = &self->components;
    while (*first_added)
        first_added = &(*first_added)->next;

    rk_problem cause = {.voice = rk_voice_of(problem)};
    const char *file = arena_text(&self->memory, path);
    const rk_plugin *entry = open_entry(path, &cause);
    bool sound = entry && check_entry(entry, &cause);
    for (size_t i = 0; sound && entry->components[i]; i++)
        sound = add_component(self, entry->components[i], file, &cause);
    if (sound && start_plugin(entry, &cause))
        return true;

    *first_added = NULL;
    const char *code = strcmp(cause.code, NO_BASE) == 0 ? NO_BASE : "bad_plugin";
    return RK_FAIL(problem, code, "{1} was not loaded. {2}", path, cause.detail);
}

typedef struct folder_scan {
    loader *plugins;
    rk_problem problem;
} folder_scan;

static bool must_wait(loader *self, const char *path, const rk_problem *problem)
{
    bool lacks_base = strcmp(problem->code, NO_BASE) == 0;
    waiting_file *file = lacks_base ? arena_array(&self->memory, 1, sizeof *file) : NULL;
    const char *kept = file ? arena_text(&self->memory, path) : NULL;
    if (!kept)
        return false;
    *file = (waiting_file){kept, self->waiting};
    self->waiting = file;
    return true;
}

static void add_or_report(void *context, const char *path, const char *stem)
{
    (void)stem;
    folder_scan *scan = context;
    if (!add_file(scan->plugins, path, &scan->problem) &&
        !must_wait(scan->plugins, path, &scan->problem))
        report_message(scan->problem.detail);
}

/* Each that loads may be the base of another, so it then starts again. */
void loader_add_waiting(loader *self, const rk_voice *voice)
{
    rk_problem problem = {.voice = voice};
    for (waiting_file **link = &self->waiting; *link;) {
        if (add_file(self, (*link)->path, &problem)) {
            *link = (*link)->next;
            link = &self->waiting;
        } else if (strcmp(problem.code, NO_BASE) == 0) {
            link = &(*link)->next;
        } else {
            report_message(problem.detail);
            *link = (*link)->next;
        }
    }
    for (; self->waiting; self->waiting = self->waiting->next)
        if (!add_file(self, self->waiting->path, &problem))
            report_message(problem.detail);
}

void loader_add_folder(loader *self, const char *folder, const rk_voice *voice)
{
    plugin_folder **end = &self->folders;
    for (; *end; end = &(*end)->next)
        if (strcmp((*end)->path, folder) == 0)
            return;
    *end = arena_array(&self->memory, 1, sizeof **end);
    if (*end)
        (*end)->path = arena_text(&self->memory, folder);

    folder_scan scan = {self, {.voice = voice}};
    if (!path_each(folder, ".so", add_or_report, &scan)) {
        RK_FAIL(&scan.problem, "bad_plugin", "Cannot read the plugin folder {1}: {2}.", folder,
                strerror(errno));
        report_message(scan.problem.detail);
    }
}

static const char *folder_of(rk_kind kind)
{
    return kind == RK_KIND_STORE ? "stores" : "frontends";
}

void loader_each_file(const loader *self, rk_kind kind, path_visitor *visit, void *context)
{
    for (const plugin_folder *each = self->folders; each; each = each->next) {
        char *folder = path_join(each->path, folder_of(kind));
        path_each(folder, ".so", visit, context);
        free(folder);
    }
}

typedef struct file_search {
    loader *plugins;
    const char *name;
    const char *file;
} file_search;

static void note_file(void *context, const char *path, const char *stem)
{
    file_search *search = context;
    if (!search->file && strcmp(stem, search->name) == 0)
        search->file = arena_text(&search->plugins->memory, path);
}

const void *loader_demand(loader *self, rk_kind kind, const char *name, rk_problem *problem)
{
    file_search search = {self, name, NULL};
    if (!find(self, kind, name))
        loader_each_file(self, kind, note_file, &search);
    if (search.file && !add_file(self, search.file, problem))
        return NULL;
    if (!find(self, kind, name))
        RK_FAIL(problem, "bad_plugin",
                kind == RK_KIND_STORE ? RK_N("{1} holds no store named \"{2}\".")
                                      : RK_N("{1} holds no front end named \"{2}\"."),
                search.file ? search.file : folder_of(kind), name);
    return loader_find(self, kind, name);
}

void loader_free(loader *self)
{
    arena_free(&self->memory);
    *self = (loader){0};
}
