/* What a request says in its query and its body.
 *
 * A reader leaves its value as it was if the request does not give one (null gives none), and
 * fails with a "bad_request" that names what is wrong. Texts last until the handler returns. */
#ifndef HTTP_INPUT_H
#define HTTP_INPUT_H

#include "exchange.h"

/* The profile of a request that names none. It keeps programs out of a person's games. */
#define API_PROFILE "api"

const char *query_text(const exchange *self, const char *name, const char *otherwise);
bool query_flag(exchange *self, const char *name, bool *value);
bool query_integer(exchange *self, const char *name, int64_t least, int64_t most, int64_t *value);

/* The first parameters of the query, whatever their names. Returns how many. */
uint32_t query_values(const exchange *self, rk_value values[MOST_VALUES]);

/* INPUT_OBJECT(self, "move", "revision") reads the body as an object that has no members but
 * those. An empty body is an empty object. */
#define INPUT_OBJECT(self, ...) input_object(self, (const char *const[]){__VA_ARGS__, NULL})
bool input_object(exchange *self, const char *const *known);

bool member_required(exchange *self, const char *name);
bool member_text(exchange *self, const char *name, const char **value);
bool member_integer(exchange *self, const char *name, int64_t least, int64_t most, int64_t *value);
bool member_seconds(exchange *self, const char *name, int most, uint32_t *milliseconds);

/* An array of no more than `most` strings. */
bool member_texts(exchange *self, const char *name, size_t most, const json_t **value);

/* An object of strings. */
bool member_values(exchange *self, const char *name, rk_value values[MOST_VALUES], uint32_t *count);

/* Whether the Content-Type says that the body is PGN. */
bool input_is_pgn(const exchange *self);

/* The body, as it is. Problems call it by ?name. */
rk_pgn_source input_pgn(exchange *self);

#endif
