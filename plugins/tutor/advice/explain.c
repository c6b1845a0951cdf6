#include "explain.h"

#include <stdio.h>
#include <string.h>

enum { MOST_PLIES_SHOWN = 7 };

/* For a line that has ended the game. */
static void explain_points(speech *out, const line *played)
{
    const rk_rules *rules = out->rules;
    const rk_look_extension *look = rk_look_of(rules);
    if (!look->score || strcmp(played->outcome.reason, "points") != 0)
        return;
    rk_short_text points[2];
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        snprintf(points[side].text, sizeof points[side].text, "%g",
                 look->score(rules, &played->positions[played->length], side));
    SAY(out, "{1} has {2} points, and {3} has {4}.", name_side(played->study, RK_WHITE).text,
        points[RK_WHITE].text, name_side(played->study, RK_BLACK).text, points[RK_BLACK].text);
}

void explain_own_defeat(speech *out, const line *played)
{
    SAY(out, "That ends it by {1}.", name_ending(played).text);
    explain_points(out, played);
}

static void explain_last_move(speech *out, const line *played, size_t ply)
{
    const rk_study *study = played->study;
    const rk_position *end = &played->positions[ply + 1];
    phrase move = name_move(played, ply);
    rk_squares king = board_marks(study->rules, end).check;
    out->advice->squares |= king | played->steps[ply].captures;
    if (tactic_is_back_rank_mate(played))
        SAY(out, "{1} is checkmate on the back rank: {2} is shut in by its own pieces.", move.text,
            name_pieces(study, end, king).text);
    else if (line_ends_in_mate(played) && king)
        SAY(out, "{1} is checkmate: {2} has no escape.", move.text,
            name_pieces(study, end, king).text);
    else if (played->steps[ply].pass)
        SAY(out, "{1} can pass, and win by {2}.", name_side(study, line_side(played, ply)).text,
            name_ending(played).text);
    else
        SAY(out, "{1} wins the game by {2}.", move.text, name_ending(played).text);
    explain_points(out, played);
}

void explain_win(speech *out, const line *played, size_t ply)
{
    rk_side side = line_side(played, ply);
    int32_t moves = line_moves_to_win(played, side);
    bool ends = played->outcome.result == rk_win_for(side);
    if (ends && played->length == ply + 1) {
        explain_last_move(out, played, ply);
        return;
    }
    phrase move = name_move(played, ply);
    if (tactic_is_back_rank_mate(played))
        SAY(out, "{1} forces mate in {2}, on the back rank.", move.text, rk_number(moves).text);
    else if (line_ends_in_mate(played))
        SAY(out, "{1} forces mate in {2}.", move.text, rk_number(moves).text);
    else if (ends && moves > 1)
        SAY(out, "{1} wins in {2} moves, by {3}.", move.text, rk_number(moves).text,
            name_ending(played).text);
    else
        SAY(out, "{1} wins by force.", move.text);
    if (ends && played->length - ply <= MOST_PLIES_SHOWN)
        SAY(out, "For example: {1}.", name_moves(played, ply, played->length).text);
}

static void explain_tactic(speech *out, const line *played, const tactic *found)
{
    const rk_study *study = played->study;
    const rk_motif *motif = &found->motif;
    rk_squares through = motif->through == RK_NO_SQUARE ? 0 : rk_bit(motif->through);
    rk_squares captures = played->steps[found->ply].captures;
    phrase move = name_move(played, found->ply);
    phrase front = name_pieces(study, found->position, through);
    phrase targets = name_pieces(study, found->position, motif->targets);
    phrase taken = name_pieces(study, &played->positions[found->ply], captures);
    switch (found->kind) {
    case TACTIC_FORK:
        SAY(out, "{1} forks {2}.", move.text, targets.text);
        break;
    case TACTIC_SKEWER:
        SAY(out, "{1} is a skewer: when {2} moves away, {3} falls.", move.text, front.text,
            targets.text);
        break;
    case TACTIC_PIN:
        SAY(out, "{1} pins {2} to {3}.", move.text, front.text, targets.text);
        break;
    case TACTIC_PINNED_TARGET:
        SAY(out, "{1} attacks {2}, which is pinned to {3}.", move.text, front.text, targets.text);
        break;
    case TACTIC_PINNED_DEFENDER:
        SAY(out, "{1} takes {2}: its defender, {3}, is pinned to {4}.", move.text, taken.text,
            front.text, targets.text);
        break;
    case TACTIC_DISCOVERY:
        SAY(out, "{1} is a discovered attack: it opens the line from {2} to {3}.", move.text,
            name_pieces(study, found->position, rk_bit(motif->attacker)).text, targets.text);
        break;
    default:
        SAY(out, "{1} takes {2}, and nothing can take back.", move.text, taken.text);
    }
}

