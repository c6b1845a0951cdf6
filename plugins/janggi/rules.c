#include "rules.h"

#include "ending.h"
#include "insight.h"
#include "look.h"
#include "movegen.h"
#include "notation.h"
#include "setup.h"

#include <rookery/chances.h>
#include <rookery/support/words.h>

#include <string.h>

static bool read_fen(const rk_rules *self, const char *fen, rk_position *position,
                     rk_problem *problem)
{
    return position_read_fen(self, fen, (janggi_position *)position, problem);
}

static void start(const rk_rules *self, uint64_t seed, rk_position *position)
{
    static const uint32_t usual[RK_MAX_START_OPTIONS];
    janggi_start_options.start(self, usual, seed, position);
}

static void write_fen(const rk_rules *self, const rk_position *position, char fen[RK_FEN_SIZE])
{
    position_write_fen(self, position_of(position), fen);
}

static void inspect(const rk_rules *self, const rk_position *position, rk_position_info *info)
{
    (void)self;
    const janggi_position *board = position_of(position);
    *info = (rk_position_info){board->turn, board->move_number, board->quiet_plies, board->key};
}

static rk_squares squares_of(const rk_rules *self, const rk_position *position, rk_side side,
                             int32_t kind)
{
    (void)self;
    return position_pieces(position_of(position), side, (piece_kind)kind);
}

static size_t list_moves(const rk_rules *self, const rk_position *position,
                         rk_move moves[RK_MAX_MOVES])
{
    (void)self;
    janggi_move found[MAX_JANGGI_MOVES];
    size_t count = movegen_list(position_of(position), ALL_MOVES, found);
    for (size_t i = 0; i < count; i++)
        moves[i] = found[i];
    return count;
}

static void play(const rk_rules *self, const rk_position *position, rk_move move, rk_position *next)
{
    (void)self;
    move_play(position_of(position), (janggi_move)move, (janggi_position *)next);
}

/* A side that moves alone has no pass and no facing general to answer. */
static void play_solo(const rk_rules *self, const rk_position *position, rk_move move,
                      rk_position *next)
{
    janggi_position *board = (janggi_position *)next;
    play(self, position, move, next);
    position_end_turn(board);
    position_set_passes(board, 0);
    position_find_threats(board);
    board->facing = false;
}

static void describe(const rk_rules *self, const rk_position *position, rk_move any_move,
                     rk_move_info *info)
{
    (void)self;
    janggi_move move = (janggi_move)any_move;
    *info = (rk_move_info){
        .from = move_from(move),
        .to = move_to(move),
        .also_to = RK_NO_SQUARE,
        .choice = RK_NO_PIECE,
        .captures = move_victim(position_of(position), move) == NO_KIND ? 0 : only(move_to(move)),
        .title = move_is_pass(move) ? RK_N("passes") : NULL,
        .pass = move_is_pass(move),
    };
}

static void write_move(const rk_rules *self, const rk_position *position, rk_move move,
                       rk_notation notation, char text[RK_MOVE_TEXT_SIZE])
{
    (void)self;
    if (notation == RK_NOTATION_SAN)
        move_write_full(position_of(position), (janggi_move)move, text);
    else
        move_write_uci((janggi_move)move, text);
}

static bool read_move(const rk_rules *self, const rk_position *position, const char *text,
                      rk_move *move, rk_problem *problem)
{
    (void)self;
    janggi_move read = move_read(position_of(position), text, problem);
    if (read != NO_MOVE)
        *move = read;
    return read != NO_MOVE;
}

static rk_outcome outcome_without_moves(const janggi_position *board)
{
    rk_result result = rk_win_for(winner_without_moves(board));
    if (position_is_passed_out(board))
        return (rk_outcome){result, false, "points",
                            board->facing ? RK_N("points, with the generals facing")
                                          : RK_N("points, after two passes")};
    return board->in_check ? (rk_outcome){result, false, "checkmate", RK_N("checkmate")}
                           : (rk_outcome){result, false, "no_moves", RK_N("immobilization")};
}

