#include "output.h"

#include <rookery/support/words.h>

#include <inttypes.h>
#include <stdio.h>

void output_lines(rk_text *lines)
{
    if (!lines->failed)
        fputs(rk_text_get(lines), stdout);
    fflush(stdout);
    rk_text_free(lines);
}

void output_line(const char *line)
{
    printf("%s\n", line);
    fflush(stdout);
}

void output_problem(const rk_problem *problem)
{
    rk_text reason = {0};
    rk_say_problem(&reason, problem);
    rk_text out = {0};
    rk_text_add(&out, "info string ");
    rk_text_add_harmless(&out, rk_text_get(&reason));
    rk_text_add(&out, "\n");
    output_lines(&out);
    rk_text_free(&reason);
}

static void add_info(rk_text *out, const rk_analysis *analysis, uint32_t index)
{
    const rk_analysis_line *line = &analysis->lines[index];
    int32_t mate = rk_moves_to_win(line->score);
    uint32_t furthest =
        analysis->furthest_ply > analysis->depth ? analysis->furthest_ply : analysis->depth;
    uint64_t speed = analysis->nodes * 1000 / (analysis->milliseconds ? analysis->milliseconds : 1);
    rk_text_printf(out, "info depth %u seldepth %u multipv %u score %s %d", analysis->depth,
                   furthest, index + 1, mate ? "mate" : "cp", mate ? mate : line->score);
    rk_text_printf(out, " nodes %" PRIu64 " nps %" PRIu64 " time %u pv %s\n", analysis->nodes,
                   speed, analysis->milliseconds, line->pv);
}

void output_analysis(const rk_analysis *analysis)
{
    rk_text out = {0};
    for (uint32_t i = 0; i < analysis->line_count; i++)
        add_info(&out, analysis, i);
    output_lines(&out);
}

/* The protocol has no word for a game that the side to move has already won. */
void output_final_score(int32_t score)
{
    printf("info depth 0 score %s %d\n", score < 0 ? "mate" : "cp", score < 0 ? 0 : score);
    fflush(stdout);
}

void output_perft(const rk_perft_line *lines, uint32_t line_count)
{
    rk_text out = {0};
    uint64_t total = 0;
    for (uint32_t i = 0; i < line_count; i++) {
        rk_text_printf(&out, "%s: %" PRIu64 "\n", lines[i].uci, lines[i].sequences);
        total += lines[i].sequences;
    }
    rk_text_printf(&out, "\nNodes searched: %" PRIu64 "\n", total);
    output_lines(&out);
}

void output_best_move(const char *best, const char *reply)
{
    printf("bestmove %s%s%s\n", *best ? best : "0000", *reply ? " ponder " : "", reply);
    fflush(stdout);
}
