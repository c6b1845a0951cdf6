#include <rookery/support/ascii.h>
#include <rookery/support/fen.h>
#include <rookery/support/grid.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLACEMENT, TURN, CASTLING, EN_PASSANT, QUIET_PLIES, MOVE_NUMBER, FIELD_COUNT };
enum { MAX_COUNTER = 1000000 };

typedef char fen_field[RK_FEN_SIZE];

/* Leaves the fields that the text lacks as they are. */
static bool split_fields(const char *text, fen_field fields[FIELD_COUNT], rk_problem *problem)
{
    static const char separators[] = " _\t\r\n";
    for (int field = 0; *(text += strspn(text, separators)); field++) {
        size_t length = strcspn(text, separators);
        if (field == FIELD_COUNT)
            return RK_FAIL(problem, "bad_fen", "The FEN goes on after its six fields: “{1}”.",
                           text);
        if (length >= sizeof fields[field])
            return RK_FAIL(problem, "bad_fen", "Field {1} of the FEN is too long.",
                           rk_number(field + 1).text);
        memcpy(fields[field], text, length);
        fields[field][length] = '\0';
        text += length;
    }
    return *fields[PLACEMENT] || RK_FAIL(problem, "bad_fen", "The FEN is empty.");
}

static int32_t kind_of_letter(const rk_rules *rules, char letter)
{
    for (uint32_t kind = 0; kind < rules->piece_count; kind++)
        if (rules->pieces[kind].letter == rk_upper(letter))
            return (int32_t)kind;
    return RK_NO_PIECE;
}

static bool refuse_letter(const char *text, int rank, rk_problem *problem)
{
    char letter[RK_UTF8_MAX + 1] = "";
    rk_utf8_encode(rk_utf8_next(&text), letter);
    return RK_FAIL(problem, "bad_fen",
                   "Rank {1} of the FEN has “{2}”, which is neither a piece of this game nor a "
                   "number of empty squares.",
                   rk_number(rank + 1).text, letter);
}

static bool read_rank(const rk_rules *rules, const char *text, int rank, rk_fen *fen,
                      rk_problem *problem)
{
    int file = 0;
    for (; *text && *text != '/'; text++) {
        if (*text >= '1' && *text <= '9') {
            int empty = *text - '0';
            /* On a narrower board, two digits are two numbers. */
            if (rules->files > 9 && text[1] >= '0' && text[1] <= '9')
                empty = 10 * empty + *++text - '0';
            file += empty;
            continue;
        }
        int32_t kind = kind_of_letter(rules, *text);
        if (kind == RK_NO_PIECE)
            return refuse_letter(text, rank, problem);
        rk_side side = rk_is_upper(*text) ? RK_WHITE : RK_BLACK;
        rk_square square = rk_grid_square(RK_GRID(rules), file++, rank);
        if (square >= 0)
            fen->pieces[side][kind] |= rk_bit(square);
    }
    return file == (int)rules->files ||
           RK_FAIL(problem, "bad_fen", "Rank {1} of the FEN must have {2} squares, but it has {3}.",
                   rk_number(rank + 1).text, rk_number(rules->files).text, rk_number(file).text);
}

static bool read_placement(const rk_rules *rules, const char *text, rk_fen *fen,
                           rk_problem *problem)
{
    int ranks = 1;
    for (const char *at = text; *at; at++)
        ranks += *at == '/';
    if (ranks != (int)rules->ranks)
        return RK_FAIL(problem, "bad_fen",
                       "The FEN must have {1} ranks with “/” between them, but it has {2}.",
                       rk_number(rules->ranks).text, rk_number(ranks).text);

    for (int rank = ranks - 1; rank >= 0; rank--) {
        if (!read_rank(rules, text, rank, fen, problem))
            return false;
        text += strcspn(text, "/") + 1;
    }
    return true;
}

static bool read_turn(const char *text, rk_side *turn, rk_problem *problem)
{
    char letter = rk_lower(*text);
    if (!letter)
        return RK_FAIL(problem, "bad_fen",
                       "The FEN does not say whose turn it is. Add “w” or “b” after the pieces.");
    if ((letter != 'w' && letter != 'b') || text[1])
        return RK_FAIL(problem, "bad_fen",
                       "The side to move in the FEN must be “w” or “b”, not “{1}”.", text);
    *turn = letter == 'w' ? RK_WHITE : RK_BLACK;
    return true;
}

