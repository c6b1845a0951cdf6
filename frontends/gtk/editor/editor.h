/* The position editor: a board to set up for any game, and then to play from or copy. */
#ifndef GTK_EDITOR_EDITOR_H
#define GTK_EDITOR_EDITOR_H

#include "window.h"

/* Starts from the position that the window shows. */
void editor_open(window *owner);

#endif
