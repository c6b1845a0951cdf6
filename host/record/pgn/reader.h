/* What the parts of the reader share. */
#ifndef HOST_RECORD_PGN_READER_H
#define HOST_RECORD_PGN_READER_H

#include "record/pgn/movetext.h"
#include "record/pgn/read.h"

struct pgn_reader {
    const app *owner;
    const rk_rules *expected; /* or NULL */
    pgn_tokens tokens;
    pgn_game game;
    rk_text value;                   /* of the tag last looked up */
    uint64_t variant_line, fen_line; /* of those tags */
    bool has_tag;                    /* a sound one */
    bool forfeited;                  /* by both sides: the result is 0-0 */
    const rk_rules *shuffled;        /* that the game may be of, though it has no Variant tag */
    size_t preface_bytes;            /* of the comment that stands before the movetext */
    bool told_encoding;
    size_t told_replaced;
    pgn_movetext movetext;
};

/* Marks the game as bad, with the problem that has been filled in. */
void pgn_reader_blame(pgn_reader *self, uint64_t line);

/* Adds the detail to the game's notices. Line 0 is the whole source. */
void pgn_reader_notice(pgn_reader *self, uint64_t line, rk_problem *notice);

#define PGN_NOTICE(reader, line, ...)                                \
    do {                                                             \
        rk_problem notice = {.voice = (reader)->game.problem.voice}; \
        RK_FAIL(&notice, "", __VA_ARGS__);                           \
        pgn_reader_notice(reader, line, &notice);                    \
    } while (0)

/* Lasts until the next call. Is empty if there is no such tag. */
const char *pgn_reader_tag(pgn_reader *self, const char *name);

/* Gives the token at hand to the movetext, and advances. A bad game's tokens are only passed. */
void pgn_reader_consume(pgn_reader *self);

/* Reads the tags, and if the game is wanted sets out its record. In heading.c. */
void pgn_read_heading(pgn_reader *self, bool wanted);
void pgn_notice_shuffled(pgn_reader *self);

/* Returns whether a result ended it. In outline.c. */
bool pgn_read_movetext(pgn_reader *self);

/* Reads the movetext again where it may be in other letters, or of Chess960. In retry.c. */
void pgn_retry(pgn_reader *self, uint64_t first_line);

static inline bool pgn_is_tag(pgn_token_kind kind)
{
    return kind == PGN_TAG || kind == PGN_BAD_TAG;
}

#endif
