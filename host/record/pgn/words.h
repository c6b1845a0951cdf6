/* What the words of movetext mean, as programs and word processors spell them. */
#ifndef HOST_RECORD_PGN_WORDS_H
#define HOST_RECORD_PGN_WORDS_H

#include <rookery/rules.h>

typedef enum pgn_token_kind {
    PGN_END,
    PGN_TAG,
    PGN_COMMENT,
    PGN_OPEN,
    PGN_CLOSE,
    PGN_NUMBER, /* with its dots */
    PGN_MOVE,   /* or any other word */
    PGN_NULL_MOVE,
    PGN_GLYPH,
    PGN_SIGN, /* of an annotator's, that has no glyph number */
    PGN_RESULT,
    PGN_FILLER, /* says nothing: stray dots, "e.p." */
    PGN_BAD_TAG,
    PGN_UNCLOSED_COMMENT,
    PGN_LONG_COMMENT
} pgn_token_kind;

typedef struct pgn_word {
    uint32_t value; /* of a number, a glyph, or an rk_result */
    bool for_black; /* a number with several dots */
    char text[RK_MOVE_TEXT_SIZE];
} pgn_word;

/* Reads the first token of a word, which is not empty, and steps past it: "12.e4!" holds three. */
pgn_token_kind pgn_word_read(const char **text, pgn_word *word);

/* How many bytes of white space, in any of its forms, the text begins with. */
size_t pgn_space_length(const char *text);

#endif
