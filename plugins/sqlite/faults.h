/* What went wrong with the store, in a player's words. Each fills the problem and is false. */
#ifndef SQLITE_STORE_FAULTS_H
#define SQLITE_STORE_FAULTS_H

#include <rookery/store.h>

/* `status` is what the connection's last call to SQLite returned. */
bool fault_of_database(rk_connection *connection, int status, rk_problem *problem);

/* `error` is an errno. */
bool fault_of_system(const char *path, int error, rk_problem *problem);

bool fault_no_store(const char *path, rk_problem *problem);

/* Notes the damage, so that the store is not written again. */
bool fault_of_damage(rk_connection *connection, const char *damage, rk_problem *problem);

bool fault_moved(const char *path, rk_problem *problem);

#endif
