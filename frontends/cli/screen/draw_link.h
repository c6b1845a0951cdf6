/* A link in a dialog: its QR code, its words beside that, and its address below both. */
#ifndef ROOKERY_SCREEN_DRAW_LINK_H
#define ROOKERY_SCREEN_DRAW_LINK_H

#include "dialog.h"

/* The width and height that the dialog's contents want, within `room`. */
area link_size(const dialog *self, const canvas *on, area room);

/* Returns where the buttons go. */
area draw_link(const dialog *self, const canvas *on, area place);

#endif
