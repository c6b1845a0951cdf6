/* The one line on which a long command shows how far it is. Only a terminal gets it, and a report
 * takes its place. */
#ifndef HOST_BASE_PROGRESS_LINE_H
#define HOST_BASE_PROGRESS_LINE_H

#include <rookery/support/text.h>

/* A pass through games shows it after every so many, which take some 50 ms. */
enum { PROGRESS_LINE_GAMES = 500 };

/* Shows a bar that is `share` full, and the words, which it frees. */
void progress_line_show(double share, rk_text *words);
void progress_line_clear(void);

#endif
