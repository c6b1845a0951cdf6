/* Another program, spoken to in lines through its standard input and output. Main thread only. */
#ifndef HOST_SEATS_PROCESS_H
#define HOST_SEATS_PROCESS_H

#include "base/events.h"

#include <sys/types.h>

/* Gets a line without its end, or NULL once the program has gone. It may stop the process, and
 * start it again, but not free it. */
typedef void line_handler(void *context, char *line);

/* Starts zeroed, and must not move or be freed while it runs. */
typedef struct process {
    pid_t id; /* 0 unless it runs */
    events *loop;
    event_source channel;
    line_handler *handler;
    void *context;
    char line[32768]; /* longer ones are cut; a list of variants may be long */
    size_t length;
} process;

/* Whether there is such a program to run. One with no slash is looked for on the PATH. */
bool process_check(const char *program, rk_problem *problem);

/* `command` ends with NULL. No shell takes part. The program dies with this one, however that ends,
 * and its standard error is dropped where that is a terminal, which may be showing a board. */
bool process_start(process *self, char *const *command, events *loop, line_handler *handler,
                   void *context, rk_problem *problem);

/* Never waits: what a program is too stuck to take is dropped. */
void process_send(const process *self, const char *text);

/* Gives it so long to end by itself, then kills it and its children. It need not be running. */
void process_stop(process *self, int milliseconds);

#endif