static bool read_castling(const char *text, char castling[RK_FEN_CASTLING_SIZE],
                          rk_problem *problem)
{
    if (strcmp(text, "-") == 0)
        return true;
    bool only_letters = text[strspn(text, "KQkqABCDEFGHabcdefgh")] == '\0';
    return (only_letters && rk_copy(castling, RK_FEN_CASTLING_SIZE, text)) ||
           RK_FAIL(problem, "bad_fen",
                   "The castling rights in the FEN must be “-” or up to four letters such as "
                   "“KQkq”, not “{1}”.",
                   text);
}

static bool read_en_passant(const rk_rules *rules, const char *text, rk_square *square,
                            rk_problem *problem)
{
    const char *end = text;
    *square = rk_grid_read(RK_GRID(rules), &end);
    return strcmp(text, "-") == 0 || (*square != RK_NO_SQUARE && !*end) ||
           RK_FAIL(problem, "bad_fen",
                   "The en passant square in the FEN must be “-” or a square such as “e3”, not "
                   "“{1}”.",
                   text);
}

static bool read_counter(const char *text, uint32_t *counter, rk_problem *problem)
{
    unsigned long number = strtoul(text, NULL, 10);
    if (text[strspn(text, "0123456789")] || number > MAX_COUNTER)
        return RK_FAIL(problem, "bad_fen",
                       "A move counter in the FEN must be a whole number from 0 to {1}, not “{2}”.",
                       rk_number(MAX_COUNTER).text, text);
    *counter = (uint32_t)number;
    return true;
}

bool rk_fen_read(const rk_rules *rules, const char *text, rk_fen *fen, rk_problem *problem)
{
    fen_field fields[FIELD_COUNT] = {"", "", "-", "-", "0", "1"};
    *fen = (rk_fen){0};
    bool read = split_fields(text, fields, problem) &&
                read_placement(rules, fields[PLACEMENT], fen, problem) &&
                read_turn(fields[TURN], &fen->turn, problem) &&
                read_castling(fields[CASTLING], fen->castling, problem) &&
                read_en_passant(rules, fields[EN_PASSANT], &fen->en_passant, problem) &&
                read_counter(fields[QUIET_PLIES], &fen->quiet_plies, problem) &&
                read_counter(fields[MOVE_NUMBER], &fen->move_number, problem);
    if (fen->move_number == 0) /* as many programs write it */
        fen->move_number = 1;
    return read;
}

/* Returns the end of what it wrote. */
static char *write_rank(const char *letters, uint32_t files, char *text)
{
    for (uint32_t file = 0; file < files;) {
        int empty = 0;
        for (; file < files && !letters[file]; file++)
            empty++;
        if (empty > 9)
            *text++ = (char)('0' + empty / 10);
        if (empty > 0)
            *text++ = (char)('0' + empty % 10);
        else
            *text++ = letters[file++];
    }
    return text;
}

/* Play can take a counter past what may be read. */
static uint32_t readable(uint32_t counter)
{
    return counter < MAX_COUNTER ? counter : MAX_COUNTER;
}

void rk_fen_write(const rk_rules *rules, const rk_fen *fen, char text[RK_FEN_SIZE])
{
    char letters[RK_MAX_SQUARES] = {0};
    for (uint32_t kind = 0; kind < rules->piece_count; kind++) {
        for (rk_squares white = fen->pieces[RK_WHITE][kind]; white;)
            letters[rk_take_first(&white)] = rules->pieces[kind].letter;
        for (rk_squares black = fen->pieces[RK_BLACK][kind]; black;)
            letters[rk_take_first(&black)] = rk_lower(rules->pieces[kind].letter);
    }

    char *end = text;
    for (int rank = (int)rules->ranks - 1; rank >= 0; rank--) {
        end = write_rank(&letters[rk_grid_square(RK_GRID(rules), 0, rank)], rules->files, end);
        *end++ = rank > 0 ? '/' : ' ';
    }
    snprintf(end, (size_t)(text + RK_FEN_SIZE - end), "%c %s %s %" PRIu32 " %" PRIu32,
             fen->turn == RK_WHITE ? 'w' : 'b', *fen->castling ? fen->castling : "-",
             fen->en_passant == RK_NO_SQUARE ? "-"
                                             : rk_grid_name(RK_GRID(rules), fen->en_passant).text,
             readable(fen->quiet_plies), readable(fen->move_number));
}

int32_t rk_fen_piece_at(const rk_fen *fen, rk_square square, rk_side *side)
{
    for (int32_t kind = 0; kind < RK_MAX_PIECE_KINDS; kind++) {
        *side = rk_has(fen->pieces[RK_BLACK][kind], square) ? RK_BLACK : RK_WHITE;
        if (rk_has(fen->pieces[*side][kind], square))
            return kind;
    }
    return RK_NO_PIECE;
}
