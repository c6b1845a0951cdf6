/* The fixed words of the window's widgets, which follow the table's voice as it changes. */
#ifndef GTK_FRONTEND_PHRASES_H
#define GTK_FRONTEND_PHRASES_H

#include "window.h"

/* Keeps a property, and the name that a screen reader speaks, at the translation of `text`, which
 * is static. With a NULL property it is only spoken. A widget has one phrase. */
void phrase_bind(window *self, GtkWidget *widget, const char *property, const char *text);

/* Translates again all that is bound in and below `widget`. */
void phrases_show(GtkWidget *widget, const rk_voice *voice);

#endif
