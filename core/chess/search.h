/* The search, compiled for chess. Chess960 needs nothing else but its name. */
#ifndef CHESS_SEARCH_H
#define CHESS_SEARCH_H

#include <rookery/search.h>

extern const rk_search chess_search, chess960_search;

#endif
