#include "commands/command.h"
#include "view/json.h"
#include "view/view.h"

#include <rookery/support/diagram.h>
#include <rookery/support/words.h>

static void describe(rk_text *out, const rk_view *view)
{
    rk_diagram(out, view, view->bottom);
    rk_text_add(out, "\n");
    for (uint32_t i = 0; i < view->move_count; i++) {
        const rk_view_move *move = &view->moves[i];
        if (move->side == RK_WHITE || i == 0)
            rk_text_printf(out, "%u%s ", move->number, move->side == RK_WHITE ? "." : "...");
        rk_text_printf(out, "%s%s", move->san, i + 1 < view->move_count ? " " : "\n");
    }
    rk_text_printf(out, "%s\n%s\n", view->fen, view->status);
}

static bool print_session(app *owner, rk_session *session, rk_problem *problem)
{
    const rk_view *view = view_of_session(session, RK_LATEST_PLY, problem->voice);
    if (!view)
        return rk_out_of_memory(problem);
    rk_text out = {0};
    if (owner->host.json)
        state_write_json(&out, view);
    else
        describe(&out, view);
    view_free(view);
    return command_print(&out, problem);
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    rk_session *session = command_session(owner, given->words, given->word_count, problem);
    return session && print_session(owner, session, problem);
}

const command show_command = {
    "show",
    "[MOVE…]",
    RK_N("show the position after those moves"),
    .run = run,
};
