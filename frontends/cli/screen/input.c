/* Sends each key and click to where it belongs: a dialog, an action, the prompt or the board. */
#include "actions.h"
#include "chips.h"
#include "keys.h"
#include "menus.h"
#include "study.h"

#include "common/typed.h"

#include <rookery/support/typed.h>
#include <rookery/support/words.h>

#include <ctype.h>
#include <string.h>

enum { LINES_A_PAGE = 5, LONGEST_LINE = 63 };

static void press_button(screen *self, const char *name)
{
    table_act(&self->table, name, NULL, NULL, 0);
}

static void submit(screen *self)
{
    game_table *table = &self->table;
    while (self->typed.length > 0 && self->typed.bytes[self->typed.length - 1] == ' ')
        rk_text_cut(&self->typed, self->typed.length - 1);
    const char *line = rk_text_get(&self->typed);
    const rk_button *button = button_for_line(table->view, line);
    const rk_action *action = action_for_line(table->view, line);
    if (button)
        press_button(self, button->name);
    else if (action && action_is_known(action))
        action_take(self, action);
    else if (rk_same_keys(line, "more") || rk_same_keys(line, RK_TR(table->voice, "More")))
        menu_more(self);
    else if (rk_same_keys(line, "learn"))
        table_act(table, "learn", NULL, NULL, 0);
    else if (!study_take_line(self, line))
        table_play(table, line);
    rk_text_cut(&self->typed, 0);
}

static void type_on_board(screen *self, board_key key)
{
    table_follow(&self->table, board_type(&self->table.board, key));
}

static void choose_by_letter(game_table *table, int letter)
{
    board_controller *board = &table->board;
    for (uint32_t i = 0; i < board->option_count; i++) {
        char own = table->view->pieces[board->options[i]->choice].letter;
        if (letter == own || letter == tolower(own))
            table_follow(table, board_choose(board, i));
    }
}

/* A lesson has no moves to step through, and its text may be long. */
static void step(screen *self, int direction)
{
    if (self->table.view->card.kind == RK_CARD_LESSON)
        self->scroll.first += direction * LINES_A_PAGE;
    else
        table_look(&self->table, direction < 0 ? "back" : "next");
}

/* The first row in sight of what a target lies in, or NULL if that does not scroll. */
static int *scroll_of(screen *self, target_kind kind)
{
    if (kind == TARGET_CARD_SCROLL || kind == TARGET_CARD_BUTTON)
        return &self->scroll.first;
    if (kind == TARGET_TREE_SCROLL || kind == TARGET_NODE)
        return &self->tree.first;
    return kind == TARGET_EXPLORER_SCROLL || kind == TARGET_EXPLORED ? &self->explored : NULL;
}

static bool act_on_key(screen *self, const event *input)
{
    rk_short_text key = name_of_key(input);
    const rk_action *action = action_for_key(self->table.view, key.text);
    if (input->kind == EVENT_KEY && (input->code == KEY_PPAGE || input->code == KEY_NPAGE))
        step(self, input->code == KEY_PPAGE ? -1 : 1);
    else if (action)
        action_take(self, action);
    else if (strcmp(key.text, MORE_KEY) == 0)
        menu_more(self);
    else if (strcmp(key.text, SPOT_MOVE_KEY) == 0)
        table_follow(&self->table, board_act_on_the_spot(&self->table.board));
    else if (key.text[0] == '[' || key.text[0] == ']')
        *scroll_of(self, self->table.view->card.kind == RK_CARD_NONE ? TARGET_TREE_SCROLL
                                                                     : TARGET_CARD_SCROLL) +=
            key.text[0] == '[' ? -1 : 1;
    else
        return false;
    return true;
}

/* On an empty prompt, the digits and signs that begin no move are keys. */
static void handle_character(screen *self, const event *input)
{
    bool empty = self->typed.length == 0;
    const char *button = chip_for_character(self->table.view, input->code);
    if (empty && input->code == ' ')
        type_on_board(self, BOARD_KEY_SELECT);
    else if (self->table.board.option_count > 0)
        choose_by_letter(&self->table, (int)rk_key_of((uint32_t)input->code));
    else if (empty && button)
        press_button(self, button);
    else if (!empty || !act_on_key(self, input))
        line_edit(&self->typed, input, LONGEST_LINE);
}

static bool edit_prompt(screen *self, const event *input)
{
    if (self->typed.length == 0)
        return false;
    if (input->code == KEY_ENTER)
        submit(self);
    else if (input->code == KEY_ESCAPE)
        rk_text_cut(&self->typed, 0);
    else
        return line_edit(&self->typed, input, LONGEST_LINE);
    return true;
}

static bool act_on_card(screen *self, int key)
{
    const rk_button *way_on = button_for_line(self->table.view, "");
    if (key != KEY_ENTER || !way_on || enter_is_for_board(&self->table.board))
        return false;
    press_button(self, way_on->name);
    return true;
}

