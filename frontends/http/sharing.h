/* The address at which other devices find the server, and what `rookery share` says of it. */
#ifndef HTTP_SHARING_H
#define HTTP_SHARING_H

#include "guards.h"

#include <rookery/people.h>

/* `url` is that of the listening socket, which may stand for every address of this computer. */
void sharing_say_address(rk_text *address, const char *url);

/* `token` is the owner's if it was made for this run, and otherwise NULL. */
void sharing_greet(rk_host *host, const char *address, const char *token);

#endif
