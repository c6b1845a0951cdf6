#include "hint.h"

#include "purpose.h"
#include "think.h"
#include "threat.h"

static const limits CHOOSING = {.percent = 1600};
static const limits TRYING = {.percent = 60}, CONFIRMING = {.percent = 400};
enum { MOST_OFFERS_TRIED = 8, LEAST_IMPROVEMENT = 50 };

/* A check or a capture that leaves the piece to be taken. */
static bool is_forcing_offer(const scene *at, rk_move move)
{
    const rk_rules *rules = at->study->rules;
    rk_move_info info = board_move(rules, &at->position, move);
    scene after = scene_after(at, move);
    return (info.captures || board_peril(rules, &after.position, after.turn)) &&
           rk_has(board_threats(rules, &after.position, after.turn), info.to);
}

/* A search gives up early on a sacrifice, so each also gets one to itself. */
static rk_line choose(const scene *at)
{
    rk_line best = think(at, CHOOSING).best;
    rk_move moves[RK_MAX_MOVES];
    size_t count = at->study->rules->moves(at->study->rules, &at->position, moves), tried = 0;
    for (size_t i = 0; i < count && tried < MOST_OFFERS_TRIED && best.score <= RK_SCORE_LIMIT;
         i++) {
        if (moves[i] == best.moves[0] || !is_forcing_offer(at, moves[i]))
            continue;
        tried++;
        if (think_among(at, &moves[i], 1, TRYING).best.score < best.score)
            continue;
        rk_line offer = think_among(at, &moves[i], 1, CONFIRMING).best;
        best = offer.score >= best.score + LEAST_IMPROVEMENT ? offer : best;
    }
    return best;
}

/* Beside a move that wins something, a pawn is not worth a word. */
static void tell_hanging(speech *why, const scene *at, const line *best)
{
    if (rk_moves_to_win(best->score))
        return;
    rk_squares pieces = threat_hanging(at) | threat_prey(at);
    if (line_payoff(best, at->turn).points)
        pieces &= ~board_pawns(why->rules, &at->position);
    threat_tell_hanging(why, at, pieces & ~rk_bit(best->steps[0].from) & ~best->steps[0].captures);
}

void hint_give(const rk_study *study, rk_hint *hint)
{
    scene at = scene_of(study);
    rk_line found = choose(&at);
    line best;
    line_follow_far(&best, &at, &found);
    hint->move = best.moves[0];

    speech idea = speech_begin(study, &hint->idea), why = speech_begin(study, &hint->why);
    speech_show_move(&why, &best, 0, RK_TONE_GOOD);
    purpose_tell(&at, &best, &why, &idea);
    tell_hanging(&why, &at, &best);
    hint->themes = why.themes;
    speech_end(&idea);
    speech_end(&why);

    speech piece = speech_begin(study, &hint->piece);
    if (best.steps[0].pass) {
        SAY(&piece, "No piece has to move.");
    } else {
        hint->piece.squares = rk_bit(best.steps[0].from);
        SAY(&piece, "Look at {1}.", name_pieces(study, &at.position, hint->piece.squares).text);
    }
    speech_end(&piece);
}

void hint_explain(const rk_study *study, const rk_line *found, rk_idea *idea)
{
    scene at = scene_of(study);
    line played;
    line_follow_far(&played, &at, found);
    speech why = speech_begin(study, &idea->why);
    why.brief = true;
    purpose_explain(&at, &played, &why, &idea->hint);
    idea->themes = why.themes;
    speech_end(&why);
}
