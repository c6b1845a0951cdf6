/* Which game a launch opens. */
#include "base/report.h"
#include "modes/lesson.h"
#include "modes/open.h"
#include "modes/people/tasks.h"
#include "record/pgn/tags.h"
#include "saving/shelve.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_PIPED_BYTES = 256 << 20 };

typedef struct wanted_game {
    const app *owner;
    game_setup setup;
} wanted_game;

static bool same_player(const rk_stored_player *a, const rk_stored_player *b)
{
    return strcmp(a->level, b->level) == 0 && strcmp(a->personality, b->personality) == 0;
}

static bool suits_command_line(void *context, const rk_stored_game *stored)
{
    const wanted_game *wanted = context;
    const app *owner = wanted->owner;
    if (is_shelved(stored))
        return false;
    const game_setup last = {
        .rules = app_rules(owner, stored->variant, NULL),
        .control = pgn_tags_time_control(stored->tags),
        .players = {stored->players[RK_WHITE], stored->players[RK_BLACK]},
        .coin_tossed = stored->coin_tossed && wanted->setup.coin_tossed,
    };
    const rk_stored_player *players = wanted->setup.players;
    bool suits = !(owner->launch.white || owner->launch.black) ||
                 (same_player(&players[RK_WHITE], &last.players[RK_WHITE]) &&
                  same_player(&players[RK_BLACK], &last.players[RK_BLACK]));
    arena memory = {0};
    for (setting_id id = SETTING_VARIANT; suits && id <= SETTING_PERSONALITY; id++)
        suits =
            !owner->settings.of[id].from_command_line ||
            (last.rules && count_computers(last.players) < 2 + (count_computers(players) == 2) &&
             strcmp(setup_value(&wanted->setup, id, &memory), setup_value(&last, id, &memory)) ==
                 0);
    arena_free(&memory);
    return suits;
}

/* Leaves the cause empty if there is no game to resume. */
static rk_session *resume_last(app *owner, rk_game_request request, rk_problem *cause)
{
    /* A seed of its own, so that this trial does not use up the one that --seed gave. */
    request.seed = &(uint64_t){0};
    wanted_game wanted = {.owner = owner};
    if (!setup_preview(&wanted.setup, owner, &request, NULL, NULL))
        return NULL;
    char id[GAME_ID_SIZE];
    bool found =
        find_last_game(owner, wanted.setup.profile, suits_command_line, &wanted, id, cause);
    setup_free(&wanted.setup);
    return found ? session_resume(owner, id, request.flags, cause) : NULL;
}

static bool read_whole(FILE *file, const char *name, rk_text *bytes, rk_problem *problem)
{
    char block[1 << 14];
    while (!feof(file) && !ferror(file) && bytes->length <= MAX_PIPED_BYTES && !bytes->failed)
        rk_text_add_bytes(bytes, block, fread(block, 1, sizeof block, file));
    if (ferror(file))
        return RK_FAIL(problem, "bad_pgn", "Cannot read {1}: {2}.", name, strerror(errno));
    if (bytes->length > MAX_PIPED_BYTES)
        return RK_FAIL(problem, "too_large",
                       "At most {1} MB of PGN can be piped into play. Open it as a file.",
                       rk_number(MAX_PIPED_BYTES >> 20).text);
    return !bytes->failed || rk_out_of_memory(problem);
}

/* A choice reads the source again, which a pipe does not allow: so its bytes are kept. */
static bool make_rereadable(launch_options *options, rk_problem *problem)
{
    rk_pgn_source *source = &options->pgn;
    if (!source->path)
        return true;
    struct stat status;
    bool standard = strcmp(source->path, "-") == 0;
    if (!standard && (stat(source->path, &status) != 0 || !S_ISFIFO(status.st_mode)))
        return true;
    const char *name = standard ? RK_TR(rk_voice_of(problem), "standard input") : source->path;
    FILE *file = standard ? stdin : fopen(source->path, "rb");
    if (!file)
        return RK_FAIL(problem, "bad_pgn", "Cannot read {1}: {2}.", name, strerror(errno));
    bool read = read_whole(file, name, &options->piped_pgn, problem);
    if (!standard)
        fclose(file);
    *source =
        (rk_pgn_source){sizeof *source, .name = name, .bytes = rk_text_get(&options->piped_pgn),
                        .length = options->piped_pgn.length};
    return read;
}

