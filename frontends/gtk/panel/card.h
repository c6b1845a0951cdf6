/* What the tutor says, and its buttons. The panel places the parts. */
#ifndef GTK_PANEL_CARD_H
#define GTK_PANEL_CARD_H

#include "window.h"

typedef struct tutor_card {
    GtkWidget *words, *buttons, *offers;
    GtkWidget *title, *progress, *text, *feedback, *answers; /* inside `words` */
} tutor_card;

tutor_card card_new(void);
void card_show(const tutor_card *self, window *owner);

#endif
