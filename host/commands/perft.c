#include "commands/command.h"
#include "json_values.h"

#include <rookery/support/words.h>

enum { DEEPEST = 20 };

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    int64_t depth = 0;
    if (given->word_count == 0)
        return RK_FAIL(problem, "bad_usage", "perft needs a depth, as in \"rookery perft 5\".");
    if (!command_integer("DEPTH", given->words[0], 0, DEEPEST, &depth, problem))
        return false;
    rk_session *session = command_session(owner, given->words + 1, given->word_count - 1, problem);
    const rk_search *search =
        session ? app_search(owner, session_board(session)->rules, problem) : NULL;
    if (!search)
        return false;

    int64_t nodes = (int64_t)search->perft(search, session_board(session)->rules,
                                           &session_board(session)->position, (uint32_t)depth);
    rk_text out = {0};
    if (owner->host.json)
        json_write(&out, OBJECT_OF({"nodes", json_integer(nodes)}));
    else
        rk_text_add(&out, rk_number(nodes).text);
    return command_print(&out, problem);
}

const command perft_command = {
    "perft",    "DEPTH [MOVE…]",    RK_N("count the move sequences of that length"),
    .run = run, .start = START_ANY,
};
