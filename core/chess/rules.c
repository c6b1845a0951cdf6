#include "rules.h"

#include "insight.h"
#include "movegen.h"
#include "notation.h"
#include "reading.h"
#include "setup.h"
#include "switches.h"

#include <rookery/chances.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

enum { OCCURRENCES_TO_DRAW = 3 };

static chess_position *writable(rk_position *position)
{
    return (chess_position *)position;
}

static void start(const rk_rules *self, uint64_t seed, rk_position *position)
{
    position_start(writable(position),
                   is_chess960(self) ? (unsigned)(seed % CHESS960_STARTS) : STANDARD_START);
}

static bool read_fen(const rk_rules *self, const char *fen, rk_position *position,
                     rk_problem *problem)
{
    return position_read_fen(self, fen, writable(position), problem);
}

static void write_fen(const rk_rules *self, const rk_position *position, char fen[RK_FEN_SIZE])
{
    position_write_fen(self, position_of(position), fen);
}

static void inspect(const rk_rules *self, const rk_position *position, rk_position_info *info)
{
    (void)self;
    const chess_position *board = position_of(position);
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
    chess_move found[MAX_CHESS_MOVES];
    size_t count = movegen_list(position_of(position), ALL_MOVES, found);
    for (size_t i = 0; i < count; i++)
        moves[i] = found[i];
    return count;
}

static void play(const rk_rules *self, const rk_position *position, rk_move move, rk_position *next)
{
    (void)self;
    position_play(position_of(position), (chess_move)move, writable(next));
}

static void play_solo(const rk_rules *self, const rk_position *position, rk_move move,
                      rk_position *next)
{
    play(self, position, move, next);
    position_end_turn(writable(next));
    writable(next)->checkers = 0;
}

/* The king may be dropped on its rook or on its new square, unless that could be a plain step. */
__attribute__((noinline)) static void describe_castling(const rk_rules *self, chess_move castling,
                                                        rk_move_info *info)
{
    rk_square rook = move_to(castling);
    rk_square king_to = castling_king_to(castling);
    info->title =
        castling_is_kingside(castling) ? RK_N("castles kingside") : RK_N("castles queenside");
    if (!is_chess960(self)) {
        info->to = king_to;
        info->also_to = rook;
    } else if (king_to != rook && abs(king_to - info->from) > 1) {
        info->also_to = king_to;
    }
}

static void describe(const rk_rules *self, const rk_position *position, rk_move any_move,
                     rk_move_info *info)
{
    const chess_position *board = position_of(position);
    chess_move move = (chess_move)any_move;
    *info = (rk_move_info){
        .from = move_from(move),
        .to = move_to(move),
        .also_to = RK_NO_SQUARE,
        .choice = move_is(move, PROMOTION) ? (int32_t)move_promotion(move) : RK_NO_PIECE,
        .captures = rk_bb_bit(move_to(move)) & board->sides[rk_other(board->turn)],
    };
    if (move_is(move, CASTLING))
        describe_castling(self, move, info);
    if (move_is(move, EN_PASSANT)) {
        info->captures = rk_bb_bit(info->to - forward(board->turn));
        info->title = RK_N("en passant");
    }
}

static void write_move(const rk_rules *self, const rk_position *position, rk_move move,
                       rk_notation notation, char text[RK_MOVE_TEXT_SIZE])
{
    if (notation == RK_NOTATION_SAN)
        move_write_san(position_of(position), (chess_move)move, text);
    else
        move_write_uci((chess_move)move, is_chess960(self), text);
}

static bool read_move(const rk_rules *self, const rk_position *position, const char *text,
                      rk_move *move, rk_problem *problem)
{
    (void)self;
    chess_move read = move_read(position_of(position), text, problem);
    if (read != NO_MOVE)
        *move = read;
    return read != NO_MOVE;
}

/* Mostly a pawn that the king does not see, and so is not pinned, shows it at a glance. */
static bool has_move(const chess_position *board)
{
    rk_bitboard king = position_pieces(board, board->turn, KING);
    if (king && !board->checkers) {
        rk_bitboard occupied = position_occupied(board);
        rk_bitboard pawns = position_pieces(board, board->turn, PAWN) &
                            ~rk_bishop_attacks(rk_bb_first(king), occupied) &
                            ~rk_rook_attacks(rk_bb_first(king), occupied);
        if ((board->turn == RK_WHITE ? pawns << RK_BOARD_SIDE : pawns >> RK_BOARD_SIDE) & ~occupied)
            return true;
    }
    return movegen_count(board) > 0;
}

