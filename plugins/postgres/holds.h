/* rk_store's holds, and claims. */
#ifndef POSTGRES_STORE_HOLDS_H
#define POSTGRES_STORE_HOLDS_H

#include <rookery/shared_store.h>

void holds_set(rk_connection *connection, const char *name, bool held);
bool holds_elsewhere(rk_connection *connection, const char *name);
bool holds_claim(rk_connection *connection, const char *name);

/* On a new line, since the others may have taken this connection for dead. */
bool holds_take_again(rk_connection *connection);

#endif
