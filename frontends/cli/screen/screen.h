/* The full-screen half of the terminal front end. */
#ifndef ROOKERY_SCREEN_SCREEN_H
#define ROOKERY_SCREEN_SCREEN_H

#include <rookery/frontend.h>

/* Plays until the user quits. Standard input and output must be a terminal. */
bool screen_run(rk_host *host, rk_problem *problem);

#endif
