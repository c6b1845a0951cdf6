#include "position.h"

#include "output.h"
#include "tokens.h"

#include <rookery/support/words.h>

#include <string.h>

/* The protocol itself knows these two games, and gives both the same start position. */
static const char orthodox[] = "chess";
static const char shuffled[] = "chess960";
static const char orthodox_start[] = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

static const char *game_of(const uci_options *options)
{
    bool is_orthodox = strcmp(options->variant, orthodox) == 0;
    return is_orthodox && options->chess960 ? shuffled : options->variant;
}

/* A NULL `fen` is the start position, which a fixed seed keeps the same from move to move. */
static rk_session *open_game(rk_host *host, const char *game, const char *fen, rk_problem *problem)
{
    static const uint64_t seed = 0;
    rk_game_request request = {
        .size = sizeof request,
        .flags = RK_SESSION_UNSTORED | RK_SESSION_REMOTE | RK_SESSION_PLAYS_ON,
        .variant = game,
        .opponent = "human",
        .fen = !fen && strcmp(game, shuffled) == 0 ? orthodox_start : fen,
        .seed = &seed,
    };
    return host->new_session(host, &request, problem);
}

static bool play_moves(rk_host *host, rk_session *session, char *moves, rk_problem *problem)
{
    for (const char *move; (move = tokens_next(&moves));)
        if (!host->play(session, move, problem))
            return RK_FAIL(problem, "bad_move", "Cannot play {1}. {2}", move, problem->detail);
    return true;
}

static void adopt_session(uci_state *self, rk_session *session)
{
    self->host->close_session(self->session);
    self->session = session;
    self->refusal = (rk_problem){0};
}

static bool read_position(uci_state *self, char *words, rk_problem *problem)
{
    char *start = tokens_until(&words, "moves");
    const char *kind = tokens_next(&start);
    bool from_fen = kind && strcmp(kind, "fen") == 0;
    if (!from_fen && (!kind || strcmp(kind, "startpos") != 0))
        return RK_FAIL(problem, "bad_usage", "A position begins with “startpos” or “fen”.");

    rk_host *host = self->host;
    rk_session *session =
        open_game(host, game_of(&self->options), from_fen ? start : NULL, problem);
    if (!session || !play_moves(host, session, words, problem)) {
        host->close_session(session);
        return false;
    }
    adopt_session(self, session);
    return true;
}

bool position_set(uci_state *self, char *words, rk_problem *problem)
{
    bool set = read_position(self, words, problem);
    if (!set)
        self->refusal = *problem;
    return set;
}

static bool replace_engine(uci_state *self, rk_session *session, const uci_options *options,
                           rk_problem *problem)
{
    rk_engine *engine =
        rk_jobs(self->host)
            ->new_engine(session, (size_t)options->hash_megabytes << 20, options->network, problem);
    if (!engine)
        return false;
    if (rk_problem_is(problem, "bad_network"))
        output_problem(problem);
    rk_jobs(self->host)->free_engine(self->engine);
    self->engine = engine;
    return true;
}

static bool change_game(uci_state *self, const uci_options *options, rk_problem *problem)
{
    rk_session *session = open_game(self->host, game_of(options), NULL, problem);
    if (!session || !replace_engine(self, session, options, problem)) {
        self->host->close_session(session);
        return false;
    }
    adopt_session(self, session);
    return true;
}

bool position_adopt_options(uci_state *self, const uci_options *options, rk_problem *problem)
{
    bool adopted = true;
    if (!self->session || strcmp(game_of(options), game_of(&self->options)) != 0)
        adopted = change_game(self, options, problem);
    else if (options->hash_megabytes != self->options.hash_megabytes ||
             strcmp(options->network, self->options.network) != 0)
        adopted = replace_engine(self, self->session, options, problem);
    if (adopted)
        self->options = *options;
    return adopted;
}
