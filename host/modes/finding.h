/* A review's judgement of a move, as the line of text that the record keeps with it:
 *
 *     2.0.0|en|blunder 25 -310 186 344 g7g6|53 |39 53 2 |Nf6 allows mate.|46 ||g6 parries it.
 *
 * After the release and the language come the verdict, both scores, the chances and the cost in
 * thousandths, and the better move. The fault and the remedy each have squares, arrows and words.
 */
#ifndef HOST_MODES_FINDING_H
#define HOST_MODES_FINDING_H

#include "modes/tutor_job.h"
#include "saving/saver.h"

/* To what a finding holds, so that a stored review is the same as a fresh one. */
void finding_round(rk_judgement *judgement);

/* Is false, and leaves the judgement alone, unless this release wrote it in that language. The text
 * may come from any file. */
bool finding_read(const char *text, const rk_rules *rules, const rk_position *before,
                  const rk_voice *voice, rk_judgement *judgement);

/* Only the cost, whichever release wrote it in whatever language. */
bool finding_read_cost(const char *text, double *cost);

/* Gives the record a review's findings, and saves those that are new. They can be found again, so
 * nobody is told of a failure. The saver's listener may be called, and may release the review. */
void findings_keep(saver *file, const tutor_job *review);

#endif
