/* Moves as people type and paste them, tidied in the same way for every game. */
#include "base/game.h"

#include <rookery/support/ascii.h>
#include <rookery/support/typed.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <string.h>

enum { FIRST_FIGURINE = 0x2654 };

/* The letter of the kind that this game draws with a figurine; any other character stays. */
static uint32_t without_figurine(const rk_rules *rules, uint32_t character)
{
    static const rk_set_piece drawn[] = {RK_SET_KING,   RK_SET_QUEEN,  RK_SET_ROOK,
                                         RK_SET_BISHOP, RK_SET_KNIGHT, RK_SET_PAWN};
    uint32_t index = character - FIRST_FIGURINE; /* White's six, then Black's */
    for (uint32_t kind = 0; index < 2 * RK_COUNT(drawn) && kind < rules->piece_count; kind++)
        if (rules->pieces[kind].set_piece == drawn[index % RK_COUNT(drawn)])
            return (uint32_t)rules->pieces[kind].letter;
    return character;
}

/* Past opening quotes and "12.", "12...", "12)" or "...". */
static const char *skip_move_number(const char *text)
{
    static const char after_number[] = ".) ";
    text += strspn(text, "\"'` ");
    size_t digits = *text == '0' ? 0 : strspn(text, "0123456789");
    size_t signs = strspn(text + digits, after_number);
    return signs > 0 ? text + digits + signs : text;
}

static void tidy(const rk_rules *rules, const char *text, rk_text *tidied)
{
    rk_text keys = {0};
    rk_text_add_keys(&keys, text);
    for (const char *at = skip_move_number(rk_text_get(&keys)); *at;)
        rk_text_add_character(tidied, without_figurine(rules, rk_utf8_next(&at)));
    while (tidied->length > 0 && strchr("\"'`,;. ", tidied->bytes[tidied->length - 1]))
        rk_text_cut(tidied, tidied->length - 1);
    tidied->failed |= keys.failed;
    rk_text_free(&keys);
}

/* Most Hangul letters are the same with Shift, so they do not tell a piece from a file. */
static bool starts_in_hangul(const char *text)
{
    rk_text plain = {0};
    rk_text_add_plain(&plain, text);
    const char *start = skip_move_number(rk_text_get(&plain));
    uint32_t first = rk_utf8_next(&start);
    rk_text_free(&plain);
    return rk_key_of(first) != first;
}

/* Refuses `move` if a capital would make another move of the text. Two squares stay two squares. */
static bool check_capital(const rk_rules *rules, const rk_position *position, const char *text,
                          char *tidied, rk_move move, rk_problem *problem)
{
    rk_move other = RK_NO_MOVE;
    tidied[0] = rk_upper(tidied[0]);
    if (rk_grid_read(RK_GRID(rules), &(const char *){tidied}) != RK_NO_SQUARE ||
        !rules->read_move(rules, position, tidied, &other, NULL) || other == move)
        return true;
    char readings[2][RK_MOVE_TEXT_SIZE];
    rules->write_move(rules, position, move, RK_NOTATION_SAN, readings[0]);
    rules->write_move(rules, position, other, RK_NOTATION_SAN, readings[1]);
    return RK_FAIL(problem, "ambiguous",
                   "“{1}” could mean {2} or {3}. Give the move's two squares.", text, readings[0],
                   readings[1]);
}

/* Where the rules quote the tidied text, puts back what the person typed. */
static void quote_as_typed(const char *text, const char *tidied, rk_problem *problem)
{
    rk_text quoted = {0};
    rk_text_printf(&quoted, "“%s”", tidied);
    const char *found = quoted.failed ? NULL : strstr(problem->detail, quoted.bytes);
    if (found) {
        rk_text detail = {0};
        rk_text_printf(&detail, "%.*s“", (int)(found - problem->detail), problem->detail);
        rk_text_add_harmless(&detail, text);
        rk_text_printf(&detail, "”%s", found + quoted.length);
        if (!detail.failed && detail.length < sizeof problem->detail)
            rk_copy(problem->detail, sizeof problem->detail, detail.bytes);
        rk_text_free(&detail);
    }
    rk_text_free(&quoted);
}

static bool read_tidied(const rk_rules *rules, const rk_position *position, const char *text,
                        rk_text *tidied, rk_move *move, rk_problem *problem)
{
    if (rules->read_move(rules, position, rk_text_get(tidied), move, problem))
        return !starts_in_hangul(text) ||
               check_capital(rules, position, text, tidied->bytes, *move, problem);
    if (problem && rk_problem_is(problem, "unreadable"))
        return rules->read_move(rules, position, text, move, problem);
    if (problem)
        quote_as_typed(text, rk_text_get(tidied), problem);
    return false;
}

bool position_read_move(const rk_rules *rules, const rk_position *position, const char *text,
                        rk_move *move, rk_problem *problem)
{
    /* Clean text pays nothing for tidying, and a game's own notation always comes first. */
    if (rules->read_move(rules, position, text, move, NULL))
        return true;
    rk_text tidied = {0};
    tidy(rules, text, &tidied);
    bool read = tidied.failed ? rk_out_of_memory(problem)
                              : read_tidied(rules, position, text, &tidied, move, problem);
    rk_text_free(&tidied);
    return read;
}
