/* The line above or below the board: who plays that side, whether it is their turn, what they have
 * taken, their lead or points, and their clock. */
#ifndef GTK_FRONTEND_PLAYER_BAR_H
#define GTK_FRONTEND_PLAYER_BAR_H

#include "window.h"

typedef struct player_bar {
    GtkWidget *widget;
    GtkWidget *badge, *name, *rating, *away, *side, *turn, *spinner, *captured, *lead;
    GtkWidget *clock, *alarm, *time; /* the last two inside the first */
    GtkCssProvider *colours;         /* the badge owns it */
} player_bar;

player_bar player_bar_new(void);
void player_bar_show(const player_bar *bar, const window *owner, rk_side side);
void player_bar_show_clock(const player_bar *bar, const game_table *table, rk_side side,
                           int64_t now);

#endif
