#include "seats/lua/plain_insight.h"

#include "base/game.h"

#include <rookery/support/squares.h>

static const rk_squares anywhere = ~(rk_squares)0;

typedef struct options {
    rk_position position;
    rk_move moves[RK_MAX_MOVES];
    size_t count;
} options;

/* If the rules refuse to hand the turn over, the side has no moves. */
static void list_options(const rk_rules *rules, const rk_position *position, rk_side side,
                         options *listed)
{
    listed->position = *position;
    listed->count = 0;
    if (position_inspect(rules, position).turn == side ||
        position_pass(rules, &listed->position, NULL))
        listed->count = rules->moves(rules, &listed->position, listed->moves);
}

typedef struct survey {
    rk_squares capturers, victims, landings;
} survey;

/* Sums up the moves that start in `from`. Only victims in `prey` count. */
static survey survey_moves(const rk_rules *rules, const rk_position *position, rk_side side,
                           rk_squares from, rk_squares prey)
{
    options listed;
    list_options(rules, position, side, &listed);
    survey found = {0};
    for (size_t i = 0; i < listed.count; i++) {
        rk_move_info move = position_describe(rules, &listed.position, listed.moves[i]);
        if (move.pass || !rk_has(from, move.from))
            continue;
        found.landings |= rk_bit(move.to);
        found.victims |= move.captures & prey;
        found.capturers |= move.captures & prey ? rk_bit(move.from) : 0;
    }
    return found;
}

static rk_squares attacks(const rk_rules *rules, const rk_position *position, rk_square from)
{
    rk_side side;
    rk_piece_at(rules, position, from, &side);
    return survey_moves(rules, position, side, rk_bit(from), anywhere).victims;
}

static rk_squares attackers(const rk_rules *rules, const rk_position *position, rk_square square,
                            rk_side side)
{
    return survey_moves(rules, position, side, anywhere, rk_bit(square)).capturers;
}

static rk_squares control(const rk_rules *rules, const rk_position *position, rk_side side)
{
    return survey_moves(rules, position, side, anywhere, 0).landings;
}

/* It looks no further than one capture in reply. */
static bool gains(const rk_rules *rules, const rk_position *position, rk_move move, rk_side side)
{
    rk_move_info info = position_describe(rules, position, move);
    rk_position next;
    rules->play(rules, position, move, &next);
    if (!attackers(rules, &next, info.to, rk_other(side)))
        return true;
    int32_t won =
        rk_points(rules, position, rk_other(side)) - rk_points(rules, &next, rk_other(side));
    int32_t risked = rules->pieces[rk_piece_at(rules, position, info.from, &side)].points;
    return risked > 0 && won > risked;
}

static rk_squares threats(const rk_rules *rules, const rk_position *position, rk_side side)
{
    options listed;
    list_options(rules, position, side, &listed);
    rk_squares threatened = 0;
    for (size_t i = 0; i < listed.count; i++) {
        rk_squares victims = position_describe(rules, &listed.position, listed.moves[i]).captures;
        if (victims && gains(rules, &listed.position, listed.moves[i], side))
            threatened |= victims;
    }
    return threatened;
}

static uint32_t mobility(const rk_rules *rules, const rk_position *position, rk_side side)
{
    options listed;
    list_options(rules, position, side, &listed);
    return (uint32_t)listed.count;
}

/* Pawns count too: a game may have nothing else. */
static double phase(const rk_rules *rules, const rk_position *position)
{
    rk_position start;
    rules->start(rules, 0, &start);
    double left = rk_all_points(rules, position), full = rk_all_points(rules, &start);
    return left < full ? left / full : 1;
}

static size_t motifs(const rk_rules *rules, const rk_position *position, rk_side side,
                     rk_motif found[RK_MAX_MOTIFS])
{
    (void)rules, (void)position, (void)side, (void)found;
    return 0;
}

const rk_insight_extension *insight_of(const rk_rules *rules)
{
    static const rk_insight_extension plain = {attacks,  attackers, control, threats,
                                               mobility, phase,     motifs};
    const rk_insight_extension *own = rk_extension(&rules->component, RK_INSIGHT_EXTENSION);
    return own ? own : &plain;
}
