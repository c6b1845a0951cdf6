#include "explain.h"

#include "combination.h"
#include "theme.h"

#include <stdio.h>
#include <string.h>

enum { POINTS_OF_A_SACRIFICE = 2 };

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
    rk_squares king = rk_marks(study->rules, end).check;
    out->advice->squares |= king | played->steps[ply].captures;
    if (tactic_is_back_rank_mate(played))
        SAY(out, "{1} is checkmate on the back rank: {2} is shut in by its own pieces.", move.text,
            name_pieces(study, end, king).text);
    else if (tactic_is_smothered_mate(played))
        SAY(out, "{1} is a smothered mate: {2} is walled in by its own pieces.", move.text,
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

static void explain_forced_win(speech *out, const line *played, size_t ply)
{
    rk_side side = line_side(played, ply);
    int32_t moves = line_moves_to_win(played, side);
    phrase move = name_move(played, ply);
    if (tactic_is_back_rank_mate(played))
        SAY(out, "{1} forces mate in {2}, on the back rank.", move.text, rk_number(moves).text);
    else if (tactic_is_smothered_mate(played))
        SAY(out, "{1} forces mate in {2}, a smothered one.", move.text, rk_number(moves).text);
    else if (line_ends_in_mate(played))
        SAY(out, "{1} forces mate in {2}.", move.text, rk_number(moves).text);
    else if (played->outcome.result == rk_win_for(side) && moves > 1)
        SAY(out, "{1} wins in {2} moves, by {3}.", move.text, rk_number(moves).text,
            name_ending(played).text);
    else
        SAY(out, "{1} wins by force.", move.text);
}

static void note_mate(speech *out, const line *played, rk_side side)
{
    int32_t moves = line_moves_to_win(played, side);
    themes_add(&out->themes, THEME_MATE);
    if (THEME_MATE + moves <= THEME_MATE_IN_4)
        themes_add(&out->themes, THEME_MATE + moves);
    if (tactic_is_back_rank_mate(played))
        themes_add(&out->themes, THEME_BACK_RANK_MATE);
    if (tactic_is_smothered_mate(played))
        themes_add(&out->themes, THEME_SMOTHERED_MATE);
}

static bool freezes_an_enemy(const line *played, size_t ply)
{
    return board_newly_frozen(played->study->rules, &played->positions[ply + 1],
                              &played->positions[ply], line_side(played, ply + 1)) != 0;
}

/* A sacrifice leaves its side behind even after its own next move. */
static void note_means(speech *out, const line *played, size_t first, size_t end)
{
    rk_side side = line_side(played, first);
    if (line_promotion(played, first) < end)
        themes_add(&out->themes, THEME_PROMOTION);
    if (freezes_an_enemy(played, first))
        themes_add(&out->themes, THEME_FREEZE);
    for (size_t ply = first + 3; ply <= end; ply += 2)
        if (line_gain(played, side, first) - line_gain(played, side, ply) >= POINTS_OF_A_SACRIFICE)
            themes_add(&out->themes, THEME_SACRIFICE);
}

void explain_win(speech *out, const line *played, size_t ply)
{
    bool ends = played->outcome.result == rk_win_for(line_side(played, ply));
    bool at_once = ends && played->length == ply + 1;
    (at_once ? explain_last_move : explain_forced_win)(out, played, ply);
    if (line_ends_in_mate(played))
        note_mate(out, played, line_side(played, ply));
    else if (ends)
        themes_add(&out->themes, THEME_FORCED_WIN);
    combination found = combination_for_win(played, ply);
    combination_tell(out, played, ply, ply + 1, &found);
    note_means(out, played, ply, played->length);
    size_t promotion = line_promotion(played, ply);
    if (promotion < played->length)
        SAY(out, "{1} promotes with {2}.", name_side(played->study, line_side(played, ply)).text,
            name_move(played, promotion).text);
    if (ends && !at_once && played->length - ply <= MOST_PLIES_SHOWN)
        SAY(out, "For example: {1}.", name_moves(played, ply, played->length).text);
}

size_t explain_length(const line *played, size_t first, booty won)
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

void explain_booty(speech *out, const line *played, size_t ply, booty won)
{
    rk_side side = line_side(played, ply);
    size_t end = explain_length(played, ply, won);
    bool at_once = end <= ply + 1;
    combination found = combination_for_booty(played, ply, won);
    combination_tell(out, played, ply, ply, &found);
    note_means(out, played, ply, won.plies);
    if (!found.count && (at_once || !out->brief))
        explain_grab(out, played, ply);
    else if (at_once && line_promotion(played, ply) == ply)
        SAY(out, "{1} promotes with {2}.", name_side(played->study, side).text,
            name_move(played, ply).text);
    if (at_once)
        return;

    phrase winner = name_side(played->study, side), moves = name_moves(played, ply, end);
    if (line_promotion(played, ply) < end)
        SAY(out, "{1} gets to promote: {2}.", winner.text, moves.text);
    else if (ply > 0)
        SAY(out, "Play could go {1}.", moves.text);
    else if (line_only_recovers(played, side, won))
        SAY(out, "After {1}, {2} has won back {3}.", moves.text, winner.text,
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
