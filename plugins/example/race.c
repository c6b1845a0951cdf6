/* The pawn race: eight pawns a side, which move as in chess, without en passant. The first to
 * reach the last rank wins, and a side that cannot move loses.
 *
 * These rules are the whole plugin. Boards, undo, saving and an opponent come from the host. */
#include <rookery/rules.h>
#include <rookery/support/attacks.h>
#include <rookery/support/fen.h>
#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { PAWN };

static const rk_piece_kind pieces[] = {
    [PAWN] = {"pawn", RK_N("pawn"), 'P', 1, RK_SET_PAWN, RK_N("Race it to the last rank.")},
};

/* What this game keeps in the bytes of an rk_position. */
typedef struct race {
    rk_bitboard pawns[2]; /* by side */
    rk_side turn;
    uint32_t move_number;
} race;

_Static_assert(sizeof(race) <= sizeof(rk_position), "a race must fit in a position");

static race unpack(const rk_position *position)
{
    race game;
    memcpy(&game, position->bytes, sizeof game);
    return game;
}

static void pack(race game, rk_position *position)
{
    memcpy(position->bytes, &game, sizeof game);
}

/* A move is its two squares. They differ, so it is never RK_NO_MOVE. */
static rk_move move_between(rk_square from, rk_square to)
{
    return (rk_move)from * RK_SQUARE_COUNT + (rk_move)to;
}

static rk_square origin_of(rk_move move)
{
    return (rk_square)(move / RK_SQUARE_COUNT);
}

static rk_square target_of(rk_move move)
{
    return (rk_square)(move % RK_SQUARE_COUNT);
}

/* Counted from a side's own edge of the board, which is 0. */
static rk_bitboard rank_for(rk_side side, int rank)
{
    return rk_rank_squares(side == RK_WHITE ? rank : 7 - rank);
}

static rk_bitboard ahead(rk_side side, rk_bitboard squares)
{
    return side == RK_WHITE ? squares << RK_BOARD_SIDE : squares >> RK_BOARD_SIDE;
}

static rk_bitboard westwards(rk_bitboard squares)
{
    return (squares & ~rk_file_squares(0)) >> 1;
}

static rk_bitboard eastwards(rk_bitboard squares)
{
    return (squares & ~rk_file_squares(7)) << 1;
}

static bool has_arrived(race game, rk_side side)
{
    return (game.pawns[side] & rank_for(side, 7)) != 0;
}

/* One square forward, or two from a pawn's first square. */
static rk_bitboard advances(rk_side side, rk_bitboard pawns, rk_bitboard occupied)
{
    rk_bitboard one = ahead(side, pawns) & ~occupied;
    return one | (ahead(side, one & rank_for(side, 2)) & ~occupied);
}

static rk_bitboard attacks(rk_side side, rk_bitboard pawns)
{
    rk_bitboard front = ahead(side, pawns);
    return westwards(front) | eastwards(front);
}

static bool can_move(race game)
{
    rk_bitboard pawns = game.pawns[game.turn], enemies = game.pawns[rk_other(game.turn)];
    return advances(game.turn, pawns, pawns | enemies) || attacks(game.turn, pawns) & enemies;
}

static void start(const rk_rules *self, uint64_t seed, rk_position *position)
{
    (void)self, (void)seed;
    pack((race){{rank_for(RK_WHITE, 1), rank_for(RK_BLACK, 1)}, RK_WHITE, 1}, position);
}

static bool read_fen(const rk_rules *self, const char *text, rk_position *position,
                     rk_problem *problem)
{
    rk_fen fen;
    if (!rk_fen_read(self, text, &fen, problem))
        return false;
    race game = {{(rk_bitboard)fen.pieces[RK_WHITE][PAWN], (rk_bitboard)fen.pieces[RK_BLACK][PAWN]},
                 fen.turn,
                 fen.move_number};
    if (has_arrived(game, game.turn))
        return RK_FAIL(problem, "bad_fen", "The side to move has already reached the last rank.");
    pack(game, position);
    return true;
}

