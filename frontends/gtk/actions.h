/* All that the window can be told to do. One table gives the actions "win.NAME", their keys, the
 * menu and the list of shortcuts. */
#ifndef GTK_FRONTEND_ACTIONS_H
#define GTK_FRONTEND_ACTIONS_H

#include "window.h"

void actions_install(window *self);

#endif
