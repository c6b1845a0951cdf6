/* A run, in words and marks. */
#include "run.h"

#include "tries.h"

#include <string.h>

static void quote(remark *out, const entry *words)
{
    if (words)
        rk_text_add(sentence(out), entry_words(words, out->voice));
}

static void word_move_hint(const rk_lesson *run, remark *out)
{
    const board *at = &run->stage.game.now;
    rk_move_info move = board_describe(at, run->solution);
    const char *piece = board_piece_title(at, move.from, out->voice);
    rk_short_text from = remark_square(out, move.from);
    out->squares = rk_bit(move.from);
    if (run->hinted == HINT_PIECE) {
        SAY(out, "Look at the {1} on {2}.", piece, from.text);
        return;
    }
    if (move.from == move.to)
        SAY(out, "Play the {1} on {2} where it stands: pick it and press its button, or type {3}.",
            piece, from.text, board_san(at, run->solution).text);
    else
        SAY(out, "Move the {1} from {2} to {3}.", piece, from.text,
            remark_square(out, move.to).text);
    if (move.choice != RK_NO_PIECE)
        SAY(out, "Choose the {1}.",
            rk_piece_title(at->rules, board_info(at).turn, move.choice, out->voice));
    remark_arrow(out, at, run->solution, RK_TONE_GOOD);
}

static void word_hint(const rk_lesson *run, remark *out)
{
    const scene *stage = &run->stage;
    if (run->hinted == HINT_IDEA)
        quote(out, entry_find(stage->step, KEY_HINT));
    else if (!run->solution)
        SAY(out, "The tutor finds no way to solve this task.");
    else if (stage->kind == &task_ask)
        SAY(out, "The answer is: {1}", entry_words(task_answer(stage, run->solution), out->voice));
    else if (stage->kind == &task_point)
        SAY(out, "Pick {1}, which now has a star.",
            remark_square(out, (rk_square)run->solution - 1).text);
    else if (!board_describe(&stage->game.now, run->solution).pass)
        word_move_hint(run, out);
    else if (run->hinted == HINT_PIECE)
        SAY(out, "No piece has to move.");
    else
        SAY(out, "Choose Pass.");
}

static const entry *written_reply(const rk_lesson *run)
{
    if (run->stage.kind == &task_ask)
        return entry_reply(task_answer(&run->stage, run->tried));
    return run->made == TRY_WRONG ? try_reply(&run->stage, run->typed.text) : NULL;
}

static void word_wrong_try(const rk_lesson *run, remark *out)
{
    const scene *stage = &run->stage;
    const entry *reply = written_reply(run);
    if (run->tried && stage->kind->input == RK_TASK_MOVE)
        remark_arrow(out, &stage->game.now, run->tried, RK_TONE_BAD);
    if (reply) {
        quote(out, reply);
    } else if (run->tried) {
        stage->kind->explain(stage, run->tried, out);
    } else {
        rk_problem refusal = {.voice = out->voice};
        try_read(stage, run->typed.text, &refusal);
        rk_say_problem(sentence(out), &refusal);
    }
}

static void word_try(const rk_lesson *run, remark *out)
{
    const scene *stage = &run->stage;
    if (run->made == TRY_WRONG) {
        word_wrong_try(run, out);
    } else if (run->made == TRY_SOLVES) {
        quote(out, written_reply(run));
        quote(out, entry_find(stage->step, KEY_DONE));
        if (!out->text.length)
            SAY(out, "That's right!");
    } else if (stage->kind->report) {
        stage->kind->report(stage, run->made, out);
    }
}

static void word_feedback(rk_lesson *run, const rk_voice *voice)
{
    remark *out = &run->feedback;
    if (run->worded && out->voice == voice && !out->text.failed)
        return;
    rk_text_free(&out->text);
    *out = (remark){.rules = run->stage.game.now.rules, .voice = voice};
    if (!run->ended && run->last == HINTED)
        word_hint(run, out);
    else if (!run->ended && run->last == TRIED)
        word_try(run, out);
    run->worded = true;
}

static rk_tone tone_of(const rk_lesson *run)
{
    if (run->ended || run->last != TRIED || run->made == TRY_GOES_ON)
        return RK_TONE_PLAIN;
    return run->made == TRY_SOLVES ? RK_TONE_GOOD : RK_TONE_BAD;
}

static rk_squares stars_of(const rk_lesson *run)
{
    if (run->stage.kind == &task_reach)
        return run->stage.targets;
    bool revealed = run->stage.kind == &task_point && run->hinted == HINT_ALL;
    return revealed ? rk_bit((rk_square)run->solution - 1) : 0;
}

static rk_squares wrongly_tried(const rk_lesson *run)
{
    const scene *stage = &run->stage;
    if (run->last != TRIED || run->made != TRY_WRONG || !run->tried || stage->kind == &task_ask)
        return 0;
    if (stage->kind == &task_point)
        return rk_bit((rk_square)run->tried - 1) & ~stage->found;
    rk_move_info move = board_describe(&stage->game.now, run->tried);
    return move.pass ? 0 : rk_bit(move.to);
}

/* The step's own drawings are about its own position, and make way for those of the feedback,
 * but not for the arrow of a wrong try alone. */
static void draw(rk_lesson *run)
{
    const scene *stage = &run->stage;
    const remark *feedback = &run->feedback;
    rk_step *shown = &run->shown;
    bool unmoved = stage->game.count == stage->lead;
    shown->goals = stars_of(run);
    shown->wrong = wrongly_tried(run);
    shown->pointed = stage->found | feedback->squares;
    shown->arrows = run->arrows;
    for (uint32_t i = 0; i < feedback->arrow_count; i++)
        run->arrows[shown->arrow_count++] = feedback->arrows[i];
    if (!unmoved || feedback->squares)
        return;
    shown->pointed |= stage->marks;
    if (feedback->arrow_count > (shown->wrong != 0))
        return;
    for (uint32_t i = 0; i < stage->arrow_count; i++)
        run->arrows[shown->arrow_count++] = stage->arrows[i];
    shown->shapes = stage->shapes;
    shown->shape_count = stage->shape_count;
}

const rk_step *run_show(rk_lesson *run, const rk_voice *voice)
{
    const scene *stage = &run->stage;
    const entry *title = entry_find(stage->step, KEY_TITLE);
    const entry *level = entry_find(stage->step, KEY_AGAINST);
    if (!title || run->ended)
        title = entry_find(stage->lesson->entries, KEY_TITLE);
    word_feedback(run, voice);
    run->shown = (rk_step){
        .size = sizeof run->shown,
        .index = run->index,
        .count = stage->lesson->step_count,
        .ended = run->ended,
        .has_task = stage->kind != NULL,
        .solved = run->made == TRY_SOLVES,
        .rules = stage->game.now.rules,
        .start = stage->game.start,
        .moves = stage->game.moves,
        .move_count = stage->game.count,
        .bottom = stage->bottom,
        .task = run_task(run),
        .level = level ? level->value : "hard",
        .title = entry_words(title, voice),
        .text = run->ended ? "" : entry_words(entry_find(stage->step, KEY_TEXT), voice),
        .feedback = rk_text_get(&run->feedback.text),
        .tone = tone_of(run),
        .buttons = run->buttons,
        .button_count = run_buttons(run, voice, run->buttons),
    };
    if (!run->ended)
        draw(run);
    return run->feedback.text.failed ? NULL : &run->shown;
}
