/* Who is at the other end of a connection, as far as the kernel knows. */
#ifndef HTTP_PEER_H
#define HTTP_PEER_H

#include <stdbool.h>
#include <sys/socket.h>

bool address_is_loopback(const struct sockaddr *address);

/* Whether this is an established loopback connection from the user who runs the server. It is
 * false whenever the kernel does not say so. */
bool peer_is_own_user(int connected);

#endif
