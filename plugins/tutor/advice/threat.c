#include "threat.h"

#include "advice.h"
#include "explain.h"
#include "think.h"

enum { MOST_MOVES_TO_WIN = 4, MOST_PLIES_TO_GAIN = 5, MOST_CAPTURES_TRIED = 3 };
enum { DECISIVE_RISE = 250 };
static const limits BEST_PLAN[] = {
    [THREAT_GLANCE] = {.percent = 50, .depth = 6}, [THREAT_STUDY] = {.percent = 150}};
static const limits CAPTURES = {.percent = 20, .depth = 5};
static const limits CHECKS = {.percent = 100};

/* A slow gain is no direct threat, unless it begins by force and decides the game. */
static bool is_threat(const scene *passed, thought idea, threat *found)
{
    line *played = &found->played;
    line_follow(played, passed, &idea.best);
    if (played->steps[0].pass)
        return false; /* it could only answer the move that was left out */
    bool forcing = played->gains[1] > 0 ||
                   board_peril(played->study->rules, &played->positions[1], line_side(played, 1));
    int32_t moves = line_moves_to_win(played, passed->turn);
    found->wins = moves > 0 && (moves <= MOST_MOVES_TO_WIN || forcing);
    found->won = line_booty(played, passed->turn);
    if (found->wins || (found->won.points > 0 && found->won.plies <= MOST_PLIES_TO_GAIN))
        return true;
    if (!found->won.points)
        found->won = line_final_booty(played);
    return forcing && found->won.points > 0 && line_score_rise(played) >= DECISIVE_RISE;
}

/* The best plan may be a quiet one, or put a capture off because it will keep. The capture is a
 * threat all the same, unless it leaves its side worse off than it stands. */
static bool threatens_capture(const scene *passed, threat *found)
{
    const rk_study *study = passed->study;
    int32_t standing =
        study->search->evaluate(study->search, study->rules, &passed->position, NULL, NULL);
    rk_move moves[RK_MAX_MOVES];
    size_t count = material_moves(study->rules, &passed->position, moves);
    for (int tried = 0; count > 0 && tried < MOST_CAPTURES_TRIED; tried++) {
        thought idea = think_among(passed, moves, count, CAPTURES);
        if (idea.best.score < standing)
            return false;
        if (is_threat(passed, idea, found))
            return true;
        count--;
        for (size_t i = 0; i < count; i++)
            if (moves[i] == idea.best.moves[0])
                moves[i] = moves[count];
    }
    return false;
}

/* A win that begins with a sacrifice hides behind a plain capture, so checks get a look apart. */
static bool wins_by_check(const scene *passed, threat *found)
{
    const rk_rules *rules = passed->study->rules;
    rk_move moves[RK_MAX_MOVES];
    size_t count = 0;
    for (size_t i = 0, all = rules->moves(rules, &passed->position, moves); i < all; i++) {
        rk_position next;
        rules->play(rules, &passed->position, moves[i], &next);
        if (board_peril(rules, &next, rk_other(passed->turn)))
            moves[count++] = moves[i];
    }
    return count > 0 && is_threat(passed, think_among(passed, moves, count, CHECKS), found) &&
           found->wins;
}

static bool pass(const scene *at, scene *passed)
{
    return scene_pass(at, passed) && scene_outcome(passed).result == RK_ONGOING;
}

bool threat_find(const scene *at, threat_effort effort, threat *found)
{
    scene passed;
    if (!pass(at, &passed))
        return false;
    bool seen = is_threat(&passed, think(&passed, BEST_PLAN[THREAT_GLANCE]), found) ||
                threatens_capture(&passed, found);
    if (effort == THREAT_GLANCE || (seen && found->wins))
        return seen;
    threat deeper;
    if (!wins_by_check(&passed, &deeper) &&
        (!is_threat(&passed, think(&passed, BEST_PLAN[effort]), &deeper) || (seen && !deeper.wins)))
        return seen;
    *found = deeper;
    return true;
}

static bool can_play(const scene *at, const rk_move_info *wanted)
{
    const rk_rules *rules = at->study->rules;
    rk_move moves[RK_MAX_MOVES];
    size_t count = rules->moves(rules, &at->position, moves);
    for (size_t i = 0; i < count; i++) {
        rk_move_info info = board_move(rules, &at->position, moves[i]);
        if (info.from == wanted->from && info.to == wanted->to && info.captures == wanted->captures)
            return true;
    }
    return false;
}

bool threat_made_by(const scene *at, rk_move move, threat_effort effort, threat *found)
{
    scene after = scene_after(at, move);
    return threat_find(&after, effort, found) &&
           (found->wins || !can_play(at, &found->played.steps[0]));
}

/* A piece may look free and yet be bait, so a short search tries taking it. */
static bool is_prey(const scene *at, rk_square square)
{
    const rk_rules *rules = at->study->rules;
    rk_move moves[RK_MAX_MOVES];
    size_t count = material_captures(rules, &at->position, square, moves);
    if (!count)
        return false;
    rk_line best = think_among(at, moves, count, CAPTURES).best;
    line taken;
    line_follow(&taken, at, &best);
    return !line_moves_to_win(&taken, rk_other(at->turn)) && line_booty(&taken, at->turn).points &&
           (board_insight(rules) || taken.length < 2 || taken.gains[2] > 0);
}

