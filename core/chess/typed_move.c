#include "typed_move.h"

#include <rookery/support/ascii.h>

#include <stdlib.h>
#include <string.h>

/* A move's letters and digits, without the signs between and after them. */
typedef struct bare_move {
    char text[16];
    size_t length;
    bool captures;
} bare_move;

static bool is_separator(char character)
{
    switch (character) {
    case ' ':
    case '\t':
    case '\r':
    case '\n':
    case '-':
    case '=':
    case '(':
    case ')':
    case '/':
    case '.':
        return true;
    default:
        return false;
    }
}

static bool is_comment(char character)
{
    return character == '+' || character == '#' || character == '!' || character == '?';
}

static bool ends_in_en_passant(const bare_move *bare)
{
    return bare->length > 2 && rk_lower(bare->text[bare->length - 2]) == 'e' &&
           rk_lower(bare->text[bare->length - 1]) == 'p';
}

static bool strip(const char *text, bare_move *bare)
{
    size_t first_comment = sizeof bare->text;
    for (; *text; text++) {
        if (rk_lower(*text) == 'x' || *text == ':')
            bare->captures = true;
        else if (is_comment(*text))
            first_comment = bare->length < first_comment ? bare->length : first_comment;
        else if (is_separator(*text))
            continue;
        else if (bare->length + 1 < sizeof bare->text)
            bare->text[bare->length++] = *text;
        else
            return false;
    }
    if (ends_in_en_passant(bare))
        bare->length -= 2;
    bare->text[bare->length] = '\0';
    return bare->length >= 2 && first_comment >= bare->length;
}

static typed_castling castling_of(const bare_move *bare)
{
    if (bare->length > 3 || strspn(bare->text, "Oo0") != bare->length)
        return NOT_CASTLING;
    return bare->length == 2 ? KINGSIDE : QUEENSIDE;
}

static piece_kind kind_of_letter(char letter)
{
    piece_kind kind = PAWN;
    while (kind != NO_KIND && chess_pieces[kind].letter != rk_upper(letter))
        kind++;
    return kind;
}

/* Whether a first letter B or b could be a file: as the start of a square, or of a pawn's capture.
 */
static bool could_be_b_file(const char *origin, const typed_move *typed)
{
    if (origin[1])
        return origin[1] >= '1' && origin[1] <= '8';
    return abs(rk_file_of(typed->to) - FILE_B) == 1;
}

/* Settles a first letter B or b. Returns false if it can only be the bishop. */
static bool read_b_as_file(const char *origin, bool capital_target, typed_move *typed)
{
    if (!could_be_b_file(origin, typed))
        return false;
    if (typed->promotion != NO_KIND)
        return true;

    /* b1c3 is what programs and boards send, so it must never turn into another move. */
    bool names_square = origin[1] != '\0';
    if (origin[0] == 'b')
        typed->bishop = names_square ? NOT_THE_BISHOP : BISHOP_LAST;
    else if (capital_target)
        typed->bishop = BISHOP_EQUALLY;
    else if (names_square)
        typed->bishop = BISHOP_FIRST;
    else
        return false;
    return true;
}

/* All that comes before the target square: a piece, a file and a rank, each optional. */
static bool read_origin(const char *origin, bool capital_target, typed_move *typed)
{
    typed->kind = kind_of_letter(*origin);
    if (typed->kind == BISHOP && read_b_as_file(origin, capital_target, typed))
        typed->kind = NO_KIND;
    if (typed->kind != NO_KIND)
        origin++;
    if (rk_lower(*origin) >= 'a' && rk_lower(*origin) <= 'h')
        typed->file = rk_lower(*origin++) - 'a';
    if (*origin >= '1' && *origin <= '8' && (typed->kind != NO_KIND || typed->file != UNSAID))
        typed->rank = *origin++ - '1';
    return *origin == '\0';
}

static bool is_file(char letter)
{
    return letter >= 'a' && letter <= 'h';
}

/* A short cut for the bulk of any PGN file: e4, exd5, Nf3, Rxe8+. It reads them as the rest would.
 */
static bool parse_common_san(const char *text, typed_move *typed)
{
    *typed = (typed_move){.kind = PAWN, .file = UNSAID, .rank = UNSAID, .promotion = NO_KIND};
    if (is_file(*text)) {
        typed->file = *text - 'a';
        if (text[1] == 'x' && *text != 'b')
            text += 2;
    } else if (rk_is_upper(*text)) {
        typed->kind = kind_of_letter(*text++);
        text += *text == 'x';
        if (typed->kind == PAWN || typed->kind == NO_KIND)
            return false;
    }
    if (!is_file(text[0]) || text[1] < '1' || text[1] > '8')
        return false;
    typed->to = rk_square_at(text[0] - 'a', text[1] - '1');
    return text[2] == '\0' || (is_comment(text[2]) && text[3] == '\0');
}

bool typed_move_parse(const char *text, typed_move *typed)
{
    if (parse_common_san(text, typed))
        return true;
    bare_move bare = {0};
    if (!strip(text, &bare))
        return false;
    *typed = (typed_move){.castling = castling_of(&bare), .file = UNSAID, .rank = UNSAID};
    if (typed->castling != NOT_CASTLING)
        return true;

    typed->promotion = kind_of_letter(bare.text[bare.length - 1]);
    if (typed->promotion != NO_KIND && --bare.length < 2)
        return false;

    char *target = &bare.text[bare.length - 2];
    bool capital_target = rk_is_upper(*target);
    typed->to = rk_read_square(target);
    *target = '\0';
    if (typed->to == RK_NO_SQUARE || !read_origin(bare.text, capital_target, typed))
        return false;

    if (typed->kind == NO_KIND && !typed_move_names_origin(typed)) {
        /* Cc3 and Ff4 name a piece in another language, and no pawn. */
        if (rk_is_upper(bare.text[0]) && bare.text[0] != 'B' && !capital_target && !bare.captures)
            return false;
        typed->kind = PAWN;
    }
    if (typed->kind == PAWN && typed->file == UNSAID && !bare.captures)
        typed->file = rk_file_of(typed->to);
    return true;
}
