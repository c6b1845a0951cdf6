/* What the tutor says, or what is on offer. */
#ifndef GTK_PANEL_CARD_H
#define GTK_PANEL_CARD_H

#include "window.h"

typedef struct tutor_card {
    GtkWidget *words;
    GtkWidget *title, *progress, *stars, *text, *feedback; /* inside `words` */
} tutor_card;

tutor_card card_new(GtkWidget *answers);
void card_show(const tutor_card *self, const game_table *table);

#endif
