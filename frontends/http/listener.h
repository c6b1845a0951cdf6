/* The socket that the server listens on. */
#ifndef HTTP_LISTENER_H
#define HTTP_LISTENER_H

#include "guards.h"

/* Listens on the guards' host, after noting whether that is loopback and checking the guards.
 * Gives the socket and adds its URL, or else gives -1. */
int listener_open(guards *rules, const char *port, rk_text *url, rk_problem *problem);

#endif
