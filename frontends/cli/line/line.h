/* Line mode: one move or word a line, for scripts and for screen readers. */
#ifndef LINE_LINE_H
#define LINE_LINE_H

#include <rookery/frontend.h>

/* Plays until "quit" or the end of input. */
bool line_run(rk_host *host, rk_problem *problem);

#endif
