#include "rules.h"

#include "insight.h"
#include "movegen.h"
#include "notation.h"
#include "refusal.h"
#include "setup.h"

#include <rookery/chances.h>
#include <rookery/support/words.h>

#include <string.h>

static bool read_fen(const rk_rules *self, const char *fen, rk_position *position,
                     rk_problem *problem)
{
    return position_read_fen(self, fen, (ultima_position *)position, problem);
}

static void start(const rk_rules *self, uint64_t seed, rk_position *position)
{
    (void)seed;
    read_fen(self, START_FEN, position, NULL);
}

static void write_fen(const rk_rules *self, const rk_position *position, char fen[RK_FEN_SIZE])
{
    position_write_fen(self, position_of(position), fen);
}

static void inspect(const rk_rules *self, const rk_position *position, rk_position_info *info)
{
    (void)self;
    const ultima_position *board = position_of(position);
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
    ultima_move found[MAX_ULTIMA_MOVES];
    size_t count = movegen_list(position_of(position), ALL_MOVES, found);
    for (size_t i = 0; i < count; i++)
        moves[i] = found[i];
    return count;
}

static void play(const rk_rules *self, const rk_position *position, rk_move move, rk_position *next)
{
    (void)self;
    move_play(position_of(position), (ultima_move)move, (ultima_position *)next);
}

static void play_solo(const rk_rules *self, const rk_position *position, rk_move move,
                      rk_position *next)
{
    play(self, position, move, next);
    position_end_turn((ultima_position *)next);
}

static void describe(const rk_rules *self, const rk_position *position, rk_move any_move,
                     rk_move_info *info)
{
    (void)self;
    ultima_move move = (ultima_move)any_move;
    *info = (rk_move_info){
        .from = move_from(move),
        .to = move_to(move),
        .also_to = RK_NO_SQUARE,
        .choice = RK_NO_PIECE,
        .captures = move_victims(position_of(position), move),
        .title = move_is(move, SELF_REMOVAL) ? RK_N("self-removal") : NULL,
    };
}

static void write_move(const rk_rules *self, const rk_position *position, rk_move move,
                       rk_notation notation, char text[RK_MOVE_TEXT_SIZE])
{
    (void)self;
    if (notation == RK_NOTATION_SAN)
        move_write_full(position_of(position), (ultima_move)move, text);
    else
        move_write_uci((ultima_move)move, text);
}

static bool read_move(const rk_rules *self, const rk_position *position, const char *text,
                      rk_move *move, rk_problem *problem)
{
    (void)self;
    ultima_move read = move_read(position_of(position), text, problem);
    if (read != NO_MOVE)
        *move = read;
    return read != NO_MOVE;
}

static void judge(const rk_rules *self, const rk_position *position, uint32_t occurrences,
                  rk_outcome *outcome)
{
    (void)self;
    const ultima_position *board = position_of(position);
    rk_side survivor = position_pieces(board, RK_WHITE, KING) ? RK_WHITE : RK_BLACK;
    *outcome = (rk_outcome){.result = RK_ONGOING};
    if (board->practice && movegen_count(board) > 0)
        return;
    if (!position_is_in_play(board))
        *outcome =
            (rk_outcome){rk_win_for(survivor), false, "king_captured", RK_N("capture of the king")};
    else if (movegen_count(board) == 0)
        *outcome = (rk_outcome){rk_win_for(rk_other(board->turn)), false, "no_moves",
                                RK_N("immobilization")};
    else if (board->quiet_plies >= FIFTY_MOVES_IN_PLIES)
        *outcome = (rk_outcome){RK_DRAW, true, "fifty_moves", RK_N("fifty-move rule")};
    else if (occurrences >= OCCURRENCES_TO_DRAW)
        *outcome =
            (rk_outcome){RK_DRAW, true, "threefold_repetition", RK_N("threefold repetition")};
}

static void mark(const rk_rules *rules, const rk_position *position, rk_marked_squares *marked)
{
    (void)rules;
    const ultima_position *board = position_of(position);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        marked->frozen |= position_frozen(board, side);
        if (position_endangers(board, side))
            marked->endangered |= position_pieces(board, side, KING);
    }
}

static rk_square find_freezer(const rk_rules *rules, const rk_position *position, rk_square frozen)
{
    (void)rules;
    return freezer_of(position_of(position), frozen);
}

/* There is no check, so even a bare king can take the other one. */
static bool has_king(const rk_rules *rules, const rk_position *position, rk_side side)
{
    (void)rules;
    return position_pieces(position_of(position), side, KING) != 0;
}

static const void *extension(const rk_component *self, const char *name)
{
    static const rk_marks_extension marks = {mark};
    static const rk_freezer_extension freezer = {find_freezer};
    static const rk_can_win_extension can_win = {has_king};
    static const rk_chances_extension chances = {.scale = 290}; /* from tests/bench/curve.py */
    if (strcmp(name, RK_MARKS_EXTENSION) == 0)
        return &marks;
    if (strcmp(name, RK_FREEZER_EXTENSION) == 0)
        return &freezer;
    if (strcmp(name, RK_CAN_WIN_EXTENSION) == 0)
        return &can_win;
    if (strcmp(name, RK_CHANCES_EXTENSION) == 0)
        return &chances;
    if (is_practice((const rk_rules *)self))
        return NULL;
    if (strcmp(name, RK_INSIGHT_EXTENSION) == 0)
        return &ultima_insight;
    return strcmp(name, RK_PRACTICE_EXTENSION) == 0 ? &ultima_practice : NULL;
}

static const char *const pgn_names[] = {"Ultima", "Baroque", "Baroque chess", NULL};

#define RULES(player)                                                                              \
    {                                                                                              \
        .component = {sizeof(rk_rules), RK_KIND_RULES, "ultima", RK_N("Ultima"),                   \
                      RK_DOMAIN,        NULL,          extension},                                 \
        .files = RK_BOARD_SIDE, .ranks = RK_BOARD_SIDE, .pieces = ultima_pieces,                   \
        .piece_count = KIND_COUNT, .pgn_names = pgn_names, .start = start, .read_fen = read_fen,   \
        .write_fen = write_fen, .inspect = inspect, .squares_of = squares_of, .moves = list_moves, \
        .play = (player), .describe = describe, .write_move = write_move, .read_move = read_move,  \
        .outcome = judge,                                                                          \
    }

const rk_rules ultima_rules = RULES(play);

static const rk_rules practice_rules = RULES(play);
static const rk_rules solo_rules = RULES(play_solo);
const rk_practice_extension ultima_practice = {&practice_rules, &solo_rules};
