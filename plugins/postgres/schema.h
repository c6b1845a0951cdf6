/* The tables, and how each new line is set up. */
#ifndef POSTGRES_STORE_SCHEMA_H
#define POSTGRES_STORE_SCHEMA_H

#include "connection.h"

/* By the database's clock. */
#define NOW_MILLISECONDS "(extract(epoch FROM clock_timestamp()) * 1000)::bigint"

/* `recency` orders the games of a profile. Blank ones have it below this, and so come last. */
#define LEAST_LISTED "549755813888"

/* Makes or migrates the tables if it must. If it fails, the connection has the cause. */
bool schema_prepare(rk_connection *connection);

#endif
