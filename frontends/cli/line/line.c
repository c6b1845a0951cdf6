#include "line.h"

#include "question.h"
#include "turn.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Sleeps until the host has something to do or, if `wants_input`, until there is more to read. */
static bool await_event(line_game *game, line_input *input, bool wants_input, int patience,
                        rk_problem *problem)
{
    enum { HOST, INPUT, SIGNAL };
    rk_host *host = game->table.host;
    struct pollfd sources[] = {
        [HOST] = {.fd = host->event_descriptor(host), .events = POLLIN},
        [INPUT] = {.fd = wants_input ? input->descriptor : -1, .events = POLLIN},
        [SIGNAL] = {.fd = game->interruption.descriptor, .events = POLLIN},
    };
    if (poll(sources, RK_COUNT(sources), patience) < 0 && errno != EINTR)
        return RK_FAIL(problem, "system_error", "Waiting for input failed: {1}.", strerror(errno));
    if (sources[HOST].revents)
        host->dispatch(host);
    if (sources[INPUT].revents)
        input_read(input);
    if (sources[SIGNAL].revents)
        game->quit = true;
    return true;
}

/* A script's lines wait for the computer and the tutor, so that it gets the same answers on any
 * machine. A person's moves wait too, but their words act at once. Only a script's moves wait
 * for somebody at another board. */
static bool converse(line_game *game, bool interactive, rk_problem *problem)
{
    line_input input = {.descriptor = STDIN_FILENO};
    turn_wait turn = {0};
    while (!game->quit) {
        interruption_defer(&game->interruption, game->table.view->warning[0] != '\0');
        narrate_changes(&game->narrator);
        question_follow_prompt(game);
        if (game->narrator.out_of_memory)
            return rk_out_of_memory(problem);
        if (ferror(stdout))
            return RK_FAIL(problem, "system_error", "Standard output cannot be written to.");

        const input_line *line = input_peek(&input);
        bool busy = narrator_is_waiting(&game->narrator);
        bool early = turn_is_awaited(&turn, game->table.view) && !interactive && line &&
                     line->length > 0 && !is_word(game, line);
        int patience = narrator_patience(&game->narrator);
        if (line && !early && (!busy || (interactive && is_word(game, line)))) {
            if (!question_answer(game, line))
                obey(game, line);
            input_skip(&input);
        } else if (input.ended && !busy && !early) {
            break;
        } else if (!await_event(game, &input, !line && !input.ended,
                                early ? turn_patience(&turn, patience) : patience, problem)) {
            return false;
        }
    }
    return true;
}

bool line_run(rk_host *host, rk_problem *problem)
{
    bool interactive = !host->json && isatty(STDIN_FILENO);
    line_game game = {.narrator = {.table = &game.table, .interactive = interactive},
                      .interruption.descriptor = -1};
    if (!table_open(&game.table, host, interactive ? RK_SESSION_PACED : 0, problem))
        return false;

    if (interactive)
        puts(RK_TR(game.table.voice, "Type a move, or help."));
    narrate_new_game(&game.narrator);
    question_ask(&game);
    bool done = converse(&game, interactive, problem);
    rk_text_free(&game.unconfirmed);
    narrator_free(&game.narrator);
    table_close(&game.table);
    host->finish_saving(host);
    interruption_defer(&game.interruption, false);
    return done;
}