/* By the game's insight; without any, every piece is a suspect. */
static rk_squares seeming_prey(const scene *at, rk_side hunter)
{
    const rk_rules *rules = at->study->rules;
    const rk_insight_extension *insight = board_insight(rules);
    rk_squares pieces = insight ? insight->threats(rules, &at->position, hunter)
                                : rk_army(rules, &at->position, rk_other(hunter));
    return pieces & ~board_king(rules, &at->position, rk_other(hunter));
}

rk_squares threat_prey(const scene *at)
{
    rk_squares prey = 0;
    for (rk_squares suspects = seeming_prey(at, at->turn); suspects;) {
        rk_square square = rk_take_first(&suspects);
        prey |= is_prey(at, square) ? rk_bit(square) : 0;
    }
    return prey;
}

/* In check there is no passing, and so no search. */
rk_squares threat_hanging(const scene *at)
{
    scene passed;
    if (pass(at, &passed))
        return threat_prey(&passed);
    return board_insight(at->study->rules) ? seeming_prey(at, rk_other(at->turn)) : 0;
}

void threat_tell_hanging(speech *out, const scene *at, rk_squares pieces)
{
    rk_advice *advice = out->advice;
    for (uint32_t i = 0; i < advice->arrow_count; i++)
        pieces &= ~rk_bit(advice->arrows[i].to);
    pieces &= ~advice->squares;
    advice->squares |= pieces;
    phrase names = name_pieces(at->study, &at->position, pieces);
    if (rk_count(pieces) > 1)
        SAY(out, "As things stand, {1} are hanging.", names.text);
    else if (pieces)
        SAY(out, "As things stand, {1} is hanging.", names.text);
}

phrase threat_name(const threat *found)
{
    const line *played = &found->played;
    const rk_rules *rules = played->study->rules;
    const rk_voice *voice = played->study->voice;
    phrase move = name_move(played, 0);
    booty won = found->won;
    if (played->gains[1] == won.points)
        won.plies = 1; /* what follows is a trade */
    rk_text text = {0};
    if (found->wins && line_ends_in_mate(played) && played->length == 1)
        GAME_SAY(&text, rules, voice, "mate with {1}", move.text);
    else if (found->wins && line_ends_in_mate(played))
        GAME_SAY(&text, rules, voice, "force mate with {1}", move.text);
    else if (found->wins)
        RK_SAY(&text, voice, "win the game with {1}", move.text);
    else if (played->steps[0].choice != RK_NO_PIECE)
        RK_SAY(&text, voice, "promote with {1}", move.text);
    else
        RK_SAY(&text, voice, "win {2} with {1}", move.text,
               name_booty(played, played->mover, won).text);
    return phrase_from(&text);
}

static void tell_check(speech *out, const scene *at, rk_square king)
{
    const rk_study *study = at->study;
    const rk_insight_extension *insight = board_insight(study->rules);
    rk_squares checkers =
        insight ? insight->attackers(study->rules, &at->position, king, rk_other(at->turn)) : 0;
    phrase victim = name_pieces(study, &at->position, rk_bit(king));
    if (checkers)
        SAY(out, "{1:^} is in check from {2}.", victim.text,
            name_pieces(study, &at->position, checkers).text);
    else
        SAY(out, "{1:^} is in check.", victim.text);
    out->advice->squares |= rk_bit(king);
    while (checkers)
        speech_arrow(out, rk_take_first(&checkers), king, RK_TONE_BAD);
}

static void tell_plan(speech *out, const scene *at, rk_squares hanging, rk_threat *answer)
{
    phrase enemy = name_side(at->study, rk_other(at->turn));
    threat found;
    if (!threat_find(at, THREAT_STUDY, &found)) {
        if (!hanging)
            SAY(out, "{1} has no direct threat.", enemy.text);
        return;
    }
    const rk_rules *rules = at->study->rules;
    const line *played = &found.played;
    rules->write_move(rules, played->positions, played->moves[0], RK_NOTATION_UCI, answer->uci);
    rules->write_move(rules, played->positions, played->moves[0], RK_NOTATION_SAN, answer->san);
    SAY(out, "{1} has a threat.", enemy.text);
    speech_show_move(out, played, 0, RK_TONE_BAD);
    if (line_moves_to_win(played, played->mover))
        explain_win(out, played, 0);
    else
        explain_booty(out, played, 0, found.won);
}

void threat_tell(const rk_study *study, rk_threat *answer)
{
    scene at = scene_of(study);
    speech out = speech_begin(study, &answer->why);
    rk_squares check = rk_marks(study->rules, &at.position).check;
    rk_squares hanging = threat_hanging(&at);
    if (check)
        tell_check(&out, &at, rk_first(check));
    else
        tell_plan(&out, &at, hanging, answer);
    threat_tell_hanging(&out, &at, hanging);
    speech_end(&out);
}
