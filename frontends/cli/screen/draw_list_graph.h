/* A list's graph, as lines of box-drawing characters over its dates and its key. */
#ifndef ROOKERY_SCREEN_DRAW_LIST_GRAPH_H
#define ROOKERY_SCREEN_DRAW_LIST_GRAPH_H

#include "canvas.h"

#include <rookery/menu.h>

/* How many of at most `room` rows it takes; none if they are too few, or the graph is NULL. */
int list_graph_rows(const rk_graph *graph, int room);

/* The place has that many rows. */
void draw_list_graph(const canvas *on, area place, const rk_graph *graph);

#endif
