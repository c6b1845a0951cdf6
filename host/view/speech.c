#include "view/speech.h"

#include "base/game.h"
#include "record/glyphs.h"

#include <rookery/support/titles.h>
#include <rookery/support/words.h>

#include <string.h>

const char *term_in_game(const rk_rules *rules, const char *english, const rk_voice *voice)
{
    const char *own = rk_translate(voice, rules->component.domain, english);
    return strcmp(own, english) != 0 ? own : RK_TR(voice, english);
}

void speak_square(rk_text *words, const rk_rules *rules, const rk_view_square *content,
                  const rk_voice *voice)
{
    static const struct {
        rk_mark mark;
        const char *words;
    } remarks[] = {
        {RK_MARK_CHECK, RK_N("in check")},          {RK_MARK_FROZEN, RK_N("frozen")},
        {RK_MARK_ENDANGERED, RK_N("can be taken")}, {RK_MARK_LAST_TO, RK_N("last move")},
        {RK_MARK_POINTED, RK_N("highlighted")},     {RK_MARK_GOAL, RK_N("star")},
        {RK_MARK_WRONG, RK_N("wrong try")},
    };
    if (content->kind == RK_NO_PIECE) {
        RK_SAY(words, voice, "{1}, empty", content->title);
    } else {
        const char *usual =
            content->side == RK_WHITE ? RK_N("{1}, white {2}") : RK_N("{1}, black {2}");
        RK_SAY(words, voice,
               rk_look_of(rules)->side_titles[content->side] ? RK_N("{1}, {3} {2}") : usual,
               content->title, rk_piece_title(rules, content->side, content->kind, voice),
               rk_side_title(rules, content->side, voice));
    }
    for (size_t i = 0; i < RK_COUNT(remarks); i++)
        if (content->marks & remarks[i].mark)
            rk_text_printf(words, ", %s", term_in_game(rules, remarks[i].words, voice));
}

static const char *title_at(const rk_rules *rules, const rk_position *position, rk_square square,
                            const rk_voice *voice)
{
    rk_side side;
    int32_t kind = rk_piece_at(rules, position, square, &side);
    return rk_piece_title(rules, side, kind, voice);
}

void speak_freezer(rk_text *words, const rk_rules *rules, const rk_position *position,
                   rk_square frozen, const rk_voice *voice)
{
    const rk_freezer_extension *known = rk_extension(&rules->component, RK_FREEZER_EXTENSION);
    rk_square square = known ? known->freezer(rules, position, frozen) : RK_NO_SQUARE;
    if (rk_grid_has(RK_GRID(rules), square))
        RK_SAY(words, voice, "Frozen by the {1} on {2}.", title_at(rules, position, square, voice),
               rk_square_title(rules, square, voice).text);
}

static void speak_step(rk_text *words, const rk_rules *rules, const rk_position *before,
                       const rk_move_info *move, const rk_voice *voice)
{
    const char *side = rk_side_title(rules, position_inspect(rules, before).turn, voice);
    if (move->pass) {
        RK_SAY(words, voice, "{1} passes.", side);
        return;
    }
    RK_SAY(words, voice,
           move->from == move->to ? RK_N("{1} {2} on {3}.") : RK_N("{1} {2} from {3} to {4}."),
           side, title_at(rules, before, move->from, voice),
           rk_square_title(rules, move->from, voice).text,
           rk_square_title(rules, move->to, voice).text);
    if (move->title)
        rk_say(words, NULL, NULL,
               RK_MESSAGE(" {1:^}.", rk_translate(voice, rules->component.domain, move->title)));
}

void speak_move(rk_text *words, const rk_rules *rules, const rk_position *before,
                const rk_move_info *move, const rk_position *after, const rk_voice *voice)
{
    speak_step(words, rules, before, move, voice);
    for (rk_squares captures = move->captures; captures;) {
        rk_square square = rk_take_first(&captures);
        rk_text_add(words, " ");
        RK_SAY(words, voice, "Takes the {1} on {2}.", title_at(rules, before, square, voice),
               rk_square_title(rules, square, voice).text);
    }
    if (move->choice != RK_NO_PIECE) {
        rk_text_add(words, " ");
        RK_SAY(words, voice, "Becomes a {1}.",
               rk_piece_title(rules, position_inspect(rules, before).turn, move->choice, voice));
    }
    if (move->pass || !rk_marks(rules, after).check)
        return;
    rk_move replies[RK_MAX_MOVES];
    bool mate = rules->moves(rules, after, replies) == 0;
    rk_text_printf(words, " %s",
                   term_in_game(rules, mate ? RK_N("Checkmate.") : RK_N("Check."), voice));
}

void speak_glyphs(rk_text *words, const rk_rules *rules, const char *glyphs, const rk_voice *voice)
{
    for (uint8_t number; glyphs_next(&glyphs, &number);) {
        const glyph *known = glyph_numbered(number);
        if (!known)
            continue;
        rk_text_add(words, " ");
        glyph_say_title(words, known, rules, voice);
        rk_text_add(words, ".");
    }
}
