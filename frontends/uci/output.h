/* What the engine says. Each call is one write of whole lines, so any thread may make it. */
#ifndef UCI_OUTPUT_H
#define UCI_OUTPUT_H

#include <rookery/frontend.h>
#include <rookery/support/text.h>

void output_line(const char *line);

/* Frees the text. */
void output_lines(rk_text *lines);

void output_problem(const rk_problem *problem);
void output_analysis(const rk_analysis *analysis);

/* Of a game that is over. */
void output_final_score(int32_t score);

void output_perft(const rk_perft_line *lines, uint32_t line_count);

/* Either may be empty. */
void output_best_move(const char *best, const char *reply);

#endif
