/* What the tutor says, or what is on offer. */
#ifndef GTK_PANEL_CARD_H
#define GTK_PANEL_CARD_H

#include "window.h"

typedef struct tutor_card {
    GtkWidget *words;
    GtkWidget *title, *progress, *text, *feedback; /* inside `words` */
} tutor_card;

tutor_card card_new(GtkWidget *answers);
void card_show(const tutor_card *self, const rk_view_card *card);

#endif