static void judge(const rk_rules *self, const rk_position *position, uint32_t occurrences,
                  rk_outcome *outcome)
{
    const chess_position *board = position_of(position);
    bool stuck = !has_move(board);
    *outcome = (rk_outcome){.result = RK_ONGOING};
    if (!stuck && is_practice(self))
        return;
    if (stuck && board->checkers)
        *outcome =
            (rk_outcome){rk_win_for(rk_other(board->turn)), false, "checkmate", RK_N("checkmate")};
    else if (stuck)
        *outcome = (rk_outcome){RK_DRAW, false, "stalemate", RK_N("stalemate")};
    else if (position_lacks_mating_material(board)) /* recorded games do play on past it */
        *outcome =
            (rk_outcome){RK_DRAW, true, "insufficient_material", RK_N("insufficient material")};
    else if (board->quiet_plies >= FIFTY_MOVES_IN_PLIES)
        *outcome = (rk_outcome){RK_DRAW, true, "fifty_moves", RK_N("fifty-move rule")};
    else if (occurrences >= OCCURRENCES_TO_DRAW)
        *outcome =
            (rk_outcome){RK_DRAW, true, "threefold_repetition", RK_N("threefold repetition")};
}

static void mark_check(const rk_rules *rules, const rk_position *position,
                       rk_marked_squares *marked)
{
    (void)rules;
    const chess_position *board = position_of(position);
    if (board->checkers)
        marked->check = position_pieces(board, board->turn, KING);
}

/* By material alone, with all the help that the other side can give. A lone minor piece mates only
 * a king that is hemmed in by a piece of its own, which cannot then take the checker or block it:
 * a queen always can, and against a bishop so can a rook. */
static bool can_mate(const rk_rules *rules, const rk_position *position, rk_side side)
{
    (void)rules;
    const chess_position *board = position_of(position);
    const rk_bitboard *kinds = board->kinds;
    rk_bitboard army = board->sides[side] & ~kinds[KING];
    if (army & (kinds[PAWN] | kinds[ROOK] | kinds[QUEEN]))
        return true;
    if (army & kinds[KNIGHT])
        return rk_several(army) || board->sides[rk_other(side)] & ~(kinds[KING] | kinds[QUEEN]);
    bool both_colours = kinds[BISHOP] & LIGHT_SQUARES && kinds[BISHOP] & ~LIGHT_SQUARES;
    return army && (both_colours || kinds[PAWN] || kinds[KNIGHT]);
}

static const void *extension(const rk_component *self, const char *name)
{
    static const rk_marks_extension marks = {mark_check};
    static const rk_can_win_extension can_win = {can_mate};
    static const rk_chances_extension chances = {.scale = 204}; /* from tests/bench/curve.py */
    if (strcmp(name, RK_MARKS_EXTENSION) == 0)
        return &marks;
    if (strcmp(name, RK_CAN_WIN_EXTENSION) == 0)
        return &can_win;
    if (strcmp(name, RK_CHANCES_EXTENSION) == 0)
        return &chances;
    if (is_practice((const rk_rules *)self))
        return NULL;
    if (strcmp(name, RK_INSIGHT_EXTENSION) == 0)
        return &chess_insight;
    if (strcmp(name, RK_SWITCHES_EXTENSION) == 0)
        return &chess_switches;
    bool standard = self == &chess_rules.component;
    return standard && strcmp(name, RK_PRACTICE_EXTENSION) == 0 ? &chess_practice : NULL;
}

static const char *const chess_pgn_names[] = {"",          "Standard", "Chess",         "Normal",
                                              "Classical", "Orthodox", "From Position", NULL};
static const char *const chess960_pgn_names[] = {
    "Chess960", "960",     "Fischerandom", "Fischer Random",  "Fischer Random Chess",
    "FRC",      "wild/fr", "Freestyle",    "Freestyle Chess", NULL};

#define VARIANT(name, title, data, names, player)                                                  \
    {                                                                                              \
        .component = {sizeof(rk_rules), RK_KIND_RULES, name, title, RK_DOMAIN, data, extension},   \
        .files = RK_BOARD_SIDE, .ranks = RK_BOARD_SIDE, .pieces = chess_pieces,                    \
        .piece_count = KIND_COUNT, .pgn_names = (names), .start = start, .read_fen = read_fen,     \
        .write_fen = write_fen, .inspect = inspect, .squares_of = squares_of, .moves = list_moves, \
        .play = (player), .describe = describe, .write_move = write_move, .read_move = read_move,  \
        .outcome = judge,                                                                          \
    }

const rk_rules chess_rules = VARIANT("chess", RK_N("Chess"), NULL, chess_pgn_names, play);
const rk_rules chess960_rules =
    VARIANT("chess960", RK_N("Chess960"), &chess960_rules, chess960_pgn_names, play);

static const rk_rules practice_rules = VARIANT("chess", RK_N("Chess"), NULL, chess_pgn_names, play);
static const rk_rules solo_rules =
    VARIANT("chess", RK_N("Chess"), NULL, chess_pgn_names, play_solo);
const rk_practice_extension chess_practice = {&practice_rules, &solo_rules};
