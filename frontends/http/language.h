#ifndef HTTP_LANGUAGE_H
#define HTTP_LANGUAGE_H

#include <rookery/frontend.h>

/* The voice that an Accept-Language header likes best, or NULL if it names none that the host has.
 * Accepts a NULL header. */
const rk_voice *language_negotiate(rk_host *host, const char *header);

#endif