static void show_tactic(speech *out, const tactic *found)
{
    const rk_motif *motif = &found->motif;
    out->advice->squares |= motif->targets;
    if (found->kind == TACTIC_LOOSE_PIECE)
        return;
    if (motif->through != RK_NO_SQUARE)
        out->advice->squares |= rk_bit(motif->through);
    for (rk_squares targets = motif->targets; targets;)
        speech_arrow(out, motif->attacker, rk_take_first(&targets), RK_TONE_PLAIN);
}

/* The line up to its last change in material. */
static size_t plies_that_count(const line *played, size_t first, booty won)
{
    size_t end = won.plies;
    while (end > first + 1 && played->gains[end] == played->gains[end - 1])
        end--;
    return end;
}

static void explain_grab(speech *out, const line *played, size_t ply)
{
    const rk_move_info *step = &played->steps[ply];
    out->advice->squares |= step->captures;
    if (step->captures)
        SAY(out, "{1} takes {2}.", name_move(played, ply).text,
            name_pieces(played->study, &played->positions[ply], step->captures).text);
    if (step->choice != RK_NO_PIECE)
        SAY(out, "{1} promotes the {2}.", name_move(played, ply).text,
            name_mover(played, ply).text);
}

static bool promotes(const line *played, size_t ply, size_t end)
{
    for (; ply < end; ply += 2)
        if (played->steps[ply].choice != RK_NO_PIECE &&
            played->gains[ply + 1] != played->gains[ply])
            return true;
    return false;
}

void explain_booty(speech *out, const line *played, size_t ply, booty won)
{
    rk_side side = line_side(played, ply);
    size_t end = plies_that_count(played, ply, won);
    bool at_once = end <= ply + 1;
    tactic found = tactic_find(played, ply, won);
    if (found.kind && found.ply > ply)
        SAY(out, "{1} prepares a tactic.", name_move(played, ply).text);
    if (found.kind)
        explain_tactic(out, played, &found);
    if (found.kind && found.ply == ply)
        show_tactic(out, &found);
    if (!found.kind)
        explain_grab(out, played, ply);
    if (at_once)
        return;

    phrase winner = name_side(played->study, side), moves = name_moves(played, ply, end);
    if (promotes(played, ply, end))
        SAY(out, "{1} gets to promote: {2}.", winner.text, moves.text);
    else if (ply > 0)
        SAY(out, "Play could go {1}.", moves.text);
    else if (line_only_recovers(played, side, won))
        SAY(out, "After {1}, {2} has got {3} back.", moves.text, winner.text,
            name_booty(played, side, won).text);
    else
        SAY(out, "After {1}, {2} has won {3}.", moves.text, winner.text,
            name_booty(played, side, won).text);
}

void explain_draw(speech *out, const line *played)
{
    if (played->length == 1)
        SAY(out, "{1} draws the game by {2}.", name_move(played, 0).text, name_ending(played).text);
    else
        SAY(out, "{1} leads to a draw by {2}: {3}.", name_move(played, 0).text,
            name_ending(played).text, name_moves(played, 0, played->length).text);
}
