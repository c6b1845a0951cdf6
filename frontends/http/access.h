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

/* The rest of that for a token that only the store knows, if the store could not be asked then. */
bool access_identify(exchange *self);

/* Whether the caller's token has not been revoked since the request came. */
bool access_still_holds(const exchange *self);

/* Settles whose games a request is about. It is `named` unless that is NULL. */
bool access_choose_profile(exchange *self, const char *named, const char **profile);

/* Where a link in the answer must lead for another device. */
void access_say_address(const exchange *self, rk_text *address);

#endif
