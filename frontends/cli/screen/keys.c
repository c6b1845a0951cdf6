#include "keys.h"

#include <rookery/support/utf8.h>

#include <ctype.h>
#include <curses.h>
#include <stdlib.h>
#include <string.h>

rk_short_text name_of_key(const event *input)
{
    enum { FUNCTION_KEYS = 12 };
    static const struct {
        int code;
        rk_short_text name;
    } names[] = {{KEY_HOME, {"Home"}},  {KEY_END, {"End"}}, {KEY_PPAGE, {"PgUp"}},
                 {KEY_NPAGE, {"PgDn"}}, {KEY_IC, {"Ins"}},  {KEY_DC, {"Del"}}};
    rk_short_text name = {{0}};
    int code = input->code;
    if (input->kind == EVENT_CHARACTER && code <= '~' && ispunct(code))
        name.text[0] = (char)code;
    if (input->kind != EVENT_KEY)
        return name;
    if (code < ' ')
        snprintf(name.text, sizeof name.text, "^%c", '@' + code);
    if (code > KEY_F0 && code <= KEY_F(FUNCTION_KEYS))
        snprintf(name.text, sizeof name.text, "F%d", code - KEY_F0);
    for (size_t i = 0; i < RK_COUNT(names); i++)
        if (names[i].code == code)
            name = names[i].name;
    return name;
}

static size_t start_of_character_before(const char *text, const char *end)
{
    const char *last = text;
    for (const char *next = text; next < end; rk_utf8_next(&next))
        last = next;
    return (size_t)(last - text);
}

bool line_edit(rk_text *line, const event *input, size_t longest)
{
    if (input->kind == EVENT_CHARACTER) {
        bool is_text = input->code == '\n' || !rk_is_control((uint32_t)input->code);
        if (line->length + RK_UTF8_MAX <= longest && is_text)
            rk_text_add_character(line, (uint32_t)input->code);
        return true;
    }
    if (input->kind != EVENT_KEY || (input->code != KEY_BACKSPACE && input->code != KEY_ERASE_LINE))
        return false;
    const char *text = rk_text_get(line);
    rk_text_cut(line, input->code == KEY_BACKSPACE
                          ? start_of_character_before(text, text + line->length)
                          : 0);
    return true;
}

/* The bytes that would be behind the caret after a key that moves it, or SIZE_MAX. */
static size_t move_caret(const rk_text *line, size_t after, int key)
{
    const char *text = rk_text_get(line);
    const char *caret = text + line->length - after;
    if (key == KEY_HOME || key == KEY_END)
        return key == KEY_HOME ? line->length : 0;
    if (key == KEY_LEFT)
        return line->length - start_of_character_before(text, caret);
    if (key != KEY_RIGHT && key != KEY_DC)
        return SIZE_MAX;
    if (*caret)
        rk_utf8_next(&caret);
    return strlen(caret);
}

bool line_edit_within(rk_text *line, size_t *after, const event *input, size_t longest)
{
    size_t moved = input->kind == EVENT_KEY ? move_caret(line, *after, input->code) : SIZE_MAX;
    if (moved != SIZE_MAX && input->code != KEY_DC) {
        *after = moved;
        return true;
    }
    size_t kept = moved == SIZE_MAX ? *after : moved;
    char *tail = strdup(rk_text_get(line) + line->length - kept);
    if (!tail)
        return false;
    rk_text_cut(line, line->length - *after);
    bool edited = moved != SIZE_MAX || line_edit(line, input, longest > kept ? longest - kept : 0);
    rk_text_add(line, tail);
    *after = line->failed ? 0 : kept;
    free(tail);
    return edited;
}

bool digits_begin_moves(const rk_view *view)
{
    return (view->can_move || view->can_point) && isdigit((unsigned char)*view->squares[0].title);
}

bool arrows_step(const board_controller *board)
{
    const rk_view *view = board->view;
    return !board->focused && board->option_count == 0 && view->card.kind != RK_CARD_LESSON &&
           (view->tree || view->engine.on || view->card.kind == RK_CARD_REVIEW ||
            view->result != RK_ONGOING);
}

bool lines_have_keys(const rk_view *view)
{
    return view->engine.on && view->card.kind == RK_CARD_NONE && !digits_begin_moves(view);
}

bool enter_shows_line(const board_controller *board)
{
    return board->view->engine.on && board->view->card.kind == RK_CARD_NONE && arrows_step(board);
}

const rk_view_line *chosen_line(const rk_view *view, int index)
{
    const rk_view_engine *engine = &view->engine;
    if (engine->line_count == 0)
        return NULL;
    return &engine->lines[index < (int)engine->line_count ? index : 0];
}
