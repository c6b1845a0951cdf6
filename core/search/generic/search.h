/* The search for games that bring only their rules. */
#ifndef SEARCH_GENERIC_SEARCH_H
#define SEARCH_GENERIC_SEARCH_H

#include <rookery/search.h>

extern const rk_search generic_search;

#endif
