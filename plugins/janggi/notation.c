#include "notation.h"

#include "movegen.h"
#include "refusal.h"
#include "rules.h"

#include <rookery/support/ascii.h>
#include <rookery/support/titles.h>
#include <rookery/support/typed.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdio.h>
#include <string.h>

/* The first is written, and for Han's soldier the second. All are read. */
enum { MOST_NAMES = 6 };
static const char *const korean_names[KIND_COUNT][MOST_NAMES] = {
    [SOLDIER] = {"졸", "병", "卒", "兵"},
    [GUARD] = {"사", "士"},
    [ELEPHANT] = {"상", "象"},
    [HORSE] = {"마", "馬"},
    [CANNON] = {"포", "包"},
    [CHARIOT] = {"차", "車"},
    [GENERAL] = {"궁", "장", "왕", "將", "楚", "漢"},
};
static const char *const columns[FILES] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
static const char *const rows[RANKS] = {"0", "9", "8", "7", "6", "5", "4", "3", "2", "1"};

void move_write_uci(janggi_move move, char text[RK_MOVE_TEXT_SIZE])
{
    snprintf(text, RK_MOVE_TEXT_SIZE, "%s%s", rk_grid_name(JANGGI_GRID, move_from(move)).text,
             rk_grid_name(JANGGI_GRID, move_to(move)).text);
}

static const char *check_sign(const janggi_position *position, janggi_move move)
{
    janggi_position next;
    move_play(position, move, &next);
    if (!next.in_check)
        return "";
    return movegen_count(&next) ? "+" : "#";
}

void move_write_full(const janggi_position *position, janggi_move move,
                     char text[RK_MOVE_TEXT_SIZE])
{
    if (move_is_pass(move)) {
        rk_copy(text, RK_MOVE_TEXT_SIZE, "pass");
        return;
    }
    snprintf(text, RK_MOVE_TEXT_SIZE, "%c%.3s%c%.3s%s",
             janggi_pieces[position_kind_on(position, move_from(move))].letter,
             rk_grid_name(JANGGI_GRID, move_from(move)).text,
             move_victim(position, move) == NO_KIND ? '-' : 'x',
             rk_grid_name(JANGGI_GRID, move_to(move)).text, check_sign(position, move));
}

static void write_korean(const rk_rules *rules, const rk_position *position, rk_move any_move,
                         char text[RK_MOVE_TEXT_SIZE])
{
    (void)rules;
    const janggi_position *board = position_of(position);
    rk_square from = move_from((janggi_move)any_move);
    rk_square to = move_to((janggi_move)any_move);
    piece_kind kind = position_kind_on(board, from);
    if (from == to)
        rk_copy(text, RK_MOVE_TEXT_SIZE, "한수쉼");
    else
        snprintf(text, RK_MOVE_TEXT_SIZE, "%s%s%s%s%s", rows[rank_of(from)], columns[file_of(from)],
                 korean_names[kind][kind == SOLDIER && board->turn == HAN], rows[rank_of(to)],
                 columns[file_of(to)]);
}

const rk_local_notation_extension janggi_korean_notation = {"ko", write_korean, columns, rows,
                                                            true};

/* Each take_ function moves `text` past what it finds. The text has the keys that type its Hangul,
 * so that a move is read whichever way the keyboard was switched. */
static bool take_word(const char **text, const char *word)
{
    rk_text keys = {0};
    rk_text_add_keys(&keys, word);
    const char *end = *text;
    const char *key = rk_text_get(&keys);
    for (; *key && rk_lower(*(end += strspn(end, " "))) == rk_lower(*key); key++)
        end++;
    bool found = !*key && !keys.failed;
    rk_text_free(&keys);
    if (found)
        *text = end + strspn(end, " ");
    return found;
}

static rk_square take_point(const char **text)
{
    const char *at = *text;
    rk_square point = rk_grid_read(JANGGI_GRID, text);
    if (point == RK_NO_SQUARE && at[0] >= '0' && at[0] <= '9' && at[1] >= '1' && at[1] <= '9') {
        point = rk_grid_square(JANGGI_GRID, at[1] - '1', (RANKS - (at[0] - '0')) % RANKS);
        *text += 2;
    }
    *text += strspn(*text, " ");
    return point;
}

