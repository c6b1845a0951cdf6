/* Signals such as Ctrl-C end line mode at once, unless that would lose something unsaved. */
#ifndef LINE_INTERRUPTION_H
#define LINE_INTERRUPTION_H

#include <signal.h>
#include <stdbool.h>

typedef struct deferred_signals {
    int descriptor; /* readable once one has come; -1 while they are not deferred */
    sigset_t usual_mask;
} deferred_signals;

/* A signal that came while they were deferred takes effect as soon as they no longer are. */
void interruption_defer(deferred_signals *self, bool deferred);

#endif
