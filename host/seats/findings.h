/* The best lines that an engine has found in one position. */
#ifndef HOST_SEATS_FINDINGS_H
#define HOST_SEATS_FINDINGS_H

#include <rookery/search.h>

enum { MOST_ENGINE_LINES = 5 };

typedef struct findings {
    uint32_t depth;
    uint32_t count;
    rk_line lines[MOST_ENGINE_LINES]; /* best first; every move is legal */
} findings;

#endif
