#include "base/columns.h"
#include "commands/command.h"
#include "export/files.h"
#include "modes/answers.h"
#include "modes/puzzles/harvest.h"
#include "modes/verdicts.h"
#include "view/view.h"

#include <rookery/support/titles.h>
#include <rookery/support/words.h>

#include <stdio.h>
#include <unistd.h>

enum { OPTION_ANNOTATE, OPTION_HTML };
enum { GRAPH_ROWS = 5, GRAPH_WIDTH = 72, WIDEST_BAR = 3, EIGHTHS = 8 };

static void show_progress(void *context, tutor_job *review)
{
    (void)context;
    rk_text line = {0};
    if (!review->done)
        RK_SAY(&line, review->voice, "Reviewing: {1} of {2}", rk_number(review->judged).text,
               rk_number(review->to_judge).text);
    fprintf(stderr, "\r%s\033[K", rk_text_get(&line));
    rk_text_free(&line);
}

static void add_moves(rk_text *out, const tutor_job *review)
{
    columns rows = {0};
    for (reviewed_move move = {0}; review_next(review, &move);) {
        rk_text name = {0};
        rk_text why = {0};
        say_reviewed_move(&name, &move);
        if (is_fault(move.judgement->verdict))
            say_why(&why, &move, review->voice);
        COLUMNS_ROW(&rows, rk_text_get(&name),
                    verdict_title(move.judgement->verdict, review->voice),
                    why.length > 0 ? rk_text_get(&why) : NULL);
        out->failed |= name.failed || why.failed;
        rk_text_free(&name);
        rk_text_free(&why);
    }
    columns_finish(&rows, out);
}

/* In eighths of a row. A long game shares each column among several moves, and shows the last. */
static uint32_t measure_bars(const tutor_job *review, int heights[GRAPH_WIDTH])
{
    uint32_t plies = review->judged;
    uint32_t bar = GRAPH_WIDTH / plies < WIDEST_BAR ? GRAPH_WIDTH / plies : WIDEST_BAR;
    uint32_t width = bar > 0 ? bar * plies : GRAPH_WIDTH;
    uint32_t column = 0;
    for (reviewed_move move = {0}; review_next(review, &move);)
        while (column < move.ply * width / plies)
            heights[column++] = (int)(whites_chances(&move) * GRAPH_ROWS * EIGHTHS + 0.5);
    return column;
}

static void add_graph(rk_text *out, const tutor_job *review)
{
    static const char *const blocks[EIGHTHS + 1] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const labels[GRAPH_ROWS] = {"  0% ┤", "     │", " 50% ┤", "     │",
                                                   "100% ┤"};
    int heights[GRAPH_WIDTH];
    uint32_t width = measure_bars(review, heights);
    rk_text_add(out, "\n");
    RK_SAY_LINE(out, review->voice, "{1}'s chances, move by move:",
                rk_side_title(review->game.rules, RK_WHITE, review->voice));
    for (int row = GRAPH_ROWS - 1; row >= 0; row--) {
        rk_text_add(out, labels[row]);
        for (uint32_t column = 0; column < width; column++) {
            int filled = heights[column] - row * EIGHTHS;
            rk_text_add(out, blocks[filled < 0 ? 0 : filled > EIGHTHS ? EIGHTHS : filled]);
        }
        rk_text_add(out, "\n");
    }
}

static void describe(rk_text *out, const tutor_job *review, bool with_graph)
{
    if (review->judged == 0) {
        RK_SAY(out, review->voice,
               "There is no move to review. Give some moves, --pgn FILE or --resume ID.");
        return;
    }
    add_moves(out, review);
    if (with_graph)
        add_graph(out, review);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        rk_text_add(out, "\n");
        say_summary(out, review, side, review->voice);
    }
}

static void write_page(rk_text *out, rk_session *session, const tutor_job *review)
{
    const rk_view *view = view_of_session(session, RK_LATEST_PLY, review->voice);
    out->failed |= !view;
    if (view)
        export_page(out, session, view, review, command_bottom(session->app), review->voice);
    view_free(view);
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    const char *annotating = given->values[OPTION_ANNOTATE] ? "--annotate" : NULL;
    const char *as_page = given->values[OPTION_HTML] ? "--html" : NULL;
    const char *as_json = owner->host.json ? "--json" : NULL;
    if (!command_either(annotating, as_page, problem) ||
        !command_either(annotating ? annotating : as_page, as_json, problem))
        return false;
    rk_session *session = command_session(owner, given->words, given->word_count, problem);
    if (!session)
        return false;
    bool watched = isatty(STDERR_FILENO) && !owner->host.plain;
    tutor_job *review = tutor_job_await(
        review_and_harvest(session, watched ? show_progress : NULL, NULL, problem), problem);
    if (!review)
        return false;
    rk_text out = {0};
    if (annotating)
        review_write_pgn(&out, session, review);
    else if (as_page)
        write_page(&out, session, review);
    else if (as_json)
        answer_write_json(&out, review);
    else
        describe(&out, review, !owner->host.plain);
    tutor_job_release(review);
    return command_print(&out, problem);
}

const command review_command = {
    "review",
    "[MOVE…]",
    RK_N("judge each move of a game, and say what was better"),
    {[OPTION_ANNOTATE] = {"--annotate", NULL, RK_N("print the game as PGN with the findings")},
     [OPTION_HTML] = {"--html", NULL, RK_N("print the game and its review as one web page")}},
    .run = run,
    .start = START_ANY,
};
