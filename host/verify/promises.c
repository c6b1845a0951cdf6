#include "verify/promises.h"

#include "base/can_win.h"
#include "session/start.h"

#include <rookery/support/ascii.h>
#include <rookery/support/random.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

#define CALL(self, member, ...) \
    ((self)->calling = #member, (self)->rules->member((self)->rules, __VA_ARGS__))

enum { STRAY_MOVES_TRIED = 16 };

bool promise_broken(trial *self, const char *promise)
{
    rk_fail(&self->problem, "broken_promise", "", RK_DOMAIN, RK_MESSAGE(promise));
    return false;
}

bool promises_is_printable(const char *text)
{
    for (const char *rest = text; *rest;)
        if (rk_is_control(rk_utf8_next(&rest)))
            return false;
    return *text && rk_utf8_is_valid(text);
}

static rk_squares pieces_of(trial *self, const rk_position *position, rk_side side)
{
    rk_squares all = 0;
    for (int32_t kind = 0; kind < (int32_t)self->rules->piece_count; kind++)
        all |= CALL(self, squares_of, position, side, kind);
    return all;
}

static rk_position_info inspect(trial *self, const rk_position *position)
{
    rk_position_info info = {0};
    CALL(self, inspect, position, &info);
    return info;
}

static bool check_pieces(trial *self, const rk_position *position)
{
    rk_squares taken = 0;
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        for (int32_t kind = 0; kind < (int32_t)self->rules->piece_count; kind++) {
            rk_squares squares = CALL(self, squares_of, position, side, kind);
            if (squares & (taken | ~rk_grid_all(RK_GRID(self->rules))))
                return promise_broken(self,
                                      RK_N("squares_of() puts a piece off the board, or two on one "
                                           "square."));
            taken |= squares;
        }
    self->calling = "marks";
    rk_marked_squares marked = rk_marks(self->rules, position);
    return !((marked.check | marked.frozen | marked.endangered) & ~taken) ||
           promise_broken(self, RK_N("marks() marks a square that holds no piece."));
}

/* The same game must go on from a stored FEN as from the position itself. */
static bool check_fen(trial *self, const rk_position *position, size_t move_count)
{
    rk_position again;
    if (!CALL(self, read_fen, self->fen, &again, &self->problem))
        return RK_FAIL(&self->problem, "broken_promise",
                       "read_fen() refuses what write_fen() wrote: {1}", self->problem.detail);
    char fen[RK_FEN_SIZE] = "";
    CALL(self, write_fen, &again, fen);
    rk_move moves[RK_MAX_MOVES];
    if (strcmp(fen, self->fen) != 0 || CALL(self, moves, &again, moves) != move_count)
        return promise_broken(self,
                              RK_N("The position that read_fen() makes of write_fen()'s text has "
                                   "another FEN or other moves."));
    return self->after_pass || inspect(self, &again).key == inspect(self, position).key ||
           promise_broken(self,
                          RK_N("inspect() gives the same position another key after read_fen(), so "
                               "repetitions would be missed."));
}

static bool check_read_back(trial *self, const rk_position *position, rk_move move,
                            const char *text)
{
    rk_move read = RK_NO_MOVE;
    return (CALL(self, read_move, position, text, &read, NULL) && read == move) ||
           RK_FAIL(&self->problem, "broken_promise",
                   "read_move() does not give back the move that write_move() wrote as {1}.", text);
}

static bool check_written(trial *self, const rk_position *position, rk_move move,
                          rk_notation notation)
{
    char text[RK_MOVE_TEXT_SIZE] = "";
    CALL(self, write_move, position, move, notation, text);
    if (!*text || strpbrk(text, " \t\n{}()[];\"") || !rk_utf8_is_valid(text))
        return promise_broken(self,
                              RK_N("write_move() must give one word of UTF-8, with no brackets."));
    return check_read_back(self, position, move, text);
}

static bool check_written_locally(trial *self, const rk_position *position, rk_move move)
{
    const rk_local_notation_extension *local =
        rk_extension(&self->rules->component, RK_LOCAL_NOTATION_EXTENSION);
    if (!local)
        return true;
    char text[RK_MOVE_TEXT_SIZE] = "";
    self->calling = "write_move";
    local->write_move(self->rules, position, move, text);
    if (!promises_is_printable(text))
        return promise_broken(self, RK_N("The local notation must write a move in UTF-8."));
    return check_read_back(self, position, move, text);
}

static bool check_pass(trial *self, const rk_position *position, rk_move move,
                       const rk_move_info *about)
{
    rk_position next;
    CALL(self, play, position, move, &next);
    bool idle = about->from == about->to;
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        for (int32_t kind = 0; idle && kind < (int32_t)self->rules->piece_count; kind++)
            idle = CALL(self, squares_of, position, side, kind) ==
                   CALL(self, squares_of, &next, side, kind);
    if (!idle)
        return promise_broken(self, RK_N("A pass must name one square, and move no piece."));
    self->calling = "describe";
    return position_find_pass(self->rules, position) == move ||
           promise_broken(self, RK_N("moves() lists more than one pass."));
}

static bool check_description(trial *self, const rk_position *position, const rk_move_info *about)
{
    const rk_rules *rules = self->rules;
    if (!rk_grid_has(RK_GRID(rules), about->from) || !rk_grid_has(RK_GRID(rules), about->to) ||
        (about->also_to != RK_NO_SQUARE && !rk_grid_has(RK_GRID(rules), about->also_to)) ||
        about->choice < RK_NO_PIECE || about->choice >= (int32_t)rules->piece_count)
        return promise_broken(self,
                              RK_N("describe() names a square or a piece that does not exist."));
    if (!rk_has(pieces_of(self, position, inspect(self, position).turn), about->from))
        return promise_broken(
            self, RK_N("describe() starts a move where the side to move has no piece."));

    char uci[RK_MOVE_TEXT_SIZE];
    snprintf(uci, sizeof uci, "%.4s%.4s%c", rk_grid_name(RK_GRID(rules), about->from).text,
             rk_grid_name(RK_GRID(rules), about->to).text,
             about->choice == RK_NO_PIECE ? '\0' : rk_lower(rules->pieces[about->choice].letter));
    return strcmp(uci, self->move) == 0 ||
           RK_FAIL(&self->problem, "broken_promise",
                   "By describe(), write_move() should write this move as {1}.", uci);
}

static bool check_play(trial *self, const rk_position *position, rk_move move, rk_squares captures)
{
    rk_position source = *position;
    rk_position next;
    CALL(self, play, &source, move, &next);
    if (memcmp(source.bytes, position->bytes, sizeof source.bytes) != 0)
        return promise_broken(self, RK_N("play() changes the position that it plays from."));

    rk_position_info before = inspect(self, position);
    rk_position_info after = inspect(self, &next);
    if (after.turn != rk_other(before.turn) ||
        after.move_number != before.move_number + (before.turn == RK_BLACK))
        return promise_broken(self,
                              RK_N("After play(), it must be the other side's turn, and the move "
                                   "number must rise after Black's move only."));
    if (after.key == before.key)
        return promise_broken(self, RK_N("inspect() gives two different positions the same key."));
    rk_squares gone = pieces_of(self, position, after.turn) & ~pieces_of(self, &next, after.turn);
    return gone == captures ||
           promise_broken(self,
                          RK_N("The captures that describe() gives are not the enemy pieces that "
                               "play() removes."));
}

static bool check_move(trial *self, const rk_position *position, rk_move move)
{
    CALL(self, write_move, position, move, RK_NOTATION_UCI, self->move);
    self->calling = "describe";
    rk_move_info about = position_describe(self->rules, position, move);
    bool kept = check_description(self, position, &about) &&
                check_written(self, position, move, RK_NOTATION_UCI) &&
                check_written(self, position, move, RK_NOTATION_SAN) &&
                check_written_locally(self, position, move) &&
                check_play(self, position, move, about.captures) &&
                (!about.pass || check_pass(self, position, move, &about));
    if (kept)
        self->move[0] = '\0';
    return kept;
}

static bool is_listed(rk_move move, const rk_move *moves, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (moves[i] == move)
            return true;
    return false;
}

static bool check_list(trial *self, const rk_position *position, const rk_move *moves, size_t count)
{
    /* From a copy, which also shows up a position that points into itself. */
    rk_position copy = *position;
    rk_move again[RK_MAX_MOVES];
    if (count > RK_MAX_MOVES || CALL(self, moves, &copy, again) != count ||
        memcmp(again, moves, count * sizeof *moves) != 0)
        return promise_broken(self,
                              RK_N("moves() must list the same moves, at most 512, each time."));
    for (size_t i = 0; i < count; i++)
        if (moves[i] == RK_NO_MOVE || is_listed(moves[i], moves, i))
            return promise_broken(self, RK_N("moves() lists a move twice, or one that is 0."));
    self->calling = "perft";
    return !self->search || self->search->perft(self->search, self->rules, position, 1) == count ||
           promise_broken(self,
                          RK_N("The search's perft() counts other moves than moves() lists."));
}

static bool check_text(trial *self, const rk_position *position, const char *text,
                       const rk_move *moves, size_t count)
{
    rk_problem why = {0};
    rk_move move = RK_NO_MOVE;
    if (CALL(self, read_move, position, text, &move, &why))
        return is_listed(move, moves, count) ||
               RK_FAIL(&self->problem, "broken_promise",
                       "read_move() accepts \"{1}\", which moves() does not list.", text);
    CALL(self, read_move, position, text, &move, NULL);
    return (why.code[0] && why.detail[0]) ||
           RK_FAIL(&self->problem, "broken_promise",
                   "read_move() refuses \"{1}\" without a code and a sentence.", text);
}

static rk_short_text any_square(trial *self)
{
    rk_grid grid = RK_GRID(self->rules);
    int file = (int)rk_random_below(&self->random, self->rules->files);
    return rk_grid_name(
        grid, rk_grid_square(grid, file, (int)rk_random_below(&self->random, self->rules->ranks)));
}

static bool check_refusals(trial *self, const rk_position *position, const rk_move *moves,
                           size_t count)
{
    bool kept = check_text(self, position, "", moves, count) &&
                check_text(self, position, "nonsense", moves, count);
    for (int i = 0; kept && i < STRAY_MOVES_TRIED; i++) {
        char text[RK_MOVE_TEXT_SIZE];
        rk_short_text from = any_square(self);
        snprintf(text, sizeof text, "%.4s%.4s", from.text, any_square(self).text);
        kept = check_text(self, position, text, moves, count);
    }
    return kept;
}

static bool check_chances(trial *self, const rk_position *position, rk_result result)
{
    if (!rk_extension(&self->rules->component, RK_CAN_WIN_EXTENSION))
        return true;
    self->calling = "can_win";
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        self->written_off[side] |= !position_can_win(self->rules, position, side);
        if (self->written_off[side] && result == rk_win_for(side))
            return promise_broken(self, RK_N("can_win() said no to the side that has now won."));
    }
    return true;
}

