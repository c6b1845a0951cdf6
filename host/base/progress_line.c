#include "base/progress_line.h"

#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

enum { BAR_CELLS = 20 };

static atomic_bool shown;

void progress_line_show(double share, rk_text *words)
{
    rk_text bar = {0};
    for (int cell = 1; cell <= BAR_CELLS; cell++)
        rk_text_add(&bar, cell <= share * BAR_CELLS ? "█" : "░");
    shown = isatty(STDERR_FILENO);
    if (shown)
        fprintf(stderr, CLEAR_LINE "%s %s", rk_text_get(&bar), rk_text_get(words));
    rk_text_free(&bar);
    rk_text_free(words);
}

void progress_line_clear(void)
{
    if (atomic_exchange(&shown, false))
        fputs(CLEAR_LINE, stderr);
}