static void write_fen(const rk_rules *self, const rk_position *position, char text[RK_FEN_SIZE])
{
    race game = unpack(position);
    rk_fen fen = {.turn = game.turn, .en_passant = RK_NO_SQUARE, .move_number = game.move_number};
    fen.pieces[RK_WHITE][PAWN] = game.pawns[RK_WHITE];
    fen.pieces[RK_BLACK][PAWN] = game.pawns[RK_BLACK];
    rk_fen_write(self, &fen, text);
}

static void inspect(const rk_rules *self, const rk_position *position, rk_position_info *info)
{
    (void)self;
    race game = unpack(position);
    *info = (rk_position_info){
        .turn = game.turn,
        .move_number = game.move_number,
        .quiet_plies = 0, /* pawns never go back, so no position comes again */
        .key = rk_mix(game.pawns[RK_WHITE], game.pawns[RK_BLACK]) + game.turn,
    };
}

static rk_squares squares_of(const rk_rules *self, const rk_position *position, rk_side side,
                             int32_t kind)
{
    (void)self, (void)kind;
    return unpack(position).pawns[side];
}

/* Adds a move to each of these squares, from `step` squares back. */
static rk_move *add_moves(rk_move *end, rk_bitboard squares, int step)
{
    while (squares) {
        rk_square to = rk_bb_take_first(&squares);
        *end++ = move_between(to - step, to);
    }
    return end;
}

static size_t list_moves(const rk_rules *self, const rk_position *position,
                         rk_move moves[RK_MAX_MOVES])
{
    (void)self;
    race game = unpack(position);
    if (has_arrived(game, rk_other(game.turn)))
        return 0;
    rk_bitboard pawns = game.pawns[game.turn], enemies = game.pawns[rk_other(game.turn)];
    rk_bitboard front = ahead(game.turn, pawns);
    rk_bitboard reached = advances(game.turn, pawns, pawns | enemies);
    int step = game.turn == RK_WHITE ? RK_BOARD_SIDE : -RK_BOARD_SIDE;

    rk_move *end = add_moves(moves, reached & front, step);
    end = add_moves(end, reached & ~front, 2 * step);
    end = add_moves(end, westwards(front) & enemies, step - 1);
    end = add_moves(end, eastwards(front) & enemies, step + 1);
    return (size_t)(end - moves);
}

static void play(const rk_rules *self, const rk_position *position, rk_move move, rk_position *next)
{
    (void)self;
    race game = unpack(position);
    rk_bitboard from = rk_bb_bit(origin_of(move)), to = rk_bb_bit(target_of(move));
    rk_bitboard white = game.pawns[RK_WHITE] & ~(from | to);
    rk_bitboard black = game.pawns[RK_BLACK] & ~(from | to);
    if (game.turn == RK_WHITE)
        pack((race){{white | to, black}, RK_BLACK, game.move_number}, next);
    else
        pack((race){{white, black | to}, RK_WHITE, game.move_number + 1}, next);
}

static void describe(const rk_rules *self, const rk_position *position, rk_move move,
                     rk_move_info *info)
{
    (void)self;
    race game = unpack(position);
    *info = (rk_move_info){
        .from = origin_of(move),
        .to = target_of(move),
        .also_to = RK_NO_SQUARE,
        .choice = RK_NO_PIECE,
        .captures = game.pawns[rk_other(game.turn)] & rk_bb_bit(target_of(move)),
    };
}

static void write_move(const rk_rules *self, const rk_position *position, rk_move move,
                       rk_notation notation, char text[RK_MOVE_TEXT_SIZE])
{
    (void)self, (void)position;
    rk_short_text from = rk_square_name(origin_of(move));
    rk_short_text to = rk_square_name(target_of(move));
    if (notation == RK_NOTATION_UCI)
        snprintf(text, RK_MOVE_TEXT_SIZE, "%.2s%.2s", from.text, to.text);
    else if (from.text[0] != to.text[0])
        snprintf(text, RK_MOVE_TEXT_SIZE, "%cx%.2s", from.text[0], to.text);
    else
        snprintf(text, RK_MOVE_TEXT_SIZE, "%.2s", to.text);
}

