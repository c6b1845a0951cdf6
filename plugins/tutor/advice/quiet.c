#include "quiet.h"

#include "traits.h"

#include <string.h>

enum { LEAST_TERM_GAIN = 5, LEAST_MORE_MOVES = 3, LEAST_MORE_PRESSURE = 2 };
static const double OPENING_PHASE = 0.75;

/* The terms that searches are known to have. Others, such as tempo, say nothing to a person. */
static const struct {
    const char *name, *title;
} terms[] = {
    {"placement", RK_N("the placing of the pieces")},
    {"mobility", RK_N("freedom of movement")},
    {"pawns", RK_N("the pawn structure")},
    {"passed_pawns", RK_N("the balance of passed pawns")},
    {"king_safety", RK_N("the safety of the {1}")},
    {"pieces", RK_N("the activity of the pieces")},
    {"frozen", RK_N("the balance of frozen pieces")},
};

typedef struct quiet_move {
    const line *played;
    const rk_study *study;
    const rk_rules *rules;
    const rk_position *before, *after;
    const rk_move_info *step;
    const char *name;
    speech *why, *idea;
} quiet_move;

static bool tell_pass(const quiet_move *self)
{
    if (!self->step->pass)
        return false;
    SAY(self->why, "Passing leaves every piece where it stands.");
    SAY(self->idea, "Ask whether any move would make your position better.");
    return true;
}

static bool tell_trade(const quiet_move *self)
{
    const line *played = self->played;
    if (!self->step->captures)
        return false;
    phrase taken = name_pieces(self->study, self->before, self->step->captures);
    bool retaken = played->length > 1 && rk_has(played->steps[1].captures, self->step->to);
    if (retaken && played->gains[2] < 0)
        SAY(self->why, "{1} gives up the {2} for {3}.", self->name, name_mover(played, 0).text,
            taken.text);
    else if (retaken)
        SAY(self->why, "{1} trades the {2} for {3}.", self->name, name_mover(played, 0).text,
            taken.text);
    else
        SAY(self->why, "{1} takes {2}.", self->name, taken.text);
    SAY(self->idea, "Look at what you can take.");
    return true;
}

static bool tell_castling(const quiet_move *self)
{
    if (strncmp(self->name, "O-O", strlen("O-O")) != 0)
        return false;
    SAY(self->why, "{1} castles, moving the king aside and bringing the rook towards the centre.",
        self->name);
    SAY(self->idea, "A special move does two jobs at once here.");
    return true;
}

static bool tell_check(const quiet_move *self)
{
    rk_squares king = board_peril(self->rules, self->after, rk_other(self->played->mover));
    if (!king)
        return false;
    if (rk_marks(self->rules, self->after).check)
        SAY(self->why, "{1} gives check, and so forces a reply.", self->name);
    else
        SAY(self->why, "{1} attacks {2}, and so forces a reply.", self->name,
            name_pieces(self->study, self->after, king).text);
    SAY(self->idea, "Look for a move that forces a reply.");
    return true;
}

static bool tell_freezing(const quiet_move *self)
{
    rk_squares frozen =
        board_newly_frozen(self->rules, self->after, self->before, rk_other(self->played->mover));
    if (!frozen)
        return false;
    SAY(self->why, "{1} freezes {2}.", self->name,
        name_pieces(self->study, self->after, frozen).text);
    self->why->advice->squares |= frozen;
    SAY(self->idea, "You can stop an enemy piece from moving.");
    return true;
}

static rk_set_piece set_piece_of(const quiet_move *self)
{
    int32_t kind = rk_kind_at(self->rules, self->before, self->step->from);
    return kind == RK_NO_PIECE ? RK_SET_PAWN : self->rules->pieces[kind].set_piece;
}

static bool tell_development(const quiet_move *self)
{
    const rk_insight_extension *insight = board_insight(self->rules);
    int home = self->played->mover == RK_WHITE ? 0 : (int)self->rules->ranks - 1;
    rk_grid grid = RK_GRID(self->rules);
    rk_set_piece piece = set_piece_of(self);
    if (!insight || insight->phase(self->rules, self->before) < OPENING_PHASE ||
        (piece != RK_SET_KNIGHT && piece != RK_SET_BISHOP) ||
        rk_grid_rank(grid, self->step->from) != home || rk_grid_rank(grid, self->step->to) == home)
        return false;
    SAY(self->why, "{1} brings the {2} off the back rank and into play.", self->name,
        name_mover(self->played, 0).text);
    SAY(self->idea, "Bring another piece into play.");
    return true;
}

static bool tell_flight(const quiet_move *self)
{
    rk_side enemy = rk_other(self->played->mover);
    if (!rk_has(board_threats(self->rules, self->before, enemy), self->step->from) ||
        rk_has(board_threats(self->rules, self->after, enemy), self->step->to))
        return false;
    SAY(self->why, "{1} takes the {2} out of danger.", self->name,
        name_mover(self->played, 0).text);
    SAY(self->idea, "One of your pieces is attacked. Find it a better place.");
    return true;
}

static bool tell_attack(const quiet_move *self)
{
    rk_side side = self->played->mover;
    rk_squares targets = board_threats(self->rules, self->after, side) &
                         ~board_threats(self->rules, self->before, side);
    if (!targets)
        return false;
    SAY(self->why, "{1} attacks {2}.", self->name,
        name_pieces(self->study, self->after, targets).text);
    SAY(self->idea, "Look for a move that makes a threat.");
    return true;
}

