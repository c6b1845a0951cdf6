/* The search, compiled for Ultima. */
#ifndef ULTIMA_SEARCH_H
#define ULTIMA_SEARCH_H

#include <rookery/search.h>

extern const rk_search ultima_search;

#endif
