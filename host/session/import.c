#include "session/import.h"

#include "base/report.h"
#include "session/turn.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_PIPED_BYTES = 256 << 20 };

static bool names_a_player(const rk_game_request *request)
{
    return request->opponent || request->colour || request->difficulty || request->personality ||
           request->white || request->black;
}

rk_session *session_from_pgn(app *owner, const rk_game_request *request, pgn_game *recorded,
                             rk_problem *problem)
{
    rk_game_request seating = *request;
    seating.variant = recorded->played.rules->component.name;
    seating.fen = NULL;
    if (!names_a_player(request))
        seating.white = seating.black = "human";
    game_setup setup;
    const game_setup *like = request->like ? &request->like->setup : NULL;
    if (!setup_from_request(&setup, owner, &seating, like, problem))
        return NULL;
    setup.start = recorded->played.start;
    setup.origin = RK_ORIGIN_IMPORTED;
    rk_session *self = session_create(owner, &setup, request->flags, problem);
    if (!self)
        return NULL;

    self->game = recorded->played;
    self->tags = recorded->tags;
    self->annotations = recorded->annotations;
    recorded->played = (game){0};
    recorded->tags = (rk_text){0};
    recorded->annotations = (pgn_annotations){0};
    session_judge_as_recorded(self, recorded->result);
    return self;
}

rk_session *session_import(app *owner, const rk_game_request *request, rk_problem *problem)
{
    pgn_reader *reader = pgn_reader_open(owner, request->pgn, problem);
    uint32_t number = request->pgn_game ? request->pgn_game : 1;
    pgn_game *recorded = reader ? pgn_reader_require(reader, number, problem) : NULL;
    rk_session *self = recorded ? session_from_pgn(owner, request, recorded, problem) : NULL;
    pgn_reader_close(reader);
    return self;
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

static rk_session *open_first_good_game(app *owner, const rk_game_request *request,
                                        rk_problem *problem)
{
    pgn_reader *reader = pgn_reader_open(owner, request->pgn, problem);
    if (!reader)
        return NULL;
    rk_problem cause = {.voice = rk_voice_of(problem)};
    pgn_game *recorded = first_good_game(reader, &cause);
    rk_session *self = recorded ? session_from_pgn(owner, request, recorded, &cause) : NULL;
    if (self)
        owner->launch.offers_choice = recorded->number > 1 || pgn_reader_next(reader);
    else
        problem_pass_on(problem, &cause);
    pgn_reader_close(reader);
    return self;
}

static const char *if_on_command_line(const app *owner, setting_id id)
{
    return owner->settings.of[id].from_command_line ? settings_text(&owner->settings, id) : NULL;
}

rk_session *session_launch_pgn(app *owner, rk_game_request request, rk_problem *problem)
{
    launch_options *options = &owner->launch;
    request.pgn = &options->pgn;
    request.pgn_game = options->pgn_game;
    request.opponent = if_on_command_line(owner, SETTING_OPPONENT);
    request.colour = if_on_command_line(owner, SETTING_COLOUR);
    request.difficulty = if_on_command_line(owner, SETTING_DIFFICULTY);
    request.personality = if_on_command_line(owner, SETTING_PERSONALITY);
    if (options->pgn_game)
        return session_new(owner, &request, problem);
    if (!make_rereadable(options, problem))
        return NULL;

    rk_session *self = open_first_good_game(owner, &request, problem);
    if (!self || !options->offers_choice)
        return session_start(self, problem);
    turn_begin(self);
    return self;
}
