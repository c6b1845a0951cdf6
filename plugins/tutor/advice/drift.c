#include "drift.h"

#include "plan.h"
#include "threat.h"
#include "traits.h"

enum { PLIES_COMPARED = 6, LEAST_TERM_LOSS = 15, SCORE_OF_A_LOST_ENDING = -250 };
enum { LEAST_MORE_PRESSURE = 2, PRESSURE_OF_AN_ATTACK = 4, LEAST_FEWER_MOVES = 4 };

typedef struct drift {
    speech *out;
    const rk_study *study;
    const line *played, *best;
    rk_side side, enemy;
    const rk_position *start, *reached, *missed; /* now, and some way down each line */
    const char *move, *moves;                    /* the fault, and its line as far as `reached` */
    bool reply_threatens;
    threat threatened;
} drift;

static bool tell_pawn_ending(const drift *self)
{
    size_t end = plan_pawn_ending(self->played);
    if (!end || plan_pawn_ending(self->best))
        return false;
    phrase moves = name_moves(self->played, 0, end);
    if (self->played->score <= SCORE_OF_A_LOST_ENDING)
        SAY(self->out, "{1} leads to a pawn ending that is lost: {2}.", self->move, moves.text);
    else
        SAY(self->out, "{1} lets the last pieces come off, and the pawn ending offers less: {2}.",
            self->move, moves.text);
    return true;
}

static void say_king_is_open(const drift *self, const rk_position *position, const char *moves)
{
    SAY(self->out, "{1} leaves {2} open to attack: {3}.", self->move,
        name_king(self->study, position, self->side).text, moves);
}

static void say_attack_is_missed(const drift *self)
{
    SAY(self->out, "{1} misses a chance to attack {2}.", self->move,
        name_king(self->study, self->start, self->enemy).text);
}

static bool tell_checks(const drift *self)
{
    size_t end = plan_attack(self->played, self->enemy);
    if (end && !plan_attack(self->best, self->enemy))
        say_king_is_open(self, &self->played->positions[1], name_moves(self->played, 0, end).text);
    else if (plan_attack(self->best, self->side) && !plan_attack(self->played, self->side) &&
             self->best->score > 0)
        say_attack_is_missed(self);
    else
        return false;
    return true;
}

/* Whether a move of the line makes a threat, other than one to take back. */
static bool threatens(const line *played, size_t ply, threat *found)
{
    if (ply + 1 >= played->length || played->steps[ply].captures)
        return false;
    scene before = scene_at(played->study, &played->positions[ply]);
    return threat_made_by(&before, played->moves[ply], THREAT_GLANCE, found);
}

/* A plain attack on a piece is met by moving it, and so costs only time. */
static bool is_plain_attack(const threat *found)
{
    return !found->wins && found->played.gains[1] >= found->won.points &&
           found->played.steps[0].captures;
}

static bool tell_threat_allowed(const drift *self)
{
    if (!self->reply_threatens || is_plain_attack(&self->threatened))
        return false;
    SAY(self->out, "{1} allows {2}, which threatens to {3}.", self->move,
        name_move(self->played, 1).text, threat_name(&self->threatened).text);
    return true;
}

static bool tell_lost_time(const drift *self)
{
    if (!self->reply_threatens)
        return false;
    const line *threatened = &self->threatened.played;
    SAY(self->out, "{1} allows {2}, which gains time by attacking {3}.", self->move,
        name_move(self->played, 1).text,
        name_pieces(self->study, threatened->positions, threatened->steps[0].captures).text);
    return true;
}

static bool tell_threat_missed(const drift *self)
{
    threat found;
    if (!threatens(self->best, 0, &found) || threatens(self->played, 0, &found))
        return false;
    SAY(self->out, "{1} is too slow: another move would have kept {2} busy with a threat.",
        self->move, name_side(self->study, self->enemy).text);
    return true;
}

