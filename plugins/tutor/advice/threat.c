#include "threat.h"

#include "explain.h"
#include "think.h"

enum { BRIEF_DEPTH = 6, MOST_MOVES_TO_WIN = 4, MOST_PLIES_TO_GAIN = 5, THINKING_PERCENT = 60 };

static bool pass(const scene *at, scene *passed)
{
    return scene_pass(at, passed) && scene_outcome(passed).result == RK_ONGOING;
}

static bool is_threat(const scene *passed, thought idea, threat *found)
{
    line_follow(&found->played, passed, &idea.best);
    int32_t moves = line_moves_to_win(&found->played, passed->turn);
    found->wins = moves > 0 && moves <= MOST_MOVES_TO_WIN;
    found->won = line_booty(&found->played, passed->turn);
    return found->wins || (found->won.points > 0 && found->won.plies <= MOST_PLIES_TO_GAIN);
}

bool threat_find(const scene *at, threat *found)
{
    scene passed;
    return pass(at, &passed) && is_threat(&passed, think_briefly(&passed, BRIEF_DEPTH), found);
}

phrase threat_name(const threat *found)
{
    const line *played = &found->played;
    const rk_voice *voice = played->study->voice;
    phrase move = name_move(played, 0);
    booty won = found->won;
    if (played->gains[1] == won.points)
        won.plies = 1; /* what follows is a trade */
    rk_text text = {0};
    if (found->wins && line_ends_in_mate(played) && played->length == 1)
        RK_SAY(&text, voice, "mate with {1}", move.text);
    else if (found->wins && line_ends_in_mate(played))
        RK_SAY(&text, voice, "force mate with {1}", move.text);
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

static void tell_plan(speech *out, const scene *at)
{
    phrase enemy = name_side(at->study, rk_other(at->turn));
    scene passed;
    threat found;
    if (!pass(at, &passed) ||
        !is_threat(&passed, think_until(&passed, 0, think_deadline(at->study, THINKING_PERCENT)),
                   &found)) {
        SAY(out, "{1} has no direct threat.", enemy.text);
        return;
    }
    SAY(out, "{1} has a threat.", enemy.text);
    speech_show_move(out, &found.played, 0, RK_TONE_BAD);
    if (line_moves_to_win(&found.played, passed.turn))
        explain_win(out, &found.played, 0);
    else
        explain_booty(out, &found.played, 0, found.won);
}

void threat_tell(const rk_study *study, rk_advice *advice)
{
    scene at = scene_of(study);
    speech out = speech_begin(study, advice);
    rk_squares check = board_marks(study->rules, &at.position).check;
    if (check)
        tell_check(&out, &at, rk_first(check));
    else
        tell_plan(&out, &at);
    speech_end(&out);
}
