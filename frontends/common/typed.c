#include "common/typed.h"

#include <rookery/support/typed.h>

#include <string.h>
#include <strings.h>

/* An answer goes only by its name, since its title may well read as a move or as a number. */
static bool names_button(const char *line, const rk_button *button)
{
    return rk_same_keys(line, button->name) ||
           (button->role != RK_BUTTON_ANSWER && rk_same_keys(line, button->title));
}

const rk_button *button_for_line(const rk_view *view, const char *line)
{
    for (uint32_t i = 0; i < view->card.button_count; i++) {
        const rk_button *button = &view->card.buttons[i];
        if (*line ? names_button(line, button) : button->role == RK_BUTTON_MAIN)
            return button;
    }
    return NULL;
}

const rk_action *action_for_line(const rk_view *view, const char *line)
{
    const rk_action *titled = NULL;
    for (uint32_t i = view->menu_count; i-- > 0 && *line;) {
        const rk_action *action = &view->menu[i];
        if (rk_same_keys(line, action->name))
            return action;
        if (rk_same_keys(line, action->title) || rk_same_keys(line, action->label))
            titled = action;
    }
    return titled;
}

sample_move sample_move_of(const rk_view *view)
{
    for (uint32_t i = 0; i < view->legal_count; i++)
        if (view->legal[i].from != view->legal[i].to)
            return (sample_move){view->legal[i].written, view->legal[i].uci};
    if (view->move_count == 0)
        return (sample_move){"Nf3", "g1f3"};
    const rk_view_move *last = &view->moves[view->move_count - 1];
    return (sample_move){last->written, last->uci};
}

static bool is_lone_fen_tag(const char *text)
{
    static const char blanks[] = " \t\r\n";
    text += strspn(text, blanks);
    const char *end = strchr(text, ']');
    return strncasecmp(text, "[FEN", strlen("[FEN")) == 0 && end &&
           end[1 + strspn(end + 1, blanks)] == '\0';
}

/* Outside its tags and comments, a game of PGN has no more slashes than those of "1/2-1/2". */
bool pasted_text_is_fen(const char *text)
{
    enum { SLASHES_OF_A_DRAW = 2 };
    int slashes = 0;
    for (const char *at = text; *at && !strchr("[{;", *at); at++)
        slashes += *at == '/' && slashes <= SLASHES_OF_A_DRAW;
    return slashes > SLASHES_OF_A_DRAW || is_lone_fen_tag(text);
}