static bool check_scores(trial *self, const rk_position *position)
{
    const rk_look_extension *look = rk_look_of(self->rules);
    self->calling = "score";
    for (rk_side side = RK_WHITE; look->score && side <= RK_BLACK; side++)
        if (!isfinite(look->score(self->rules, position, side)))
            return promise_broken(self, RK_N("score() must give a finite number."));
    return true;
}

static bool check_outcome(trial *self, const rk_position *position, const rk_outcome *outcome)
{
    if (!check_chances(self, position, outcome->result))
        return false;
    return outcome->result == RK_ONGOING ||
           (outcome->result <= RK_DRAW && outcome->reason && outcome->title) ||
           promise_broken(self,
                          RK_N("outcome() ends a game without a result, a reason and a title."));
}

bool promises_in_repetition(trial *self, const game *played, bool *over)
{
    rk_position_info info = inspect(self, &played->position);
    for (uint32_t ply = 0; ply < played->ply; ply++)
        if (played->keys[ply] == info.key && played->ply - ply > info.quiet_plies)
            return promise_broken(self, RK_N("A position has come again from further back than "
                                             "inspect()'s quiet_plies."));
    self->calling = "outcome";
    rk_outcome outcome = game_outcome(played);
    *over = outcome.result != RK_ONGOING;
    rk_move moves[RK_MAX_MOVES];
    return check_outcome(self, &played->position, &outcome) &&
           (*over || CALL(self, moves, &played->position, moves) > 0 ||
            promise_broken(self, RK_N("outcome() lets a game go on in which there is no move.")));
}

