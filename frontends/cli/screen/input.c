/* Sends each key and click to where it belongs: a dialog, a command, the prompt or the board. */
#include "chips.h"
#include "commands.h"
#include "menus.h"
#include "state.h"

#include "common/menus.h"

#include <rookery/support/typed.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <ctype.h>
#include <string.h>

enum { LINES_A_PAGE = 5 };

static void run_command(screen *self, command_id id)
{
    static dialog_action *const menus[NO_COMMAND] = {
        [COMMAND_HELP] = menu_help,       [COMMAND_NEW] = menu_new_game,
        [COMMAND_PGN] = menu_pgn,         [COMMAND_GAMES] = menu_games,
        [COMMAND_RECORD] = menu_record,   [COMMAND_SETTINGS] = menu_settings,
        [COMMAND_LESSONS] = menu_lessons,
    };
    static const table_step steps[NO_COMMAND] = {
        [COMMAND_FIRST] = TABLE_FIRST,
        [COMMAND_BACK] = TABLE_PREVIOUS,
        [COMMAND_NEXT] = TABLE_NEXT,
        [COMMAND_LAST] = TABLE_LAST,
    };
    game_table *table = &self->table;
    table_clear_refusal(table);
    if (menus[id]) {
        board_let_go(&table->board);
        menus[id](self);
    } else if (id == COMMAND_UNDO) {
        table_undo(table);
    } else if (id == COMMAND_FLIP) {
        board_flip(&table->board);
    } else if (id == COMMAND_QUIT) {
        self->done = true;
    } else if (id == COMMAND_ON_THE_SPOT) {
        table_follow(table, board_act_on_the_spot(&table->board));
    } else if (id == COMMAND_GAME) {
        table_leave_lesson(table);
    } else if (table->view->card.kind == RK_CARD_LESSON) {
        self->scroll.first += id < COMMAND_NEXT ? -LINES_A_PAGE : LINES_A_PAGE;
    } else {
        table_take_step(table, steps[id]);
    }
}

static void submit(screen *self)
{
    size_t length = strlen(self->typed);
    while (length > 0 && self->typed[length - 1] == ' ')
        self->typed[--length] = '\0';
    command_id id = command_for_word(self->typed, self->table.voice);
    const rk_button *button = button_for_line(self->table.view, self->typed);
    if (button)
        table_press(&self->table, button->name);
    else if (rk_same_keys(self->typed, "learn"))
        table_learn(&self->table, NULL);
    else if (id == NO_COMMAND)
        table_play(&self->table, self->typed);
    else
        run_command(self, id);
    self->typed[0] = '\0';
}