static bool tell_passed_pawn(const quiet_move *self)
{
    if (!rk_has(trait_passed_pawns(self->study, self->after, self->played->mover), self->step->to))
        return false;
    SAY(self->why, "{1} pushes a passed pawn, which no enemy pawn can stop.", self->name);
    SAY(self->idea, "Think about promotion.");
    return true;
}

static bool tell_active_king(const quiet_move *self)
{
    rk_side side = self->played->mover;
    if (!trait_is_ending(self->study, self->before) ||
        trait_king_distance(self->study, self->after, side) >=
            trait_king_distance(self->study, self->before, side))
        return false;
    SAY(self->why, "{1} brings the king closer to the enemy pawns.", self->name);
    SAY(self->idea, "In an ending, every piece has to work.");
    return true;
}

static bool tell_pressure(const quiet_move *self)
{
    rk_side side = self->played->mover;
    if (trait_is_ending(self->study, self->before) ||
        trait_pressure(self->study, self->after, side) <
            trait_pressure(self->study, self->before, side) + LEAST_MORE_PRESSURE)
        return false;
    phrase king = name_king(self->study, self->after, rk_other(side));
    SAY(self->why, "{1} adds to the pressure around {2}.", self->name, king.text);
    SAY(self->idea, "Go after {1}.", king.text);
    return true;
}

static bool tell_open_file(const quiet_move *self)
{
    if (set_piece_of(self) != RK_SET_ROOK ||
        !trait_is_open_file(self->study, self->after, self->step->to) ||
        trait_is_open_file(self->study, self->after, self->step->from))
        return false;
    SAY(self->why, "{1} puts the {2} on an open file.", self->name,
        name_mover(self->played, 0).text);
    SAY(self->idea, "Make use of a file that has no pawns on it.");
    return true;
}

static bool is_central(const rk_rules *rules, rk_square square)
{
    int across = 2 * rk_grid_file(RK_GRID(rules), square) + 1 - (int)rules->files;
    int along = 2 * rk_grid_rank(RK_GRID(rules), square) + 1 - (int)rules->ranks;
    return across * across <= 1 && along * along <= 1;
}

static bool tell_centre(const quiet_move *self)
{
    if (!is_central(self->rules, self->step->to) || is_central(self->rules, self->step->from))
        return false;
    SAY(self->why, "{1} puts the {2} in the centre.", self->name, name_mover(self->played, 0).text);
    SAY(self->idea, "Take a place in the centre.");
    return true;
}

/* The title of the term that the move raises most, or NULL. */
static const char *best_term(const quiet_move *self)
{
    rk_side side = self->played->mover;
    const char *title = NULL;
    int32_t most = LEAST_TERM_GAIN - 1;
    for (size_t i = 0; i < RK_COUNT(terms); i++) {
        int32_t gain = trait_term(self->study, self->after, side, terms[i].name) -
                       trait_term(self->study, self->before, side, terms[i].name);
        title = gain > most ? terms[i].title : title;
        most = gain > most ? gain : most;
    }
    return title;
}

static bool tell_room(const quiet_move *self)
{
    const rk_insight_extension *insight = board_insight(self->rules);
    rk_side side = self->played->mover;
    if (!insight)
        return false;
    uint32_t before = insight->mobility(self->rules, self->before, side);
    uint32_t after = insight->mobility(self->rules, self->after, side);
    if (after < before + LEAST_MORE_MOVES + before / 10)
        return false;
    SAY(self->why, "{1} gives {2} more room: {3} possible moves instead of {4}.", self->name,
        name_side(self->study, side).text, rk_number(after).text, rk_number(before).text);
    SAY(self->idea, "Give your pieces more room to move.");
    return true;
}

static phrase name_term(const quiet_move *self, const char *title)
{
    rk_squares king = board_king(self->rules, self->before, self->played->mover);
    rk_text text = {0};
    RK_SAY(&text, self->study->voice, title,
           title_of_piece_on(self->rules, self->before,
                             rk_first(king ? king : rk_bit(self->step->from)), self->study->voice));
    return phrase_from(&text);
}

void quiet_tell(const line *played, speech *why, speech *idea)
{
    static bool (*const facts[])(const quiet_move *) = {
        tell_pass,     tell_trade,       tell_castling, tell_check,       tell_freezing,
        tell_flight,   tell_development, tell_attack,   tell_passed_pawn, tell_active_king,
        tell_pressure, tell_open_file,   tell_centre,   tell_room};
    phrase name = name_move(played, 0);
    quiet_move self = {played,
                       played->study,
                       played->study->rules,
                       &played->positions[0],
                       &played->positions[1],
                       &played->steps[0],
                       name.text,
                       why,
                       idea};
    for (size_t i = 0; i < RK_COUNT(facts); i++)
        if (facts[i](&self))
            return;

    const char *term = best_term(&self);
    if (term)
        SAY(why, "{1} improves {2}.", name.text, name_term(&self, term).text);
    else
        SAY(why, "{1} is a quiet move.", name.text);
    SAY(idea, "A quiet move is best here. Ask what could stand better.");
}
