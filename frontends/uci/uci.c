/* The Universal Chess Interface, on standard input and output. */
#include "go.h"
#include "options.h"
#include "output.h"
#include "position.h"
#include "tokens.h"

#include <rookery/frontend.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

/* Several times what the longest game needs. */
enum { LONGEST_LINE = 1 << 20, CHUNK_SIZE = 4096 };

static void introduce(uci_state *self)
{
    rk_text out = {0};
    rk_text_printf(&out, "id name Rookery %s\nid author the Rookery authors\n",
                   self->host->version);
    options_list(self->host, &out);
    rk_text_add(&out, "uciok\n");
    output_lines(&out);
}

/* Is false if the word is no command. */
static bool obey(uci_state *self, const char *command, char *words)
{
    rk_problem problem = {.voice = self->voice};
    bool done = true;
    if (strcmp(command, "uci") == 0)
        introduce(self);
    else if (strcmp(command, "isready") == 0)
        output_line("readyok");
    else if (strcmp(command, "setoption") == 0)
        done = options_set(self, words, &problem);
    else if (strcmp(command, "ucinewgame") == 0)
        rk_jobs(self->host)->clear_engine(self->engine);
    else if (strcmp(command, "position") == 0)
        done = position_set(self, words, &problem);
    else if (strcmp(command, "go") == 0)
        go_start(self, words);
    else if (strcmp(command, "stop") == 0)
        go_stop(self);
    else if (strcmp(command, "ponderhit") == 0)
        go_ponder_hit(self);
    else if (strcmp(command, "quit") == 0)
        self->quitting = true;
    else
        return false;
    if (!done)
        output_problem(&problem);
    return true;
}

/* As the protocol asks, unknown words before a command are skipped. */
static void end_line(uci_state *self, rk_text *line)
{
    if (line->failed || line->length > LONGEST_LINE) {
        rk_problem problem = {.voice = self->voice};
        RK_FAIL(&problem, "too_large", "That line is too long, and was ignored.");
        if (line->failed || strstr(rk_text_get(line), "position"))
            self->refusal = problem;
        output_problem(&problem);
    } else if (line->length > 0) {
        char *words = line->bytes;
        tokens_tidy(words);
        const char *word = tokens_next(&words);
        while (word && !obey(self, word, words))
            word = tokens_next(&words);
    }
    rk_text_free(line);
}

static void read_input(uci_state *self, rk_text *line)
{
    char chunk[CHUNK_SIZE];
    ssize_t count = read(STDIN_FILENO, chunk, sizeof chunk);
    if (count < 0 && (errno == EINTR || errno == EAGAIN))
        return;
    if (count <= 0) {
        end_line(self, line);
        self->quitting = true;
        return;
    }
    for (size_t at = 0; at < (size_t)count && !self->quitting;) {
        const char *end = memchr(chunk + at, '\n', (size_t)count - at);
        size_t length = (end ? (size_t)(end - chunk) : (size_t)count) - at;
        if (line->length <= LONGEST_LINE)
            rk_text_add_bytes(line, chunk + at, length);
        if (end)
            end_line(self, line);
        at += length + 1;
    }
}

static bool converse(uci_state *self, rk_problem *problem)
{
    rk_text line = {0};
    struct pollfd sources[] = {{.fd = self->host->event_descriptor(self->host), .events = POLLIN},
                               {.fd = STDIN_FILENO, .events = POLLIN}};
    bool sound = true;
    while (sound && !self->quitting) {
        if (poll(sources, RK_COUNT(sources), -1) < 0) {
            sound = errno == EINTR || RK_FAIL(problem, "system_error",
                                              "Cannot wait for input: {1}.", strerror(errno));
            continue;
        }
        if (sources[0].revents)
            self->host->dispatch(self->host);
        if (sources[1].revents)
            read_input(self, &line);
    }
    rk_text_free(&line);
    return sound;
}

static bool run(const rk_frontend *frontend, rk_host *host, rk_problem *problem)
{
    (void)frontend;
    uci_state self = {.host = host, .voice = rk_voice_of(problem)};
    uci_options options = options_default(host);
    bool done = position_adopt_options(&self, &options, problem) && converse(&self, problem);
    go_stop(&self);
    rk_jobs(host)->free_engine(self.engine);
    host->close_session(self.session);
    return done;
}

static const rk_frontend uci = {
    .component = {.size = sizeof uci,
                  .kind = RK_KIND_FRONTEND,
                  .name = "uci",
                  .title = RK_N("UCI engine"),
                  .domain = RK_DOMAIN},
    .run = run,
};

static const rk_component *const components[] = {&uci.component, NULL};

RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, NULL};
