#include "view/speech.h"

#include "base/game.h"
#include "base/names.h"

#include <rookery/support/words.h>

static const char *piece_title(const rk_rules *rules, int32_t kind, const rk_voice *voice)
{
    if (kind < 0 || kind >= (int32_t)rules->piece_count)
        return RK_TR(voice, "piece");
    return rk_translate(voice, rules->component.domain, rules->pieces[kind].title);
}

void speak_square(rk_text *words, const rk_rules *rules, rk_square square,
                  const rk_view_square *content, const rk_voice *voice)
{
    static const struct {
        rk_mark mark;
        const char *words;
    } notes[] = {
        {RK_MARK_CHECK, RK_N("in check")},          {RK_MARK_FROZEN, RK_N("frozen")},
        {RK_MARK_ENDANGERED, RK_N("can be taken")}, {RK_MARK_LAST_TO, RK_N("last move")},
        {RK_MARK_POINTED, RK_N("highlighted")},     {RK_MARK_GOAL, RK_N("star")},
    };
    rk_short_text name = rk_square_name(square);
    if (content->kind == RK_NO_PIECE)
        RK_SAY(words, voice, "{1}, empty", name.text);
    else if (content->side == RK_WHITE)
        RK_SAY(words, voice, "{1}, white {2}", name.text, piece_title(rules, content->kind, voice));
    else
        RK_SAY(words, voice, "{1}, black {2}", name.text, piece_title(rules, content->kind, voice));
    for (size_t i = 0; i < RK_COUNT(notes); i++)
        if (content->marks & notes[i].mark)
            rk_text_printf(words, ", %s", RK_TR(voice, notes[i].words));
}

static const char *title_at(const rk_rules *rules, const rk_position *position, rk_square square,
                            rk_side *side, const rk_voice *voice)
{
    return piece_title(rules, position_piece_at(rules, position, square, side), voice);
}

void speak_move(rk_text *words, const rk_rules *rules, const rk_position *before,
                const rk_move_info *move, const rk_position *after, const rk_voice *voice)
{
    rk_side side = position_inspect(rules, before).turn;
    if (move->from == RK_NO_SQUARE) {
        RK_SAY(words, voice, "{1} passes.", side_title(side, voice));
        return;
    }
    const char *mover = title_at(rules, before, move->from, &side, voice);
    if (move->from == move->to)
        RK_SAY(words, voice, "{1} {2} on {3}.", side_title(side, voice), mover,
               rk_square_name(move->from).text);
    else
        RK_SAY(words, voice, "{1} {2} from {3} to {4}.", side_title(side, voice), mover,
               rk_square_name(move->from).text, rk_square_name(move->to).text);
    if (move->title)
        rk_say(words, NULL, NULL,
               RK_MESSAGE(" {1:^}.", rk_translate(voice, rules->component.domain, move->title)));

    for (rk_squares captures = move->captures; captures;) {
        rk_square square = rk_take_first(&captures);
        rk_text_add(words, " ");
        RK_SAY(words, voice, "Takes the {1} on {2}.", title_at(rules, before, square, &side, voice),
               rk_square_name(square).text);
    }
    if (move->choice != RK_NO_PIECE) {
        rk_text_add(words, " ");
        RK_SAY(words, voice, "Becomes a {1}.", piece_title(rules, move->choice, voice));
    }
    if (!position_marks(rules, after).check)
        return;
    rk_move replies[RK_MAX_MOVES];
    bool mate = rules->moves(rules, after, replies) == 0;
    rk_text_printf(words, " %s", mate ? RK_TR(voice, "Checkmate.") : RK_TR(voice, "Check."));
}
