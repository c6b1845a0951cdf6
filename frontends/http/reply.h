/* Answers. Each sets the exchange's one reply, wakes it if it waits, and is true, so that a handler
 * can end with it. Without memory for a reply, the connection is closed. */
#ifndef HTTP_REPLY_H
#define HTTP_REPLY_H

#include "exchange.h"

#define TYPE_JSON "application/json"
#define TYPE_PGN "application/x-chess-pgn"

/* Copies the bytes. */
bool reply_bytes(exchange *self, unsigned status, const char *type, const char *bytes,
                 size_t length);

/* 200, and releases the value, which is NULL if there was no memory for it. */
bool reply_json(exchange *self, json_t *json);

/* The same for JSON that the host wrote, which is NULL if it was out of memory. */
bool reply_written(exchange *self, char *json);

bool reply_nothing(exchange *self);
bool reply_asset(exchange *self, const asset *file);

/* The exchange's problem, with the status that its code stands for. */
bool reply_problem(exchange *self);

/* Adds a header to the reply that was just set. */
void reply_header(exchange *self, const char *name, const char *value);

/* Starts an event stream, which needs a reserved place. It sends what is added to it. */
bool reply_stream(exchange *self);
void reply_add_to_stream(exchange *self, const char *text);
void reply_end_stream(exchange *self);

#endif