/* If every game is bad, the problem is that of the first. */
static pgn_game *first_good_game(pgn_reader *reader, rk_problem *problem)
{
    pgn_game *each = pgn_reader_require(reader, 1, problem);
    if (each)
        return each;
    do
        each = pgn_reader_next(reader);
    while (each && each->bad);
    return each;
}

/* Among several games, the first is stored only once it is played on. */
static rk_session *open_first_good_game(app *owner, rk_game_request request, rk_problem *problem)
{
    pgn_reader *reader = pgn_reader_open(owner, request.pgn, problem);
    if (!reader)
        return NULL;
    rk_problem cause = {.voice = rk_voice_of(problem)};
    pgn_game *found = first_good_game(reader, &cause);
    rk_session *self = NULL;
    if (found) {
        pgn_game recorded = *found;
        found->record = (record){0};
        found->notices = (rk_text){0};
        owner->launch.offers_choice = recorded.number > 1 || pgn_reader_next(reader);
        request.flags |= owner->launch.offers_choice ? SESSION_TENTATIVE : 0;
        self = session_from_pgn(owner, &request, &recorded, &cause);
        record_free(&recorded.record);
        rk_text_free(&recorded.notices);
    }
    if (!self)
        problem_pass_on(problem, &cause);
    pgn_reader_close(reader);
    return self;
}

static const char *if_on_command_line(const app *owner, setting_id id)
{
    return owner->settings.of[id].from_command_line ? settings_text(&owner->settings, id) : NULL;
}

static rk_session *open_pgn(app *owner, rk_game_request request, rk_problem *problem)
{
    launch_options *options = &owner->launch;
    request.flags |= SESSION_LOOKING;
    request.pgn = &options->pgn;
    request.pgn_game = options->pgn_game;
    request.opponent = if_on_command_line(owner, SETTING_OPPONENT);
    request.colour = if_on_command_line(owner, SETTING_COLOUR);
    request.difficulty = if_on_command_line(owner, SETTING_DIFFICULTY);
    request.personality = if_on_command_line(owner, SETTING_PERSONALITY);
    if (options->pgn_game)
        return session_new(owner, &request, problem);
    return make_rereadable(options, problem) ? open_first_good_game(owner, request, problem) : NULL;
}

const rk_pgn_source *launch_pgn(const app *owner)
{
    return owner->launch.offers_choice ? &owner->launch.pgn : NULL;
}

/* A program, and whoever says anything about a game, gets a game. */
static rk_session *open_assignment(app *owner, uint32_t flags)
{
    const launch_options *options = &owner->launch;
    bool wants_game =
        owner->host.json || options->new_game || options->fen || options->white || options->black;
    for (setting_id id = SETTING_VARIANT; id <= SETTING_PERSONALITY; id++)
        wants_game |= owner->settings.of[id].from_command_line;
    return wants_game
               ? NULL
               : task_open_due(owner, settings_text(&owner->settings, SETTING_PROFILE), flags);
}

rk_session *session_launch(app *owner, uint32_t flags, rk_problem *problem)
{
    const launch_options *options = &owner->launch;
    if (options->learn)
        return lesson_session(owner, options->lesson, NULL, flags, problem);
    if (options->resume)
        return session_resume(owner, options->resume, flags, problem);

    rk_game_request request = {
        .size = sizeof request,
        .flags = flags | SESSION_LAUNCHED,
        .white = options->white,
        .black = options->black,
        .fen = options->fen,
    };
    if (options->pgn.size)
        return open_pgn(owner, request, problem);
    rk_problem cause = {.voice = rk_voice_of(problem)};
    rk_session *session = open_assignment(owner, flags);
    if (!session && !options->new_game && !options->fen)
        session = resume_last(owner, request, &cause);
    if (session)
        return session;
    session = session_new(owner, &request, problem);
    if (session && cause.code[0])
        session_set_news(session, NEWS_LAST_GAME_SKIPPED, cause.detail);
    return session;
}
