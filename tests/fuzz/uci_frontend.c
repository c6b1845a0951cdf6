#include "uci.h"

#include "api/api.h"

#include <rookery/frontend.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_NODES = 20, MOST_THREADS = 2, HASH_BYTES = 1 << 16 };

static const rk_jobs_extension *real_jobs;

static rk_job *analyse_briefly(rk_session *session, const rk_analysis_request *request,
                               rk_analysis_listener *listener, void *context, rk_problem *problem)
{
    rk_analysis_request brief = *request;
    brief.depth = 1;
    brief.nodes = MOST_NODES;
    brief.threads = brief.threads > MOST_THREADS ? MOST_THREADS : brief.threads;
    return real_jobs->analyse(session, &brief, listener, context, problem);
}

static rk_job *count_briefly(rk_session *session, uint32_t depth, rk_perft_listener *listener,
                             void *context, rk_problem *problem)
{
    REQUIRE(depth >= 1 && depth <= RK_MAX_DEPTH, "The depth is out of range.");
    return real_jobs->perft(session, 1, listener, context, problem);
}

static rk_engine *new_small_engine(rk_session *session, size_t hash_bytes, const char *network,
                                   rk_problem *problem)
{
    REQUIRE(hash_bytes >= 1 << 20 && hash_bytes <= (size_t)1 << 36, "The size is out of range.");
    return real_jobs->new_engine(session, HASH_BYTES, *network ? "auto" : network, problem);
}

static const void *with_brief_jobs(rk_host *host, const char *name)
{
    static rk_jobs_extension brief;
    if (strcmp(name, RK_JOBS_EXTENSION) != 0)
        return host_api.extension(host, name);
    if (!real_jobs) {
        real_jobs = host_api.extension(host, name);
        brief = *real_jobs;
        brief.analyse = analyse_briefly;
        brief.perft = count_briefly;
        brief.new_engine = new_small_engine;
    }
    return &brief;
}

static void feed_standard_input(const fuzz_input *input)
{
    int file = memfd_create("commands", MFD_CLOEXEC);
    bool fed = pwrite(file, input->bytes, input->size, 0) == (ssize_t)input->size &&
               dup2(file, STDIN_FILENO) == STDIN_FILENO;
    REQUIRE(fed, "Standard input cannot be replaced.");
    close(file);
}

/* Nothing that was sent may come back as a line of its own. */
static void require_protocol(const char *answers)
{
    static const char *const starts[] = {"id ",   "option name ", "uciok",           "readyok",
                                         "info ", "bestmove ",    "Nodes searched: "};
    require_harmless(answers, "\n");
    for (char *line; (line = take_line(&answers)); free(line)) {
        bool known = !*line || strcmp(line + strspn(line, "abcdefgh12345678nqr"), ": 1") == 0;
        for (size_t i = 0; i < RK_COUNT(starts); i++)
            known |= strncmp(line, starts[i], strlen(starts[i])) == 0;
        REQUIRE(known, line);
    }
}

void fuzz_frontend(const fuzz_input *input)
{
    rk_host *host = &input->owner->host;
    host->extension = with_brief_jobs;
    const rk_frontend *uci = loader_find(&input->owner->plugins, RK_KIND_FRONTEND, "uci");
    REQUIRE(uci, "The front end is not built.");

    feed_standard_input(input);
    char *answers = NULL;
    size_t length = 0;
    FILE *terminal = stdout;
    stdout = open_memstream(&answers, &length);
    rk_problem problem = {.voice = input->voice};
    bool ended_well = uci->run(uci, host, &problem);
    fclose(stdout);
    stdout = terminal;

    REQUIRE(ended_well, problem.detail);
    REQUIRE(!input->owner->sessions, "A session was left open.");
    require_protocol(answers);
    free(answers);
}
