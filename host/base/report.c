#include "base/report.h"

#include "base/progress_line.h"

#include <rookery/support/words.h>

#include <stdio.h>

static const char *title_of(const rk_problem *problem)
{
    static const struct {
        const char *code, *title;
    } titles[] = {
        {"ambiguous", RK_N("Ambiguous move")},
        {"bad_config", RK_N("Wrong setting")},
        {"bad_engine", RK_N("Unusable engine")},
        {"bad_fen", RK_N("Invalid position")},
        {"bad_lesson", RK_N("Invalid lesson")},
        {"bad_network", RK_N("Unusable network")},
        {"bad_pgn", RK_N("Invalid PGN")},
        {"bad_plugin", RK_N("Unusable plugin")},
        {"bad_puzzle", RK_N("Invalid puzzle")},
        {"bad_request", RK_N("Invalid request")},
        {"bad_store", RK_N("Unusable store")},
        {"bad_terminal", RK_N("Unusable terminal")},
        {"bad_usage", RK_N("Wrong usage")},
        {"broken_promise", RK_N("Broken promise")},
        {"busy", RK_N("Server busy")},
        {"earlier_position", RK_N("An earlier position")},
        {"forbidden", RK_N("Not allowed")},
        {"game_over", RK_N("The game is over")},
        {"method_not_allowed", RK_N("Wrong method")},
        {"no_display", RK_N("No display")},
        {"no_node", RK_N("No such move")},
        {"nothing_to_do", RK_N("Nothing to do here")},
        {"played_move", RK_N("A move of the game")},
        {"no_offer", RK_N("Nothing is offered")},
        {"no_task", RK_N("No move is asked for")},
        {"not_found", RK_N("Not found")},
        {"not_started", RK_N("The game has not begun")},
        {"not_written", RK_N("Not written")},
        {"not_your_turn", RK_N("Not your turn")},
        {"nothing_to_redo", RK_N("Nothing to redo")},
        {"nothing_to_undo", RK_N("Nothing to undo")},
        {"out_of_memory", RK_N("Out of memory")},
        {"over_limit", RK_N("Over the limit")},
        {"no_server", RK_N("No server is running")},
        {"script_error", RK_N("Script error")},
        {"stale_revision", RK_N("The game has changed")},
        {"store_unavailable", RK_N("Store unavailable")},
        {"system_error", RK_N("System error")},
        {"too_large", RK_N("Too large")},
        {"unauthorized", RK_N("Token needed")},
        {"unreadable", RK_N("Unreadable move")},
    };
    for (size_t i = 0; i < RK_COUNT(titles); i++)
        if (rk_problem_is(problem, titles[i].code))
            return RK_TR(problem->voice, titles[i].title);
    /* Each game has codes of its own for the moves that it refuses. */
    return RK_TR(problem->voice, "Illegal move");
}

json_t *problem_json(const rk_problem *problem)
{
    json_t *json =
        OBJECT_OF({"code", json_text(problem->code)}, {"title", json_text(title_of(problem))},
                  {"detail", json_text(problem->detail)});
    return problem->rule[0] ? json_with_member(json, "rule", json_text(problem->rule)) : json;
}

bool problem_pass_on(rk_problem *problem, const rk_problem *cause)
{
    if (problem)
        *problem = *cause;
    return false;
}

bool problem_locate(rk_problem *problem, const char *origin)
{
    if (problem && origin)
        rk_fail(problem, problem->code, problem->rule, NULL,
                RK_MESSAGE("{1}: {2}", origin, problem->detail));
    return false;
}

bool problem_locate_line(rk_problem *problem, const char *file, uint64_t line)
{
    rk_text origin = {0};
    rk_text_printf(&origin, "%s:%s", file, rk_number((int64_t)line).text);
    problem_locate(problem, rk_text_get(&origin));
    rk_text_free(&origin);
    return false;
}

int problem_exit_status(const rk_problem *problem)
{
    bool usage = rk_problem_is(problem, "bad_usage") || rk_problem_is(problem, "bad_config") ||
                 rk_problem_is(problem, "bad_plugin");
    return usage ? EXIT_USAGE : EXIT_REFUSED;
}

void report_message(const char *message)
{
    rk_text line = {0};
    rk_text_add_harmless(&line, message);
    progress_line_clear();
    fflush(stdout);
    fprintf(stderr, "rookery: %s\n", rk_text_get(&line));
    rk_text_free(&line);
}

void report_problem(const rk_problem *problem, bool as_json)
{
    rk_text text = {0};
    if (as_json) {
        progress_line_clear();
        json_write(&text, problem_json(problem));
        puts(rk_text_get(&text));
    } else {
        rk_say_problem(&text, problem);
        report_message(rk_text_get(&text));
    }
    rk_text_free(&text);
}