static void erase_character(char *typed)
{
    size_t length = strlen(typed);
    if (length > 0)
        rk_copy(typed, length, typed);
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

/* On an empty prompt, the digits and signs that begin no move are keys. */
static bool act_on_sign(screen *self, int character)
{
    const char *button = chip_for_character(self->table.view, character);
    command_id id = character > ' ' && character <= '~' ? command_for_key(character) : NO_COMMAND;
    if (button)
        table_press(&self->table, button);
    else if (id != NO_COMMAND)
        run_command(self, id);
    else if (character == '[' || character == ']')
        self->scroll.first += character == '[' ? -1 : 1;
    else
        return false;
    return true;
}

static bool act_on_card(screen *self, int key)
{
    const rk_button *way_on = button_for_line(self->table.view, "");
    if (key != KEY_ENTER || !way_on || enter_is_for_board(&self->table.board))
        return false;
    table_press(&self->table, way_on->name);
    return true;
}

static void handle_character(screen *self, int character)
{
    size_t length = strlen(self->typed);
    if (character == ' ' && length == 0) {
        type_on_board(self, BOARD_KEY_SELECT);
    } else if (self->table.board.option_count > 0) {
        choose_by_letter(&self->table, (int)rk_key_of((uint32_t)character));
    } else if (length == 0 && act_on_sign(self, character)) {
        return;
    } else if (length + RK_UTF8_MAX < TYPED_SIZE && !rk_is_control((uint32_t)character)) {
        length += rk_utf8_encode((uint32_t)character, self->typed + length);
        self->typed[length] = '\0';
    }
}

static bool edit_prompt(screen *self, int key)
{
    if (!self->typed[0])
        return false;
    if (key == KEY_ENTER)
        submit(self);
    else if (key == KEY_BACKSPACE)
        erase_character(self->typed);
    else if (key == KEY_ESCAPE || key == KEY_ERASE_LINE)
        self->typed[0] = '\0';
    else
        return false;
    return true;
}

static void handle_key(screen *self, int key)
{
    static const struct {
        int key;
        board_key meaning;
    } board_keys[] = {
        {KEY_TAB, BOARD_KEY_TAB},      {KEY_BTAB, BOARD_KEY_TAB},      {KEY_UP, BOARD_KEY_UP},
        {KEY_DOWN, BOARD_KEY_DOWN},    {KEY_LEFT, BOARD_KEY_LEFT},     {KEY_RIGHT, BOARD_KEY_RIGHT},
        {KEY_ENTER, BOARD_KEY_SELECT}, {KEY_ESCAPE, BOARD_KEY_ESCAPE},
    };
    if (edit_prompt(self, key) || act_on_card(self, key))
        return;
    if (key == KEY_ESCAPE)
        table_clear_refusal(&self->table);
    for (size_t i = 0; i < RK_COUNT(board_keys); i++) {
        if (board_keys[i].key == key) {
            self->typed[0] = '\0';
            type_on_board(self, board_keys[i].meaning);
        }
    }
    command_id id = command_for_key(key);
    if (id != NO_COMMAND)
        run_command(self, id);
}

static void handle_press(screen *self, const event *input, target clicked)
{
    game_table *table = &self->table;
    board_set_focus(&table->board, false);
    self->typed[0] = '\0';
    if (clicked.kind == TARGET_COMMAND)
        run_command(self, (command_id)clicked.value);
    else if (clicked.kind == TARGET_PLY)
        table_go_to(table, (uint32_t)clicked.value);
    else if (clicked.kind == TARGET_OFFER)
        table_press(table, table->view->offers[clicked.value].name);
    else if (clicked.kind == TARGET_CARD_BUTTON)
        table_press(table, table->view->card.buttons[clicked.value].name);
    else if (clicked.kind == TARGET_CARD_SCROLL)
        self->scroll.first += clicked.value * LINES_A_PAGE;
    else if (clicked.kind == TARGET_CHOICE)
        table_follow(table, board_choose(&table->board, (uint32_t)clicked.value));
    else if (table->board.option_count > 0)
        board_let_go(&table->board);
    else
        screen_point(self, input);
}

static void handle_at_table(screen *self, const event *input, target clicked)
{
    switch (input->kind) {
    case EVENT_NONE:
        break;
    case EVENT_CHARACTER:
        handle_character(self, input->code);
        break;
    case EVENT_KEY:
        handle_key(self, input->code);
        break;
    case EVENT_PRESS:
        handle_press(self, input, clicked);
        break;
    case EVENT_DRAG:
    case EVENT_RELEASE:
        screen_point(self, input);
        break;
    case EVENT_WHEEL:
        if (clicked.kind == TARGET_CARD_SCROLL || clicked.kind == TARGET_CARD_BUTTON)
            self->scroll.first += input->code;
        else
            run_command(self, input->code < 0 ? COMMAND_BACK : COMMAND_NEXT);
        break;
    }
}

void screen_handle(screen *self, const event *input)
{
    target clicked = canvas_target_at(&self->canvas, input->x, input->y);
    if (input->kind == EVENT_KEY && command_for_key(input->code) == COMMAND_QUIT) {
        self->done = true;
    } else if (self->fits && self->dialog.title) {
        dialog_action *action = dialog_handle(&self->dialog, input, clicked);
        if (action)
            action(self);
    } else if (self->fits) {
        handle_at_table(self, input, clicked);
    }
    if (self->dialog.failed) {
        dialog_close(&self->dialog);
        rk_out_of_memory(&self->table.refusal);
    }
}
