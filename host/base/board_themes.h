/* The colours of every board. */
#ifndef HOST_BOARD_THEMES_H
#define HOST_BOARD_THEMES_H

#include <rookery/view.h>

/* The usual one comes first, and a zeroed one last. Their titles are English. */
extern const rk_board_theme board_themes[];

/* The usual one for an unknown name. */
const rk_board_theme *board_theme_named(const char *name);

#endif
