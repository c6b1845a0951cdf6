/* Holds a request against the guards. */
#ifndef HTTP_ACCESS_H
#define HTTP_ACCESS_H

#include "exchange.h"

/* Host and Origin: "forbidden". */
bool access_check_site(exchange *self);

/* The token or its cookie: "unauthorized". While none is set, the server's own user: "forbidden".
 */
bool access_check_caller(exchange *self);

/* POST /v1/login */
bool access_log_in(exchange *self);

#endif
