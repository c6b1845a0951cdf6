/* Where things are. Each returned path is the caller's to free(), or NULL when out of memory. */
#ifndef HOST_BASE_PATHS_H
#define HOST_BASE_PATHS_H

#include <rookery/base.h>

char *path_join(const char *folder, const char *name);
char *path_parent(const char *path);

/* Expands a leading ~, and takes a relative path from `base`, or if that is NULL from the working
 * directory. */
char *path_resolve(const char *path, const char *base);

/* Below the folder that the program was built or installed in, wherever that is now. */
char *path_of_bundled_plugins(void);
char *path_of_data_folder(void);
char *path_of_bundled_data(const char *name);

/* Below the user's XDG folders. */
char *path_of_user_config(const char *name);
char *path_of_user_data(const char *name);
char *path_of_user_state(const char *name);

bool path_has_suffix(const char *path, const char *suffix);

/* Makes the folders above a file. On failure, errno says why. */
bool path_make_parents(const char *path);

/* Visits, in order of name, the entries of a folder that end in `suffix` and are not hidden.
 * `stem` is the name without the suffix. Is false, with errno set, if the folder cannot be read. */
typedef void path_visitor(void *context, const char *path, const char *stem);
bool path_each(const char *folder, const char *suffix, path_visitor *visit, void *context);

#endif
