#include "setup.h"

#include "attacks.h"
#include "rules.h"

#include <rookery/support/fen.h>
#include <rookery/support/titles.h>
#include <rookery/support/words.h>

#include <stdio.h>
#include <string.h>

static bool check_army(const rk_rules *rules, const rk_fen *fen, rk_side side, rk_problem *problem)
{
    const rk_voice *voice = rk_voice_of(problem);
    const char *name = rk_side_title(rules, side, voice);
    const rk_squares *army = fen->pieces[side];
    if (several(army[GENERAL]) || (!army[GENERAL] && !is_practice(rules)))
        return RK_FAIL(problem, "bad_fen", "{1} must have one general, but has {2}.", name,
                       rk_number(rk_count(army[GENERAL])).text);
    rk_squares strays = (army[GENERAL] | army[GUARD]) & ~geometry.palace[side];
    if (strays)
        return RK_FAIL(problem, "bad_fen", "{1}'s {2} on {3} must stand in its own palace.", name,
                       rk_piece_title(rules, side,
                                      rk_has(army[GUARD], rk_first(strays)) ? GUARD : GENERAL,
                                      voice),
                       rk_square_title(rules, rk_first(strays), voice).text);
    int pieces = 0;
    for (piece_kind kind = SOLDIER; kind <= GENERAL; kind++)
        pieces += rk_count(army[kind]);
    return pieces <= PIECES_A_SIDE ||
           RK_FAIL(problem, "bad_fen",
                   "{1} has {2} pieces in this position, but may have only sixteen.", name,
                   rk_number(pieces).text);
}

static void arrange(janggi_position *position, const rk_fen *fen)
{
    memset(position, 0, sizeof *position);
    memset(position->board, NO_KIND, sizeof position->board);
    for (rk_side side = CHO; side <= HAN; side++) {
        int points = 0;
        position->generals[side] = RK_NO_SQUARE;
        for (piece_kind kind = SOLDIER; kind <= GENERAL; kind++) {
            points += janggi_pieces[kind].points * rk_count(fen->pieces[side][kind]);
            for (rk_squares rest = fen->pieces[side][kind]; rest;)
                position_put(position, side, kind, rk_take_first(&rest));
        }
        position->points[side] = (int16_t)points;
    }
    if (fen->turn == HAN)
        position_end_turn(position);
    position->quiet_plies = fen->quiet_plies;
    position->move_number = fen->move_number;
    position_find_threats(position);
}

bool position_read_fen(const rk_rules *rules, const char *text, janggi_position *position,
                       rk_problem *problem)
{
    rk_fen fen;
    if (!rk_fen_read(rules, text, &fen, problem))
        return false;
    if (*fen.castling || fen.en_passant != RK_NO_SQUARE)
        return RK_FAIL(
            problem, "bad_fen",
            "Janggi has no castling or en passant, so those fields of the FEN must be “-”.");
    if (!check_army(rules, &fen, CHO, problem) || !check_army(rules, &fen, HAN, problem))
        return false;

    janggi_position read;
    arrange(&read, &fen);
    rk_side waiting = rk_other(read.turn);
    if (checkers_of(&read, waiting) && rules != janggi_practice.solo) {
        if (!read.facing)
            return RK_FAIL(problem, "bad_fen", "{1} is in check, but it is {2}'s turn.",
                           rk_side_title(rules, waiting, rk_voice_of(problem)),
                           rk_side_title(rules, read.turn, rk_voice_of(problem)));
        /* Only by accepting the facing generals can a side have stayed in check. */
        position_set_passes(&read, PASSES_TO_END);
    }
    *position = read;
    return true;
}

void position_write_fen(const rk_rules *rules, const janggi_position *position,
                        char text[RK_FEN_SIZE])
{
    rk_fen fen = {.turn = position->turn,
                  .en_passant = RK_NO_SQUARE,
                  .quiet_plies = position->quiet_plies,
                  .move_number = position->move_number};
    for (piece_kind kind = SOLDIER; kind <= GENERAL; kind++)
        for (rk_side side = CHO; side <= HAN; side++)
            fen.pieces[side][kind] = position_pieces(position, side, kind);
    rk_fen_write(rules, &fen, text);
}

/* Left and right are the player's own, so Han's rank is written the other way round. */
static const rk_choice setups[] = {
    {"inner", RK_N("Elephants inside"), RK_N("Horse, elephant, elephant, horse")},
    {"outer", RK_N("Elephants outside"), RK_N("Elephant, horse, horse, elephant")},
    {"left", RK_N("Left elephant outside"), RK_N("Elephant, horse, elephant, horse")},
    {"right", RK_N("Right elephant outside"), RK_N("Horse, elephant, horse, elephant")},
};
static const char *const back_ranks[2][RK_COUNT(setups)] = {
    [CHO] = {"RNBA1ABNR", "RBNA1ANBR", "RBNA1ABNR", "RNBA1ANBR"},
    [HAN] = {"rnba1abnr", "rbna1anbr", "rnba1anbr", "rbna1abnr"},
};

static void start(const rk_rules *rules, const uint32_t *chosen, uint64_t seed,
                  rk_position *position)
{
    (void)seed;
    char fen[RK_FEN_SIZE];
    snprintf(fen, sizeof fen, "%s/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/%s w",
             back_ranks[HAN][chosen[HAN]], back_ranks[CHO][chosen[CHO]]);
    position_read_fen(rules, fen, (janggi_position *)position, NULL);
}

static const rk_start_option options[] = {
    [CHO] = {"cho", RK_N("Cho's set-up"), setups, RK_COUNT(setups)},
    [HAN] = {"han", RK_N("Han's set-up"), setups, RK_COUNT(setups)},
};

const rk_start_options_extension janggi_start_options = {options, RK_COUNT(options), start};