static int pieces_of(const drift *self, const rk_position *position)
{
    const rk_rules *rules = self->study->rules;
    return rk_count(rk_army(rules, position, self->side) & ~board_pawns(rules, position));
}

/* An even trade that comes soon, and that the best line keeps clear of. */
static bool tell_trade(const drift *self)
{
    const line *played = self->played;
    size_t ply = 0;
    while (ply < played->length && !played->steps[ply].captures)
        ply++;
    size_t end = ply + 2;
    while (end < played->length && played->gains[end] != 0)
        end++;
    if (end > played->length || end > PLIES_COMPARED || played->gains[end] != 0 ||
        pieces_of(self, &played->positions[end]) >= pieces_of(self, self->missed))
        return false;
    SAY(self->out, "{1} leads to a trade that helps {2}: {3}.", self->move,
        name_side(self->study, self->enemy).text, name_moves(played, 0, end).text);
    return true;
}

static int32_t pressure_gap(const drift *self, rk_side side)
{
    return trait_pressure(self->study, self->reached, side) -
           trait_pressure(self->study, self->missed, side);
}

static bool tell_kings(const drift *self)
{
    int32_t suffered = pressure_gap(self, self->enemy), forgone = -pressure_gap(self, self->side);
    if (trait_is_ending(self->study, self->reached))
        return false;
    if (suffered >= LEAST_MORE_PRESSURE && suffered >= forgone &&
        trait_pressure(self->study, self->reached, self->enemy) >= PRESSURE_OF_AN_ATTACK)
        say_king_is_open(self, self->reached, self->moves);
    else if (forgone >= LEAST_MORE_PRESSURE)
        say_attack_is_missed(self);
    else
        return false;
    return true;
}

/* How far the foremost passed pawn has come; 0 if there is none. */
static int foremost_passer(const drift *self, const rk_position *position, rk_side side,
                           rk_squares *pawn)
{
    int most = 0;
    for (rk_squares pawns = trait_passed_pawns(self->study, position, side); pawns;) {
        rk_square square = rk_take_first(&pawns);
        int advance = trait_advance(self->study->rules, square, side);
        *pawn = advance > most ? rk_bit(square) : *pawn;
        most = advance > most ? advance : most;
    }
    return most;
}

static bool tell_passed_pawns(const drift *self)
{
    rk_squares pawn = 0, other = 0;
    if (foremost_passer(self, self->reached, self->enemy, &pawn) >
        foremost_passer(self, self->missed, self->enemy, &other))
        SAY(self->out, "After {1}, {2} has a strong passed pawn on {3}.", self->moves,
            name_side(self->study, self->enemy).text,
            name_square(self->study, rk_first(pawn)).text);
    else if (foremost_passer(self, self->reached, self->side, &pawn) <
             foremost_passer(self, self->missed, self->side, &other))
        SAY(self->out, "{1} misses a chance to get a passed pawn going.", self->move);
    else
        return false;
    return true;
}

static bool tell_weak_pawns(const drift *self)
{
    rk_squares weak = trait_weak_pawns(self->study, self->reached, self->side);
    if (rk_count(weak) <= rk_count(trait_weak_pawns(self->study, self->missed, self->side)))
        return false;
    weak &= ~trait_weak_pawns(self->study, self->start, self->side);
    if (weak)
        SAY(self->out, "{1} weakens the pawns: after {2}, {3} will be hard to defend.", self->move,
            self->moves, name_pieces(self->study, self->reached, weak).text);
    return weak != 0;
}

static bool tell_frozen(const drift *self)
{
    rk_squares frozen =
        board_newly_frozen(self->study->rules, self->reached, self->missed, self->side);
    if (frozen)
        SAY(self->out, "After {1}, {2} will be frozen.", self->moves,
            name_pieces(self->study, self->reached, frozen).text);
    return frozen != 0;
}

static int32_t moves_of(const drift *self, const rk_position *position, rk_side side)
{
    const rk_insight_extension *insight = board_insight(self->study->rules);
    return insight ? (int32_t)insight->mobility(self->study->rules, position, side) : 0;
}

