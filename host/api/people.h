/* The extension of <rookery/people.h>. */
#ifndef HOST_API_PEOPLE_H
#define HOST_API_PEOPLE_H

#include <rookery/people.h>

extern const rk_people_extension people_api;

#endif
