/* Stepping through the moves with the bare arrow keys, and with the wheel over the board. */
#ifndef GTK_STUDY_STEPS_H
#define GTK_STUDY_STEPS_H

#include "window.h"

void steps_connect(window *owner, GtkWidget *board);

#endif
