#include "study.h"

#include "actions.h"
#include "keys.h"
#include "menus.h"

#include <common/study.h>

#include <string.h>

enum { BRUSHES = sizeof RK_SHAPE_LETTERS - 1 };

static void set_drawing(screen *self, bool drawing)
{
    self->drawing = drawing;
    self->sketch.from = RK_NO_SQUARE;
    board_let_go(&self->table.board);
    board_set_focus(&self->table.board, drawing);
    table_clear_refusal(&self->table);
}

static void finish_sketch(screen *self)
{
    table_draw_shape(&self->table, self->sketch);
    self->sketch.from = RK_NO_SQUARE;
}

static void start_sketch(screen *self, rk_square square, rk_shape_colour brush)
{
    board_let_go(&self->table.board);
    self->sketch = (rk_shape){square, square, brush};
}

bool study_take_pointer(screen *self, const event *input, rk_square square)
{
    bool sketching = self->sketch.from != RK_NO_SQUARE;
    if (input->kind == EVENT_PRESS && (input->right || self->drawing)) {
        bool modified = input->shift || input->alt;
        start_sketch(self, self->table.view->analysing ? square : RK_NO_SQUARE,
                     modified ? shape_colour_for(input->shift, input->alt) : self->brush);
    } else if (sketching && input->kind == EVENT_RELEASE) {
        self->sketch.to = square;
        finish_sketch(self);
    } else if (sketching && square != RK_NO_SQUARE) {
        self->sketch.to = square;
    }
    return input->right || self->drawing || sketching;
}

static bool is_key(const event *input, int key)
{
    return input->kind == EVENT_KEY && input->code == key;
}

static bool draw_by_key(screen *self, const event *input)
{
    board_controller *board = &self->table.board;
    bool select =
        is_key(input, KEY_ENTER) || (input->kind == EVENT_CHARACTER && input->code == ' ');
    if (is_key(input, KEY_ESCAPE) || is_key(input, KEY_TAB))
        set_drawing(self, false);
    else if (!select || !board->focused)
        return false;
    else if (self->sketch.from == RK_NO_SQUARE)
        start_sketch(self, board->cursor, self->brush);
    else
        finish_sketch(self);
    return true;
}

static void change_brush(screen *self)
{
    self->sketch.colour = self->brush = (self->brush + 1) % BRUSHES;
}

static void show_line(screen *self, const rk_view_line *line, uint32_t move)
{
    if (line && move < line->move_count)
        table_act(&self->table, "line", line->moves[move].subject, NULL, 0);
}

static bool use_lines(screen *self, const event *input)
{
    const rk_view *view = self->table.view;
    int index = input->code - '1';
    if (is_key(input, KEY_ENTER) && enter_shows_line(&self->table.board))
        show_line(self, chosen_line(view, self->line), 0);
    else if (input->kind == EVENT_CHARACTER && lines_have_keys(view) && index >= 0 &&
             index < (int)view->engine.most_lines)
        self->line = index;
    else
        return false;
    return true;
}

static bool step_by_arrow(game_table *table, const event *input)
{
    if (!arrows_step(&table->board))
        return false;
    if (is_key(input, KEY_LEFT) || is_key(input, KEY_RIGHT))
        table_look(table, input->code == KEY_LEFT ? "back" : "next");
    else if (!is_key(input, KEY_UP) && !is_key(input, KEY_DOWN))
        return false;
    else if (table->view->card.kind == RK_CARD_NONE)
        table_go_to_fork(table, input->code == KEY_UP ? -1 : 1);
    return true;
}

bool study_take_key(screen *self, const event *input)
{
    rk_short_text key = name_of_key(input);
    bool analysing = self->table.view->analysing;
    if (analysing && strcmp(key.text, DRAW_KEY) == 0)
        set_drawing(self, !self->drawing);
    else if (analysing && strcmp(key.text, BRUSH_KEY) == 0)
        change_brush(self);
    else if (self->drawing)
        return draw_by_key(self, input);
    else
        return use_lines(self, input) || step_by_arrow(&self->table, input);
    return true;
}

bool study_take_click(screen *self, const event *input, target clicked)
{
    game_table *table = &self->table;
    const rk_view *view = table->view;
    if (clicked.kind == TARGET_NODE) {
        if (table_go_to_node(table, (uint32_t)clicked.value) && input->right)
            menu_move(self);
    } else if (clicked.kind == TARGET_LINE) {
        self->line = clicked.value;
    } else if (clicked.kind == TARGET_LINE_MOVE) {
        show_line(self, chosen_line(view, clicked.value / MOVES_OF_A_LINE),
                  (uint32_t)clicked.value % MOVES_OF_A_LINE);
    } else if (clicked.kind == TARGET_EXPLORED) {
        table_play(table, view->explorer.moves[clicked.value].uci);
    } else if (clicked.kind == TARGET_EXPLORER_ACTION) {
        action_take(self, &view->explorer.actions[clicked.value]);
    } else if (clicked.kind == TARGET_DRAW) {
        set_drawing(self, !self->drawing);
    } else if (clicked.kind == TARGET_BRUSH) {
        change_brush(self);
    } else {
        return false;
    }
    return true;
}

bool study_take_line(screen *self, const char *line)
{
    static const char *const words[] = {"glyph", "shape"};
    for (size_t i = 0; i < RK_COUNT(words) && self->table.view->analysing; i++) {
        size_t length = strlen(words[i]);
        if (strncmp(line, words[i], length) == 0 && line[length] == ' ') {
            table_act(&self->table, words[i], line + length + 1, NULL, 0);
            return true;
        }
    }
    return false;
}
