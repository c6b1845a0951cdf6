#ifndef GTK_FRONTEND_LIST_GRAPH_H
#define GTK_FRONTEND_LIST_GRAPH_H

#include "window.h"

/* A list's graph, with its scale, its dates and its key. It keeps a copy. */
GtkWidget *list_graph_new(const rk_graph *graph, const char *name);

#endif
