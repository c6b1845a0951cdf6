/* The table that front ends are handed. */
#ifndef HOST_API_API_H
#define HOST_API_API_H

#include <rookery/host.h>

/* Its functions work only on the copy that is the first member of an app. */
extern const rk_host host_api;

#endif
