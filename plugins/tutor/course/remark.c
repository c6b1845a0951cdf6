#include "remark.h"

#include <rookery/support/utf8.h>

rk_text *sentence(remark *out)
{
    if (out->text.length)
        rk_text_add(&out->text, " ");
    return &out->text;
}

rk_short_text remark_square(const remark *out, rk_square square)
{
    return rk_square_title(out->rules, square, out->voice);
}

const char *remark_king(const remark *out)
{
    for (int32_t kind = 0; kind < (int32_t)out->rules->piece_count; kind++)
        if (out->rules->pieces[kind].points == 0)
            return rk_piece_title(out->rules, RK_WHITE, kind, out->voice);
    return rk_piece_title(out->rules, RK_WHITE, RK_NO_PIECE, out->voice);
}

void remark_arrow(remark *out, const board *at, rk_move move, rk_tone tone)
{
    rk_move_info info = board_describe(at, move);
    if (info.pass)
        return;
    if (info.from == info.to)
        out->squares |= rk_bit(info.from);
    else if (out->arrow_count < RK_COUNT(out->arrows))
        out->arrows[out->arrow_count++] = (rk_arrow){info.from, info.to, tone};
}

move_words remark_move(const remark *out, const board *at, rk_move move)
{
    rk_text text = {0};
    say_move(&text, at->rules, &at->position, move, out->voice);
    move_words words;
    rk_copy(words.text, sizeof words.text, rk_text_get(&text));
    rk_text_free(&text);
    return words;
}

bool remark_on_end(remark *out, const trail *game, rk_move move)
{
    trail after = *game;
    trail_add(&after, move);
    rk_outcome outcome = trail_outcome(&after);
    if (outcome.result == RK_ONGOING || outcome.result == rk_win_for(board_info(&game->now).turn))
        return false;
    const char *ending = rk_translate(out->voice, out->rules->component.domain, outcome.title);
    if (outcome.result == RK_DRAW)
        SAY(out, "That ends the game in a draw by {1}.", ending);
    else
        SAY(out, "That loses the game by {1}.", ending);
    return true;
}

bool remark_on_defeat(remark *out, const board *at, rk_move move)
{
    board after = board_after(at, move);
    rk_move win = board_winning_move(&after, 1);
    if (!win)
        return false;
    SAY(out, "Then your opponent wins at once with {1}.", remark_move(out, &after, win).text);
    remark_arrow(out, &after, win, RK_TONE_BAD);
    return true;
}

bool remark_on_mistake(remark *out, const scene *stage, rk_move move)
{
    if (stage->practice || trail_outcome(&stage->game).result != RK_ONGOING)
        return false;
    rk_judgement judgement = mind_judge(stage->mind, &stage->game, move, out->voice);
    const rk_advice *fault = &judgement.fault;
    if (judgement.verdict < RK_MISTAKE || !*fault->text)
        return false;
    rk_text_add(sentence(out), fault->text);
    out->squares |= fault->squares;
    for (uint32_t i = 0; i < fault->arrow_count && out->arrow_count < RK_COUNT(out->arrows); i++)
        out->arrows[out->arrow_count++] = fault->arrows[i];
    return true;
}

static void remark_on_escape(remark *out, const board *checked)
{
    rk_move escape = board_defence(checked, 0);
    rk_move_info info = board_describe(checked, escape);
    const char *piece = board_piece_title(checked, info.from, out->voice);
    rk_short_text to = remark_square(out, info.to);
    if (info.pass)
        SAY(out, "Your opponent can still play {1}.", remark_move(out, checked, escape).text);
    else if (info.captures)
        SAY(out, "That is check, but not mate: the {1} takes your {2} on {3}.", piece,
            board_piece_title(checked, rk_first(info.captures), out->voice),
            remark_square(out, rk_first(info.captures)).text);
    else if (rk_has(board_kings(checked), info.from))
        SAY(out, "That is check, but not mate: the {1} escapes to {2}.", piece, to.text);
    else
        SAY(out, "That is check, but not mate: the {1} blocks it on {2}.", piece, to.text);
    remark_arrow(out, checked, escape, RK_TONE_BAD);
}

static bool gives_check(const board *at, rk_move move)
{
    board after = board_after(at, move);
    return board_marked(&after).check != 0;
}

void remark_on_missed_win(remark *out, const scene *stage, rk_move move, uint32_t moves,
                          rk_move solution)
{
    const board *at = &stage->game.now;
    board after = board_after(at, move);
    if (remark_on_end(out, &stage->game, move) || remark_on_defeat(out, at, move))
        return;
    rk_move defence = moves > 1 ? board_defence(&after, moves - 1) : RK_NO_MOVE;
    if (defence) {
        SAY(out, "Your opponent answers with {1}, and you cannot win in the moves that are left.",
            remark_move(out, &after, defence).text);
        remark_arrow(out, &after, defence, RK_TONE_BAD);
    } else if (gives_check(at, move)) {
        remark_on_escape(out, &after);
    } else if (solution && gives_check(at, solution)) {
        SAY(out, "That does not attack the {1}, so it cannot be mate.", remark_king(out));
    } else {
        SAY(out, "That does not win yet: the game goes on.");
    }
}

void remark_on_answer(const scene *stage, remark *out)
{
    const trail *game = &stage->game;
    board before = {game->now.rules, game->start};
    for (uint32_t i = 0; i + 1 < game->count; i++)
        before = board_after(&before, game->moves[i]);
    SAY(out, "Your opponent answers with {1}. Go on.",
        remark_move(out, &before, game->moves[game->count - 1]).text);
}
