/* Cuts PGN into tokens, holding one line and one token at a time. */
#ifndef HOST_RECORD_PGN_TOKENS_H
#define HOST_RECORD_PGN_TOKENS_H

#include "base/text_stream.h"
#include "record/pgn/words.h"

#include <rookery/support/text.h>

/* As much as all of a game's, because neighbouring comments are joined. */
enum { PGN_MAX_COMMENT_BYTES = 8 << 20, PGN_TAG_NAME_SIZE = 256 };

/* Begins the lines in which a backup holds what is no game. */
#define PGN_OWN_LINE_PREFIX "%Rookery "

typedef struct pgn_tokens {
    text_stream *stream; /* or NULL */
    rk_problem stream_problem;

    /* The token at hand. */
    pgn_token_kind kind;
    uint64_t line;
    bool after_empty_line;
    pgn_word word;
    char tag_name[PGN_TAG_NAME_SIZE];
    rk_text text;      /* a tag's value, a comment, or all of a bad tag */
    bool mended;       /* a tag that was not closed on its line */
    const char *start; /* in its line, unless it is a comment or a tag */

    bool unlimited; /* comments and lines may have any length */
    bool keeping;
    rk_text kept; /* see pgn_tokens_keep() */

    rk_text own_lines; /* so far, each without its prefix */
    const char *rest;  /* of the line; NULL after the last */
} pgn_tokens;

/* Takes over the stream, and reads the first token. */
void pgn_tokens_open(pgn_tokens *self, text_stream *stream, const rk_voice *voice);

/* The same, for one line of UTF-8 that outlasts the tokens. */
void pgn_tokens_open_line(pgn_tokens *self, const char *line);
void pgn_tokens_close(pgn_tokens *self);

void pgn_tokens_advance(pgn_tokens *self);

void pgn_tokens_lift_limits(pgn_tokens *self, bool lifted);

/* Keeps the text from the token at hand on, to be read again, until `keeping` is cleared. It clears
 * itself where the text is longer than a game can be. */
void pgn_tokens_keep(pgn_tokens *self);

/* Adds the token at hand as it could be written. */
void pgn_tokens_spell(const pgn_tokens *self, rk_text *text);

/* Advances to the first token of a later line. */
void pgn_tokens_skip_line(pgn_tokens *self);

#endif
