/* What a typed line or a pasted text stands for, in every front end alike. */
#ifndef COMMON_TYPED_H
#define COMMON_TYPED_H

#include <rookery/view.h>

/* The card's button that a line names, by its name or its title, or NULL. An empty line names the
 * main one. */
const rk_button *button_for_line(const rk_view *view, const char *line);

/* The action of the view's menu that a line names, by its name, title or label; or NULL. */
const rk_action *action_for_line(const rk_view *view, const char *line);

/* Whether pasted text is meant as FEN rather than as PGN. It may still be a bad one. */
bool pasted_text_is_fen(const char *text);

/* A move to show how moves are typed: a legal one, or else the last one played. Its two texts are
 * chess's where the view has neither. */
typedef struct sample_move {
    const char *written, *uci;
} sample_move;

sample_move sample_move_of(const rk_view *view);

#endif
