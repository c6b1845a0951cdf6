/* Which handler answers a method and a path. */
#ifndef HTTP_ROUTER_H
#define HTTP_ROUTER_H

#include "exchange.h"

typedef enum route_flag {
    ROUTE_PUBLIC = 1 << 0,    /* needs no token */
    ROUTE_PGN = 1 << 1,       /* its body is PGN */
    ROUTE_MAYBE_PGN = 1 << 2, /* its body is PGN if the Content-Type says so */

    /* Without these, it is for the owner and the profiles. */
    ROUTE_GUESTS = 1 << 3,
    ROUTE_OWNER = 1 << 4,

    ROUTE_STORELESS = 1 << 5 /* like a public one, it is answered while the store is awaited */
} route_flag;

typedef struct route {
    const char *method;
    const char *path; /* may hold an {id}, and then a {name} */
    bool (*handle)(exchange *self);
    unsigned flags; /* of route_flag */
} route;

/* Sets the exchange's route, id and name, or fails with "not_found" or "method_not_allowed". */
bool router_find(exchange *self);

bool router_takes_pgn(const exchange *self);

/* Adds a header to the reply that lists the methods of the exchange's path. */
void router_add_methods(exchange *self, const char *header);

#endif
