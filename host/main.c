#include "base/report.h"
#include "commands/command_line.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_FEN_LINE = 1024 };

/* A byte at a time, so that the lines after it are left for line mode. */
static void read_first_line(char *line, size_t size)
{
    size_t length = 0;
    while (length + 1 < size && read(STDIN_FILENO, &line[length], 1) == 1 && line[length] != '\n')
        length++;
    line[length] = '\0';
}

static bool print_about(const command_line *line, rk_problem *problem)
{
    rk_text out = {0};
    if (line->help)
        command_line_help(&out, line->arguments.command, problem->voice);
    else
        rk_text_add(&out, "rookery " ROOKERY_VERSION);
    return command_print(&out, problem);
}

static bool run(app *self, const command_line *line, rk_problem *problem)
{
    if (line->help || line->version) {
        /* Only for its language: help is wanted most when the settings are wrong. */
        app_configure(self, line->settings_path, problem);
        return print_about(line, problem);
    }
    if (!app_configure(self, line->settings_path, problem))
        return false;

    char fen[LONGEST_FEN_LINE];
    if (self->launch.fen && strcmp(self->launch.fen, "-") == 0) {
        read_first_line(fen, sizeof fen);
        self->launch.fen = fen;
    }
    const command *chosen = line->arguments.command;
    bool done =
        chosen ? chosen->run(self, &line->arguments, problem) : app_run_frontend(self, problem);
    self->launch.fen = NULL;
    return done;
}

int main(int argc, char **argv)
{
    /* A file-size limit is then a write that fails and is reported. */
    signal(SIGXFSZ, SIG_IGN);

    app self;
    command_line line;
    rk_problem problem = {0};
    bool done = app_open(&self, &problem) &&
                command_line_read(&line, &self, argc, (const char **)argv, &problem) &&
                run(&self, &line, &problem);
    if (!done && problem.code[0])
        report_problem(&problem, self.host.json);
    if (done && (fflush(stdout) != 0 || ferror(stdout))) {
        done = RK_FAIL(&problem, "not_written", "Cannot write the output: {1}.", strerror(errno));
        report_problem(&problem, false);
    }
    if (!app_close(&self) && done)
        return EXIT_REFUSED;
    return done ? EXIT_SUCCESS : problem_exit_status(&problem);
}