/* Says why `text`, which is none of the legal moves, cannot be played. */
static bool refuse(race game, const char *text, rk_problem *problem)
{
    bool from_to = strlen(text) == 4;
    rk_square from = from_to ? rk_read_square(text) : RK_NO_SQUARE;
    rk_square to = from_to ? rk_read_square(text + 2) : RK_NO_SQUARE;
    if (from == RK_NO_SQUARE || to == RK_NO_SQUARE)
        return RK_FAIL(problem, "unreadable",
                       "\"{1}\" is no move here. Name both squares, as in e2e4.", text);

    rk_short_text origin = rk_square_name(from);
    rk_short_text target = rk_square_name(to);
    if (has_arrived(game, rk_other(game.turn)))
        return RK_FAIL(problem, "game_over", "The race is over.");
    if (rk_bb_has(game.pawns[rk_other(game.turn)], from))
        return RK_FAIL(problem, "not_your_piece", "The pawn on {1} is not yours.", origin.text);
    if (!rk_bb_has(game.pawns[game.turn], from))
        return RK_FAIL(problem, "no_piece", "There is no pawn on {1}.", origin.text);
    if (rk_bb_has(advances(game.turn, rk_bb_bit(from), 0), to))
        return RK_FAIL(problem, "blocked", "The way from {1} to {2} is blocked.", origin.text,
                       target.text);
    if (rk_bb_has(attacks(game.turn, rk_bb_bit(from)), to))
        return RK_FAIL(problem, "wrong_pattern", "There is nothing to capture on {1}.",
                       target.text);
    return RK_FAIL(
        problem, "wrong_pattern",
        "The pawn on {1} cannot reach {2}: it steps one square forward, or two at first.",
        origin.text, target.text);
}

/* A text means the legal move that is written that way. */
static bool read_move(const rk_rules *self, const rk_position *position, const char *text,
                      rk_move *move, rk_problem *problem)
{
    rk_move moves[RK_MAX_MOVES];
    size_t count = list_moves(self, position, moves);
    for (size_t i = 0; i < count; i++) {
        char uci[RK_MOVE_TEXT_SIZE], san[RK_MOVE_TEXT_SIZE];
        write_move(self, position, moves[i], RK_NOTATION_UCI, uci);
        write_move(self, position, moves[i], RK_NOTATION_SAN, san);
        if (strcasecmp(text, uci) == 0 || strcasecmp(text, san) == 0) {
            *move = moves[i];
            return true;
        }
    }
    return refuse(unpack(position), text, problem);
}

/* The search asks this of every position, so it pays to answer without listing the moves. */
static void judge(const rk_rules *self, const rk_position *position, uint32_t occurrences,
                  rk_outcome *outcome)
{
    (void)self, (void)occurrences;
    race game = unpack(position);
    rk_side mover = rk_other(game.turn);
    if (has_arrived(game, mover))
        *outcome =
            (rk_outcome){rk_win_for(mover), false, "last_rank", RK_N("reaching the last rank")};
    else if (!can_move(game))
        *outcome = (rk_outcome){rk_win_for(mover), false, "no_moves", RK_N("leaving no move")};
    else
        *outcome = (rk_outcome){RK_ONGOING, false, "", ""};
}

static const char *const pgn_names[] = {"Pawn race", NULL};

static const rk_rules rules = {
    .component = {.size = sizeof rules,
                  .kind = RK_KIND_RULES,
                  .name = "race",
                  .title = RK_N("Pawn race"),
                  .domain = RK_DOMAIN},
    .files = 8,
    .ranks = 8,
    .pieces = pieces,
    .piece_count = RK_COUNT(pieces),
    .pgn_names = pgn_names,
    .start = start,
    .read_fen = read_fen,
    .write_fen = write_fen,
    .inspect = inspect,
    .squares_of = squares_of,
    .moves = list_moves,
    .play = play,
    .describe = describe,
    .write_move = write_move,
    .read_move = read_move,
    .outcome = judge,
};

static const rk_component *const components[] = {&rules.component, NULL};

RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, NULL};