/* Fewer pieces have fewer moves, and that says nothing of their room. */
static bool tell_room(const drift *self)
{
    if (pieces_of(self, self->reached) != pieces_of(self, self->missed))
        return false;
    int32_t lost =
        moves_of(self, self->missed, self->side) - moves_of(self, self->reached, self->side);
    int32_t given =
        moves_of(self, self->reached, self->enemy) - moves_of(self, self->missed, self->enemy);
    if (lost >= LEAST_FEWER_MOVES && lost >= given)
        SAY(self->out, "{1} leaves {2}'s pieces short of room: {3}.", self->move,
            name_side(self->study, self->side).text, self->moves);
    else if (given >= LEAST_FEWER_MOVES)
        SAY(self->out, "{1} lets {2}'s pieces become active: {3}.", self->move,
            name_side(self->study, self->enemy).text, self->moves);
    else
        return false;
    return true;
}

static bool tell_enemy_king(const drift *self)
{
    if (!trait_is_ending(self->study, self->reached) ||
        trait_king_distance(self->study, self->reached, self->enemy) >=
            trait_king_distance(self->study, self->missed, self->enemy))
        return false;
    SAY(self->out, "{1} lets {2}'s king get at the pawns: {3}.", self->move,
        name_side(self->study, self->enemy).text, self->moves);
    return true;
}

static int32_t term_loss(const drift *self, const char *term)
{
    return trait_term(self->study, self->missed, self->side, term) -
           trait_term(self->study, self->reached, self->side, term);
}

/* The vaguest cause, and so the last. */
static bool tell_placement(const drift *self)
{
    if (term_loss(self, "pieces") + term_loss(self, "placement") < LEAST_TERM_LOSS)
        return false;
    SAY(self->out, "{1} leaves {2}'s pieces worse placed than they could be: {3}.", self->move,
        name_side(self->study, self->side).text, self->moves);
    return true;
}

/* The part of the evaluation that loses most is the cause, if the board bears it out. */
static bool tell_by_terms(const drift *self)
{
    static const struct {
        const char *term;
        bool (*tell)(const drift *);
    } causes[] = {{"king_attack", tell_kings},
                  {"king_safety", tell_kings},
                  {"passed_pawns", tell_passed_pawns},
                  {"pawns", tell_weak_pawns},
                  {"frozen", tell_frozen},
                  {"mobility", tell_room},
                  {"placement", tell_enemy_king}};
    int32_t losses[RK_COUNT(causes)];
    for (size_t i = 0; i < RK_COUNT(causes); i++)
        losses[i] = term_loss(self, causes[i].term);
    for (;;) {
        size_t worst = 0;
        for (size_t i = 0; i < RK_COUNT(causes); i++)
            worst = losses[i] > losses[worst] ? i : worst;
        if (losses[worst] < LEAST_TERM_LOSS)
            return false;
        if (causes[worst].tell(self))
            return true;
        losses[worst] = 0;
    }
}

bool drift_tell(speech *out, const line *played, const line *best)
{
    static bool (*const causes[])(const drift *) = {
        tell_pawn_ending, tell_checks, tell_threat_allowed, tell_by_terms,
        tell_lost_time,   tell_trade,  tell_threat_missed,  tell_placement};
    size_t end = line_rest(played, PLIES_COMPARED);
    phrase move = name_move(played, 0), moves = name_moves(played, 0, end);
    drift self = {.out = out,
                  .study = played->study,
                  .played = played,
                  .best = best,
                  .side = played->mover,
                  .enemy = rk_other(played->mover),
                  .start = played->positions,
                  .reached = &played->positions[end],
                  .missed = &best->positions[line_rest(best, PLIES_COMPARED)],
                  .move = move.text,
                  .moves = moves.text};
    self.reply_threatens = threatens(played, 1, &self.threatened);
    for (size_t i = 0; i < RK_COUNT(causes); i++)
        if (causes[i](&self))
            return true;
    return false;
}
