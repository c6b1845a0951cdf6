/* What the routes that answer with a state have in common. */
#ifndef HTTP_STATE_H
#define HTTP_STATE_H

#include "exchange.h"

/* Reads ?view and ?wait. It comes before any change, so that a refusal leaves the game alone. */
bool state_read_options(exchange *self);

/* For a session that this request opens. One that a board opens is paced for a person's eyes. */
uint32_t state_session_flags(const exchange *self);

/* Fails with "busy" unless the search queue can take `more`. */
bool state_queue_has_room(exchange *self, uint32_t more);

/* Fails with "busy" if a game that was just opened has put a search too many in the queue. */
bool state_fits_queue(exchange *self, open_game *game);

/* The game of the path, as it is stored now, or NULL. */
open_game *state_open_game(exchange *self);
open_game *state_open_by_id(exchange *self, const char *id);

/* As open_games_adopt(), for the caller. */
open_game *state_adopt(exchange *self, rk_session *session);

/* Replies with the game's state at the exchange's ply: now, or for ?wait=true once the computer
 * has moved and the tutor is done. */
bool state_reply(exchange *self, open_game *game);

/* 201, with the JSON of a game that the request has made. */
bool state_reply_created(exchange *self, const open_game *game, const char *json, size_t length);

/* Replies with a session as it stood after `ply` moves. */
bool state_reply_at(exchange *self, rk_session *session, uint32_t ply);

#endif