static rk_outcome outcome_of_repetition(const janggi_position *board, uint32_t span)
{
    rk_side winner = winner_of_repetition(board, span);
    if (checked_throughout(board, rk_other(winner), span))
        return (rk_outcome){rk_win_for(winner), true, "perpetual_check",
                            RK_N("the rule against perpetual check")};
    return (rk_outcome){rk_win_for(winner), true, "points",
                        RK_N("points, after a third repetition")};
}

static void judge_span(const rk_rules *self, const rk_position *position, uint32_t occurrences,
                       uint32_t span, rk_outcome *outcome)
{
    const janggi_position *board = position_of(position);
    *outcome = (rk_outcome){.result = RK_ONGOING};
    if (movegen_count(board) == 0)
        *outcome = outcome_without_moves(board);
    else if (is_practice(self))
        return;
    else if (occurrences >= OCCURRENCES_TO_END)
        *outcome = outcome_of_repetition(board, span);
    else if (board->quiet_plies >= FIFTY_MOVES_IN_PLIES)
        *outcome = (rk_outcome){rk_win_for(position_leader(board)), true, "points",
                                RK_N("points, after fifty moves without a capture")};
}

static void judge(const rk_rules *self, const rk_position *position, uint32_t occurrences,
                  rk_outcome *outcome)
{
    judge_span(self, position, occurrences, (OCCURRENCES_TO_END - 1) * SHORTEST_CYCLE, outcome);
}

static void mark(const rk_rules *rules, const rk_position *position, rk_marked_squares *marked)
{
    (void)rules;
    const janggi_position *board = position_of(position);
    if (board->in_check)
        marked->check = position_pieces(board, board->turn, GENERAL);
}

/* There is no draw, so a side whose time is up always loses. */
static bool always(const rk_rules *rules, const rk_position *position, rk_side side)
{
    (void)rules;
    (void)position;
    (void)side;
    return true;
}

static const void *extension(const rk_component *self, const char *name)
{
    static const rk_marks_extension marks = {mark};
    static const rk_chances_extension chances = {.scale = 290}; /* from tests/bench/curve.py */
    static const rk_can_win_extension can_win = {always};
    static const rk_repetition_extension repetition = {judge_span};
    static const struct {
        const char *name;
        const void *extension;
        bool in_practice;
    } offered[] = {
        {RK_LOOK_EXTENSION, &janggi_look, true},
        {RK_LOCAL_NOTATION_EXTENSION, &janggi_korean_notation, true},
        {RK_MARKS_EXTENSION, &marks, true},
        {RK_CAN_WIN_EXTENSION, &can_win, true},
        {RK_CHANCES_EXTENSION, &chances, false},
        {RK_INSIGHT_EXTENSION, &janggi_insight, false},
        {RK_REPETITION_EXTENSION, &repetition, false},
        {RK_START_OPTIONS_EXTENSION, &janggi_start_options, false},
        {RK_PRACTICE_EXTENSION, &janggi_practice, false},
    };
    for (size_t i = 0; i < RK_COUNT(offered); i++)
        if (strcmp(name, offered[i].name) == 0 &&
            (offered[i].in_practice || !is_practice((const rk_rules *)self)))
            return offered[i].extension;
    return NULL;
}

static const char *const pgn_names[] = {"Janggi", "Korean chess", NULL};

#define RULES(player)                                                                             \
    {                                                                                             \
        .component = {sizeof(rk_rules), RK_KIND_RULES, "janggi", RK_N("Janggi"),                  \
                      RK_DOMAIN,        NULL,          extension},                                \
        .files = FILES, .ranks = RANKS, .pieces = janggi_pieces, .piece_count = KIND_COUNT,       \
        .pgn_names = pgn_names, .start = start, .read_fen = read_fen, .write_fen = write_fen,     \
        .inspect = inspect, .squares_of = squares_of, .moves = list_moves, .play = (player),      \
        .describe = describe, .write_move = write_move, .read_move = read_move, .outcome = judge, \
    }

const rk_rules janggi_rules = RULES(play);

static const rk_rules practice_rules = RULES(play);
static const rk_rules solo_rules = RULES(play_solo);
const rk_practice_extension janggi_practice = {&practice_rules, &solo_rules};
