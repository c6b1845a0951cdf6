#include "base/paths.h"

#include <rookery/support/text.h>

#include <dirent.h>
#include <errno.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *path_join(const char *folder, const char *name)
{
    if (!folder)
        return NULL;
    rk_text path = {0};
    rk_text_printf(&path, "%s%s%s", folder, path_has_suffix(folder, "/") ? "" : "/", name);
    return rk_text_take(&path);
}

/* Joins, and frees `folder`. */
static char *descend(char *folder, const char *name)
{
    char *path = path_join(folder, name);
    free(folder);
    return path;
}

char *path_parent(const char *path)
{
    if (!path)
        return NULL;
    const char *slash = strrchr(path, '/');
    if (!slash)
        return strdup(".");
    return strndup(path, slash == path ? 1 : (size_t)(slash - path));
}

static const char *home(void)
{
    const char *folder = getenv("HOME");
    if (folder && *folder)
        return folder;
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : "/";
}

char *path_resolve(const char *path, const char *base)
{
    if (strcmp(path, "~") == 0)
        return strdup(home());
    if (strncmp(path, "~/", 2) == 0)
        return path_join(home(), path + 2);
    if (path[0] == '/')
        return strdup(path);
    if (strncmp(path, "./", 2) == 0)
        path += 2;
    if (base)
        return path_join(base, path);
    char *working = getcwd(NULL, 0);
    return working ? descend(working, path) : strdup(path);
}

/* The program stands at the top of a build folder, and in bin/ of an installation. */
static char *prefix(void)
{
    char *program = realpath("/proc/self/exe", NULL);
    char *folder = path_parent(program);
    char *data = path_join(folder, ROOKERY_DATA_DIR);
    char *top = data && access(data, F_OK) == 0 ? strdup(folder) : path_parent(folder);
    free(data);
    free(folder);
    free(program);
    return top;
}

char *path_of_bundled_plugins(void)
{
    return descend(prefix(), ROOKERY_PLUGIN_DIR);
}

char *path_of_data_folder(void)
{
    return descend(prefix(), ROOKERY_DATA_DIR);
}

char *path_of_bundled_data(const char *name)
{
    return descend(path_of_data_folder(), name);
}

static char *user_path(const char *variable, const char *below_home, const char *name)
{
    const char *chosen = getenv(variable);
    char *folder = chosen && chosen[0] == '/' ? strdup(chosen) : path_join(home(), below_home);
    return descend(descend(folder, "rookery"), name);
}

char *path_of_user_config(const char *name)
{
    return user_path("XDG_CONFIG_HOME", ".config", name);
}

char *path_of_user_data(const char *name)
{
    return user_path("XDG_DATA_HOME", ".local/share", name);
}

char *path_of_user_state(const char *name)
{
    return user_path("XDG_STATE_HOME", ".local/state", name);
}

bool path_has_suffix(const char *path, const char *suffix)
{
    size_t length = strlen(path);
    return length >= strlen(suffix) && strcasecmp(path + length - strlen(suffix), suffix) == 0;
}

bool path_make_parents(const char *path)
{
    char *copy = strdup(path);
    bool made = copy != NULL;
    for (char *slash = copy; made && (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        made = mkdir(copy, S_IRWXU) == 0 || errno == EEXIST;
        *slash = '/';
    }
    free(copy);
    return made;
}

bool path_each(const char *folder, const char *suffix, path_visitor *visit, void *context)
{
    struct dirent **entries;
    int count = folder ? scandir(folder, &entries, NULL, alphasort) : -1;
    if (count < 0)
        return false;
    for (int i = 0; i < count; i++) {
        char *name = entries[i]->d_name;
        char *path = path_join(folder, name);
        if (path && name[0] != '.' && path_has_suffix(name, suffix)) {
            name[strlen(name) - strlen(suffix)] = '\0';
            visit(context, path, name);
        }
        free(path);
        free(entries[i]);
    }
    free(entries);
    return true;
}
