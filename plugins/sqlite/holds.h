/* rk_store's holds. Each is a lock on one byte of the store's folder, so it writes nothing, and the
 * kernel lets go of it when its process dies. */
#ifndef SQLITE_STORE_HOLDS_H
#define SQLITE_STORE_HOLDS_H

#include <rookery/store.h>

void holds_set(rk_connection *connection, const char *name, bool held);
bool holds_elsewhere(rk_connection *connection, const char *name);
int64_t holds_now(rk_connection *connection);

/* A descriptor of the store's folder, or -1. The connection closes it. */
int holds_folder(rk_connection *connection);

#endif
