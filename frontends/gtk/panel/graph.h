/* A review's graph of White's chances. A click shows the position under it. */
#ifndef GTK_PANEL_GRAPH_H
#define GTK_PANEL_GRAPH_H

#include "window.h"

GtkWidget *graph_new(window *owner);
void graph_show(GtkWidget *graph, const game_table *table);

#endif
