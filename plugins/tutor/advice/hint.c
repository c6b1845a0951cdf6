#include "hint.h"

#include "purpose.h"
#include "theme.h"
#include "think.h"

static const limits CHOOSING = {.percent = 400};

void hint_give(const rk_study *study, rk_hint *hint)
{
    scene at = scene_of(study);
    thought found = think(&at, CHOOSING);
    line best;
    line_follow(&best, &at, &found.best);
    hint->move = best.moves[0];
    hint->themes = themes_of(&best);

    speech idea = speech_begin(study, &hint->idea), why = speech_begin(study, &hint->why);
    speech_show_move(&why, &best, 0, RK_TONE_GOOD);
    purpose_tell(&at, &best, &why, &idea);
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
    line_follow(&played, &at, found);
    idea->themes = themes_of(&played);
    speech why = speech_begin(study, &idea->why);
    why.brief = true;
    purpose_explain(&at, &played, &why);
    speech_end(&why);
}
