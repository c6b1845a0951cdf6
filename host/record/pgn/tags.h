/* A game's tags in their order, as one text that the store keeps as it is: a line for each, with a
 * tab between its name and its value. */
#ifndef HOST_RECORD_PGN_TAGS_H
#define HOST_RECORD_PGN_TAGS_H

#include "base/time_control.h"

/* Begins the names of the tags that only a backup has. */
#define PGN_OWN_TAG_PREFIX "Rookery"

/* Marks an export that may pass the limits on other PGN, so that it is read all the same. */
#define PGN_OVERSIZE "Oversize"

#define PGN_TIME_CONTROL "TimeControl"

enum { PGN_MAX_TAG_BYTES = 1 << 16 };

/* Part of a longer text. */
typedef struct pgn_span {
    const char *bytes;
    size_t length;
} pgn_span;

typedef struct pgn_tag {
    pgn_span name, value;
} pgn_tag;

/* The value is made harmless. */
void pgn_tags_add(rk_text *tags, const char *name, const char *value);
void pgn_tags_remove(rk_text *tags, const char *name);

/* Reads one tag and steps past it; false at the end. */
bool pgn_tags_next(const char **tags, pgn_tag *tag);

/* Letter case does not matter. */
bool pgn_tag_is(const pgn_tag *tag, const char *name);
bool pgn_tag_is_own(const pgn_tag *tag);
bool pgn_tags_have_own(const char *tags);

/* Its bytes are NULL if there is no such tag. */
pgn_span pgn_tags_find(const char *tags, const char *name);

/* Adds a tag's value for people, unless it is missing or says only "unknown". Returns whether. */
bool pgn_tags_say(rk_text *words, const char *tags, const char *name);

time_control pgn_tags_time_control(const char *tags);

/* "White", "Black" */
const char *pgn_player_tag(rk_side side);

#endif
