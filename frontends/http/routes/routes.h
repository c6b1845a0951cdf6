/* The handlers that router.c lists. exchange.h says what a handler must do. */
#ifndef HTTP_ROUTES_H
#define HTTP_ROUTES_H

#include "exchange.h"

/* games.c: one stored game. */
bool post_game(exchange *self);
bool get_game(exchange *self);
bool get_known_game(exchange *self); /* only if that needs no store; it fills no problem */
bool delete_game(exchange *self);
bool get_pgn(exchange *self);
bool get_tree(exchange *self);
bool get_file(exchange *self);

/* actions.c */
bool post_action(exchange *self);
bool post_move(exchange *self);
bool post_undo(exchange *self);
bool post_press(exchange *self);
bool post_tree(exchange *self);
bool post_form(exchange *self);

/* events.c */
bool get_events(exchange *self);
bool get_profile_events(exchange *self);

/* links.c. The second answers the request that has just made a game for two devices. */
bool post_links(exchange *self);
bool reply_with_seats(exchange *self, open_game *game);

/* positions.c: questions that need no game. */
bool post_position(exchange *self);
bool post_analysis(exchange *self);

/* lists.c */
bool get_list(exchange *self);
bool post_list(exchange *self);
bool get_games(exchange *self);
bool get_stats(exchange *self);
bool get_lessons(exchange *self);
bool post_pgn_games(exchange *self);

/* class.c */
bool get_class(exchange *self);

/* choices.c: what a new game can be. */
bool get_variants(exchange *self);
bool get_levels(exchange *self);
bool get_personalities(exchange *self);

/* ../metrics.c */
bool get_metrics(exchange *self);

/* tutor.c */
bool get_hint(exchange *self);
bool get_review(exchange *self);

/* board.c */
bool get_board(exchange *self);
bool get_catalog(exchange *self);
bool get_first_action(exchange *self);

#endif