/* From the general down, because 상 starts with the keys of 사. */
static piece_kind take_korean_kind(const char **text)
{
    for (int kind = GENERAL; kind >= SOLDIER; kind--)
        for (size_t i = 0; i < MOST_NAMES && korean_names[kind][i]; i++)
            if (take_word(text, korean_names[kind][i]))
                return (piece_kind)kind;
    return NO_KIND;
}

/* A, B and C are also files, so a letter names a piece only if it does not start a point. */
static piece_kind take_kind(const char **text)
{
    const char *ahead = *text;
    piece_kind named = take_korean_kind(text);
    if (named != NO_KIND || take_point(&ahead) != RK_NO_SQUARE)
        return named;
    for (piece_kind kind = SOLDIER; kind <= GENERAL; kind++)
        if (take_word(text, (const char[]){janggi_pieces[kind].letter, '\0'}))
            return kind;
    return NO_KIND;
}

static bool take_points(const char **text, typed_move *typed)
{
    typed->kind = take_kind(text);
    typed->from = take_point(text);
    bool more = false;
    if (typed->kind == NO_KIND && typed->from != RK_NO_SQUARE)
        more = (typed->kind = take_korean_kind(text)) != NO_KIND;
    more |= take_word(text, "-") || take_word(text, "x");
    typed->to = take_point(text);
    if (typed->to == RK_NO_SQUARE && !more) {
        typed->to = typed->from;
        typed->from = RK_NO_SQUARE;
    }
    if (typed->from == RK_NO_SQUARE && typed->kind == NO_KIND) /* as a pawn in chess */
        typed->kind = SOLDIER;
    return typed->to != RK_NO_SQUARE;
}

/* Korean records may go on to name the piece that was taken, and a check. */
static bool parse(const janggi_position *position, const char *text, typed_move *typed)
{
    rk_square general = position->generals[position->turn];
    if (take_word(&text, "pass") || take_word(&text, "한수쉼")) {
        *typed = (typed_move){GENERAL, general, general};
    } else if (!take_points(&text, typed)) {
        return false;
    } else if (!take_word(&text, "장군")) {
        take_korean_kind(&text);
        take_word(&text, "장군");
    }
    return text[strspn(text, "+#!? ")] == '\0';
}

/* The short form never means a pass, which must be asked for. */
static bool fits(const janggi_position *position, const typed_move *typed, janggi_move move)
{
    rk_square from = move_from(move);
    return move_to(move) == typed->to &&
           (typed->from == RK_NO_SQUARE ? !move_is_pass(move) : typed->from == from) &&
           (typed->kind == NO_KIND || typed->kind == position_kind_on(position, from));
}

static void refuse_ambiguous(const janggi_position *position, const char *text,
                             const janggi_move *moves, rk_problem *problem)
{
    char titles[2][RK_MOVE_TEXT_SIZE];
    for (size_t i = 0; i < RK_COUNT(titles); i++)
        rk_move_title(&janggi_rules, (const rk_position *)position, moves[i], rk_voice_of(problem),
                      titles[i]);
    RK_FAIL(problem, "ambiguous",
            "“{1}” fits more than one move, such as {2} and {3}. Say which piece moves.", text,
            titles[0], titles[1]);
}

janggi_move move_read(const janggi_position *position, const char *text, rk_problem *problem)
{
    rk_text keys = {0};
    rk_text_add_keys(&keys, text);
    typed_move typed;
    bool readable = parse(position, rk_text_get(&keys), &typed);
    rk_text_free(&keys);
    if (!readable) {
        RK_FAIL(problem, "unreadable",
                "“{1}” is not a move. Give two points, like b1c3, or write one like Nb1-c3.", text);
        return NO_MOVE;
    }
    janggi_move moves[MAX_JANGGI_MOVES];
    size_t count = movegen_list(position, ALL_MOVES, moves);
    size_t fitting = 0;
    for (size_t i = 0; i < count; i++)
        if (fits(position, &typed, moves[i]))
            moves[fitting++] = moves[i];

    if (fitting == 1)
        return moves[0];
    if (fitting == 0)
        refuse_move(position, &typed, problem);
    else
        refuse_ambiguous(position, text, moves, problem);
    return NO_MOVE;
}