bool promises_in_position(trial *self, const rk_position *position, rk_move moves[RK_MAX_MOVES],
                          size_t *count)
{
    CALL(self, write_fen, position, self->fen);
    *count = CALL(self, moves, position, moves);
    if (!check_list(self, position, moves, *count) || !check_pieces(self, position) ||
        !check_scores(self, position))
        return false;

    rk_outcome outcome = {.result = RK_ONGOING};
    CALL(self, outcome, position, 1, &outcome);
    if (!check_outcome(self, position, &outcome))
        return false;
    if (outcome.result != RK_ONGOING) {
        *count = 0;
        return true;
    }
    if (*count == 0)
        return promise_broken(self, RK_N("outcome() lets a game go on in which there is no move."));
    for (size_t i = 0; i < *count; i++)
        if (!check_move(self, position, moves[i]))
            return false;
    return check_fen(self, position, *count) && check_refusals(self, position, moves, *count);
}

static void start(trial *self, const uint32_t *chosen, uint64_t seed, rk_position *position)
{
    self->calling = "start";
    if (chosen)
        start_position(self->rules, chosen, seed, position);
    else
        self->rules->start(self->rules, seed, position);
}

bool promises_at_start(trial *self, const uint32_t *chosen, uint64_t seed, rk_position *position)
{
    char first_fen[RK_FEN_SIZE] = "";
    self->fen[0] = '\0';
    self->after_pass = false;
    self->written_off[RK_WHITE] = self->written_off[RK_BLACK] = false;
    start(self, chosen, seed, position);
    CALL(self, write_fen, position, first_fen);
    start(self, chosen, seed, position);
    CALL(self, write_fen, position, self->fen);
    if (strcmp(first_fen, self->fen) != 0)
        return promise_broken(self, RK_N("start() gives two different positions for one seed."));

    rk_position unused;
    rk_problem why = {0};
    bool refused = !CALL(self, read_fen, "nonsense", &unused, &why) &&
                   !CALL(self, read_fen, "", &unused, NULL);
    return (refused && rk_problem_is(&why, "bad_fen") && why.detail[0]) ||
           promise_broken(
               self, RK_N("read_fen() must refuse nonsense, with \"bad_fen\" and a sentence."));
}
