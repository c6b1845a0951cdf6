#include "notation.h"

#include "movegen.h"
#include "refusal.h"

#include <rookery/support/ascii.h>
#include <rookery/support/words.h>

#include <string.h>

/* Returns the new end of the text. */
static char *write_square(char *text, rk_square square)
{
    memcpy(text, rk_square_name(square).text, sizeof "a1");
    return text + 2;
}

void move_write_uci(ultima_move move, char text[RK_MOVE_TEXT_SIZE])
{
    write_square(write_square(text, move_from(move)), move_to(move));
}

void move_write_full(const ultima_position *position, ultima_move move,
                     char text[RK_MOVE_TEXT_SIZE])
{
    *text++ = ultima_pieces[position_kind_on(position, move_from(move))].letter;
    text = write_square(text, move_from(move));
    if (move_is(move, SELF_REMOVAL)) {
        memcpy(text, "@", sizeof "@");
        return;
    }
    *text++ = '-';
    text = write_square(text, move_to(move));

    rk_bitboard victims = move_victims(position, move);
    for (int file = 0; file < RK_BOARD_SIDE; file++) {
        for (rk_bitboard on_file = victims & rk_file_squares(file); on_file;) {
            *text++ = 'x';
            text = write_square(text, rk_bb_take_first(&on_file));
        }
    }
}

/* Each take_ function moves `text` past what it finds. */
static bool take_sign(const char **text, char sign)
{
    *text += strspn(*text, " ");
    bool found = rk_lower(**text) == sign;
    *text += found;
    return found;
}

static rk_square take_square(const char **text)
{
    *text += strspn(*text, " ");
    rk_square square = rk_read_square(*text);
    if (square != RK_NO_SQUARE)
        *text += 2;
    return square;
}

/* C is also a file, so a letter names a piece only if it does not start a square. */
static piece_kind take_kind(const char **text)
{
    if (rk_read_square(*text) == RK_NO_SQUARE)
        for (piece_kind kind = PINCER; kind <= KING; kind++)
            if (take_sign(text, rk_lower(ultima_pieces[kind].letter)))
                return kind;
    return NO_KIND;
}

static bool take_squares(const char **text, typed_move *typed)
{
    rk_square first = take_square(text);
    if (first == RK_NO_SQUARE)
        return false;
    typed->from = typed->to = first;
    if (take_sign(text, '@'))
        return true;

    bool dashed = take_sign(text, '-');
    rk_square second = take_square(text);
    if (second != RK_NO_SQUARE) {
        typed->to = second;
        return true;
    }
    typed->from = RK_NO_SQUARE;
    if (typed->kind == NO_KIND) /* as a bare square means a pawn in chess */
        typed->kind = PINCER;
    return !dashed;
}

static bool parse(const char *text, typed_move *typed)
{
    text += strspn(text, " \t");
    *typed = (typed_move){.kind = take_kind(&text)};
    if (!take_squares(&text, typed))
        return false;
    while (take_sign(&text, 'x')) {
        rk_square victim = take_square(&text);
        if (victim == RK_NO_SQUARE)
            return false;
        typed->victims |= rk_bb_bit(victim);
    }
    return text[strspn(text, "+#!? \t\r\n")] == '\0';
}

/* The short form never means a self-removal, which must be asked for. */
static bool fits(const ultima_position *position, const typed_move *typed, ultima_move move)
{
    rk_square from = move_from(move);
    return move_to(move) == typed->to &&
           (typed->from == RK_NO_SQUARE ? !move_is(move, SELF_REMOVAL) : typed->from == from) &&
           (typed->kind == NO_KIND || typed->kind == position_kind_on(position, from));
}

static void refuse_ambiguous(const ultima_position *position, const char *text,
                             const ultima_move *moves, rk_problem *problem)
{
    char one[RK_MOVE_TEXT_SIZE];
    char other[RK_MOVE_TEXT_SIZE];
    move_write_full(position, moves[0], one);
    move_write_full(position, moves[1], other);
    RK_FAIL(problem, "ambiguous",
            "“{1}” fits more than one move, such as {2} and {3}. Say which piece moves.", text, one,
            other);
}

static bool check_victims(const ultima_position *position, const typed_move *typed,
                          ultima_move move, rk_problem *problem)
{
    rk_bitboard spared = typed->victims & ~move_victims(position, move);
    if (!spared)
        return true;
    char written[RK_MOVE_TEXT_SIZE];
    move_write_full(position, move, written);
    return RK_FAIL(problem, "wrong_pattern", "The move {1} captures nothing on {2}.", written,
                   rk_square_name(rk_bb_first(spared)).text);
}

ultima_move move_read(const ultima_position *position, const char *text, rk_problem *problem)
{
    typed_move typed;
    if (!parse(text, &typed)) {
        RK_FAIL(problem, "unreadable",
                "“{1}” is not a move. Give two squares, like e2e5, or write one like Pe2-e5.",
                text);
        return NO_MOVE;
    }
    ultima_move moves[MAX_ULTIMA_MOVES];
    size_t count = movegen_list(position, ALL_MOVES, moves);
    size_t fitting = 0;
    for (size_t i = 0; i < count; i++)
        if (fits(position, &typed, moves[i]))
            moves[fitting++] = moves[i];

    if (fitting == 0)
        refuse_move(position, &typed, problem);
    else if (fitting > 1)
        refuse_ambiguous(position, text, moves, problem);
    else if (check_victims(position, &typed, moves[0], problem))
        return moves[0];
    return NO_MOVE;
}
