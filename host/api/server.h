/* The extension of <rookery/server.h>. */
#ifndef HOST_API_SERVER_H
#define HOST_API_SERVER_H

#include <rookery/server.h>

extern const rk_server_extension server_api;

#endif
