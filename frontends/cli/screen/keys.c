#include "keys.h"

#include <rookery/support/utf8.h>

#include <ctype.h>
#include <curses.h>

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

static size_t start_of_last_character(const char *text)
{
    const char *last = text;
    for (const char *next = text; *next; rk_utf8_next(&next))
        last = next;
    return (size_t)(last - text);
}

bool line_edit(rk_text *line, const event *input, size_t longest)
{
    if (input->kind == EVENT_CHARACTER) {
        if (line->length + RK_UTF8_MAX <= longest && !rk_is_control((uint32_t)input->code))
            rk_text_add_character(line, (uint32_t)input->code);
        return true;
    }
    if (input->kind != EVENT_KEY || (input->code != KEY_BACKSPACE && input->code != KEY_ERASE_LINE))
        return false;
    rk_text_cut(line,
                input->code == KEY_BACKSPACE ? start_of_last_character(rk_text_get(line)) : 0);
    return true;
}
