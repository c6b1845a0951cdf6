/* The store's file, before SQLite is allowed to change it. */
#ifndef SQLITE_STORE_FILE_H
#define SQLITE_STORE_FILE_H

#include <rookery/store.h>

#include <sqlite3.h>

/* Opens a file that is empty or has the header of a store that we can read, making it and its
 * folders if need be. Even after a failure, the caller closes its database. */
bool file_open(rk_connection *connection, rk_problem *problem);

/* Keeps the closing of a refused database from writing to it. Accepts NULL. */
void file_leave_untouched(sqlite3 *database);

#endif
