/* The letters by which other languages write the pieces of chess. */
#ifndef HOST_RECORD_PGN_LETTERS_H
#define HOST_RECORD_PGN_LETTERS_H

#include <rookery/rules.h>

typedef struct piece_letters {
    const char *of[5]; /* king, queen, rook, bishop, knight */
} piece_letters;

/* The last has no letters. */
extern const piece_letters national_letters[];

/* Whether a move begins as none does in strict English SAN, so that English could misread it. */
static inline bool letters_may_be_foreign(const char *move)
{
    switch (*move) {
    case 'K':
    case 'Q':
    case 'R':
    case 'B':
    case 'N':
    case 'O':
        return false;
    default:
        return (*move >= 'A' && *move <= 'Z') || ((unsigned char)*move >= 0xc0 && *move != "♔"[0]);
    }
}

/* Writes the move with English letters, and sets `foreign` if it had one that English lacks. Is
 * false if it names a piece by a letter that the set lacks. */
bool letters_translate(const piece_letters *self, const char *move, char english[RK_MOVE_TEXT_SIZE],
                       bool *foreign);

#endif
