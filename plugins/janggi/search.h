/* The search, compiled for janggi. */
#ifndef JANGGI_SEARCH_H
#define JANGGI_SEARCH_H

#include <rookery/search.h>

extern const rk_search janggi_search;

#endif
