/* What a typed line or a pasted text stands for, in every front end alike. */
#ifndef COMMON_MENUS_H
#define COMMON_MENUS_H

#include <rookery/view.h>

/* The button that a line names, by its name or its title: one of the card's. An
 * empty line names the card's main button. Returns NULL if there is none. */
const rk_button *button_for_line(const rk_view *view, const char *line);

/* The action of the view's menu that a line names, by its name, title or label; or NULL. */
const rk_action *action_for_line(const rk_view *view, const char *line);

/* Whether pasted text is meant as FEN rather than as PGN. It may still be a bad one. */
bool pasted_text_is_fen(const char *text);

#endif
