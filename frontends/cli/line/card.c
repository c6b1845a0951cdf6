#include "card.h"

#include "describe.h"
#include "tree.h"

#include <rookery/support/typed.h>
#include <rookery/support/words.h>

#include <string.h>

enum { MOST_PIECES_TO_SAY = 10 };

void card_forget(card_memory *said)
{
    rk_text_free(&said->step);
    rk_text_free(&said->position);
    rk_text_free(&said->marks);
    rk_text_free(&said->buttons);
}

static void add_line(rk_text *text, const char *line)
{
    if (*line)
        rk_text_printf(text, "%s\n", line);
}

/* Takes over `fresh`, and adds it to the text unless it is what was last said. */
static void add_if_changed(rk_text *text, rk_text *said, rk_text *fresh)
{
    if (strcmp(rk_text_get(said), rk_text_get(fresh)) != 0)
        rk_text_add(text, rk_text_get(fresh));
    text->failed |= fresh->failed;
    rk_text_free(said);
    *said = *fresh;
}

static void say_heading(rk_text *text, const game_table *table)
{
    const rk_view_card *card = &table->view->card;
    add_line(text, card->title);
    add_line(text, card->text);
}

static void say_marks(rk_text *text, const game_table *table)
{
    static const char *const arrows[] = {
        [RK_TONE_PLAIN] = RK_N("Arrows: {1}."),
        [RK_TONE_GOOD] = RK_N("Good: {1}."),
        [RK_TONE_BAD] = RK_N("Bad or dangerous: {1}."),
    };
    const rk_view *view = table->view;
    describe_marked(text, table, RK_MARK_GOAL, RK_N("Stars: {1}."));
    describe_marked(text, table, RK_MARK_POINTED, RK_N("Marked: {1}."));
    for (rk_tone tone = 0; tone < RK_COUNT(arrows); tone++) {
        rk_text list = {0};
        for (const rk_arrow *arrow = view->arrows; arrow < view->arrows + view->arrow_count;
             arrow++) {
            if (arrow->tone != tone)
                continue;
            rk_text_add(&list, list.length > 0 ? ", " : "");
            RK_SAY(&list, table->voice, "{1} to {2}", view->squares[arrow->from].title,
                   view->squares[arrow->to].title);
        }
        describe_list(text, table, arrows[tone], &list);
    }
    if (view->card.kind == RK_CARD_LESSON)
        describe_shapes(text, table);
}

static void say_buttons(rk_text *text, const game_table *table)
{
    const rk_view *view = table->view;
    const rk_view_card *card = &view->card;
    rk_text list = {0};
    for (uint32_t i = 0; i < card->button_count; i++) {
        const rk_button *button = &card->buttons[i];
        if (button->role == RK_BUTTON_ANSWER) {
            rk_text_printf(text, "  %s. %s\n", button->name, button->title);
            continue;
        }
        rk_text_add(&list, list.length > 0 ? ", " : "");
        if (button->role == RK_BUTTON_MAIN)
            RK_SAY(&list, table->voice, "{1} or an empty line", button->name);
        else
            rk_text_add(&list, button->name);
        if (!rk_same_keys(button->name, button->title))
            rk_text_printf(&list, " (%s)", button->title);
    }
    if (view->can_point)
        RK_SAY_LINE(text, table->voice,
                    view->look.points ? RK_N("Type the name of a point.")
                                      : RK_N("Type the name of a square."));
    else if (view->can_move && card->kind == RK_CARD_LESSON)
        RK_SAY_LINE(text, table->voice, "Type a move: where it starts, then where it ends.");
    describe_list(text, table, RK_N("You can type: {1}."), &list);
}

static void say_position(rk_text *text, const game_table *table)
{
    int pieces = 0;
    for (rk_square square = 0; square < RK_MAX_SQUARES; square++)
        pieces += table->view->squares[square].kind != RK_NO_PIECE;
    describe_diagram(text, table);
    for (rk_side side = RK_WHITE; side <= RK_BLACK && pieces <= MOST_PIECES_TO_SAY; side++)
        describe_pieces(text, table, side);
}

bool card_is_new_step(const card_memory *said, const game_table *table)
{
    if (table->view->card.kind != RK_CARD_LESSON)
        return false;
    rk_text step = {0};
    say_heading(&step, table);
    bool changed = strcmp(rk_text_get(&step), rk_text_get(&said->step)) != 0;
    rk_text_free(&step);
    return changed;
}

static void say_step(rk_text *text, card_memory *said, const game_table *table,
                     bool moves_were_said)
{
    const rk_view *view = table->view;
    const rk_view_card *card = &view->card;
    bool new_step = card_is_new_step(said, table);
    if (new_step) {
        card_forget(said);
        say_heading(&said->step, table);
        rk_text_printf(text, "\n%s", rk_text_get(&said->step));
        if (card->total > 0)
            RK_SAY_LINE(text, table->voice, "Steps done: {1} of {2}.", rk_number(card->done).text,
                        rk_number(card->total).text);
    }
    if (new_step || (!moves_were_said && strcmp(rk_text_get(&said->position), view->fen) != 0))
        say_position(text, table);
    if (new_step)
        describe_last_move(text, table);
    rk_text_cut(&said->position, 0);
    rk_text_add(&said->position, view->fen);
}

void card_describe(rk_text *text, card_memory *said, const game_table *table, bool moves_were_said)
{
    if (table->view->card.kind == RK_CARD_LESSON) {
        say_step(text, said, table, moves_were_said);
    } else {
        card_forget(said);
        say_heading(text, table);
    }
    add_line(text, table->view->card.feedback);

    rk_text marks = {0};
    say_marks(&marks, table);
    add_if_changed(text, &said->marks, &marks);
    rk_text buttons = {0};
    say_buttons(&buttons, table);
    add_if_changed(text, &said->buttons, &buttons);
}