static void handle_key(screen *self, const event *input)
{
    static const struct {
        int key;
        board_key meaning;
    } board_keys[] = {
        {KEY_TAB, BOARD_KEY_TAB},      {KEY_BTAB, BOARD_KEY_TAB},      {KEY_UP, BOARD_KEY_UP},
        {KEY_DOWN, BOARD_KEY_DOWN},    {KEY_LEFT, BOARD_KEY_LEFT},     {KEY_RIGHT, BOARD_KEY_RIGHT},
        {KEY_ENTER, BOARD_KEY_SELECT}, {KEY_ESCAPE, BOARD_KEY_ESCAPE},
    };
    if (edit_prompt(self, input) || act_on_card(self, input->code) || act_on_key(self, input))
        return;
    if (input->code == KEY_ESCAPE)
        table_clear_refusal(&self->table);
    for (size_t i = 0; i < RK_COUNT(board_keys); i++) {
        if (board_keys[i].key == input->code) {
            rk_text_cut(&self->typed, 0);
            type_on_board(self, board_keys[i].meaning);
        }
    }
}

static void handle_press(screen *self, const event *input, target clicked)
{
    game_table *table = &self->table;
    board_set_focus(&table->board, false);
    rk_text_cut(&self->typed, 0);
    if (study_take_click(self, input, clicked) || (input->right && clicked.kind != TARGET_NONE))
        return;
    if (clicked.kind == TARGET_ACTION)
        action_take(self, &table->view->menu[clicked.value]);
    else if (clicked.kind == TARGET_MORE)
        menu_more(self);
    else if (clicked.kind == TARGET_SPOT_MOVE)
        table_follow(table, board_act_on_the_spot(&table->board));
    else if (clicked.kind == TARGET_PLY)
        table_go_to(table, (uint32_t)clicked.value);
    else if (clicked.kind == TARGET_CARD_BUTTON)
        press_button(self, table->view->card.buttons[clicked.value].name);
    else if (scroll_of(self, clicked.kind))
        *scroll_of(self, clicked.kind) += clicked.value * LINES_A_PAGE;
    else if (clicked.kind == TARGET_CHOICE)
        table_follow(table, board_choose(&table->board, (uint32_t)clicked.value));
    else if (table->board.option_count > 0)
        board_let_go(&table->board);
    else
        screen_point(self, input);
}

static void handle_at_table(screen *self, const event *input, target clicked)
{
    if (self->typed.length == 0 && study_take_key(self, input))
        return;
    switch (input->kind) {
    case EVENT_NONE:
        break;
    case EVENT_CHARACTER:
        handle_character(self, input);
        break;
    case EVENT_KEY:
        handle_key(self, input);
        break;
    case EVENT_PRESS:
        handle_press(self, input, clicked);
        break;
    case EVENT_DRAG:
    case EVENT_RELEASE:
        screen_point(self, input);
        break;
    case EVENT_WHEEL:
        if (scroll_of(self, clicked.kind))
            *scroll_of(self, clicked.kind) += input->code;
        else
            step(self, input->code);
        break;
    }
}

/* A text that holds at once is sent when the keyboard leaves it, or on Enter. Escape drops it. */
static bool sends_text(const dialog *top, const event *input)
{
    if (!top->edited || !top->form || *top->form->submit)
        return false;
    return input->kind == EVENT_KEY ? input->code != KEY_ESCAPE
                                    : input->kind == EVENT_PRESS || input->kind == EVENT_WHEEL;
}

static void handle_in_dialog(screen *self, dialog *top, const event *input, target clicked)
{
    if (input->right)
        return;
    if (dialog_edit(top, input)) {
        if (top->filters > 0)
            top->changed(self);
        return;
    }
    if (sends_text(top, input) &&
        (!menu_send_text(self) || !top->title || top->failed || input->code == KEY_ENTER))
        return;
    dialog_action *action = dialog_handle(top, input, clicked);
    if (action)
        action(self);
}

/* A dialog hides the board and the panel, so it holds no piece and shows the refusals. */
static void settle(screen *self, dialog *open)
{
    rk_problem *refusal = &self->table.refusal;
    if (open->failed) {
        dialog_close(open);
        rk_out_of_memory(refusal);
    }
    if (!open->title)
        return;
    board_let_go(&self->table.board);
    if (*refusal->code)
        dialog_set_footnote(open, refusal->detail, true);
    table_clear_refusal(&self->table);
}

/* What was scrolled, chosen or half drawn belongs to one position. */
static void settle_study(screen *self, bool moved)
{
    self->drawing &= self->table.view->analysing;
    if (moved) {
        self->explored = self->line = 0;
        self->sketch.from = RK_NO_SQUARE;
    }
    if (self->drawing && self->table.board.focused)
        self->sketch.to = self->table.board.cursor;
}

void screen_handle(screen *self, const event *input)
{
    target clicked = canvas_target_at(&self->canvas, input->x, input->y);
    dialog *top = top_dialog(self);
    const rk_session *session = self->table.session;
    uint32_t node = self->table.view->node;
    const rk_action *action = action_for_key(self->table.view, name_of_key(input).text);
    if (input->kind == EVENT_KEY && action && strcmp(action->name, "quit") == 0)
        self->done = true;
    else if (self->fits && top->title)
        handle_in_dialog(self, top, input, clicked);
    else if (self->fits)
        handle_at_table(self, input, clicked);
    settle_study(self, session != self->table.session || node != self->table.view->node);
    settle(self, &self->question);
    settle(self, &self->dialog);
    if (!self->dialog.title)
        menu_forget_lists(self);
}

void screen_follow_prompt(screen *self)
{
    const rk_action *prompt = top_dialog(self)->title ? NULL : table_take_prompt(&self->table);
    if (!prompt)
        return;
    action_take(self, prompt);
    settle(self, top_dialog(self));
}
