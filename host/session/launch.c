#include "session/launch.h"

#include "modes/lessons/lesson.h"
#include "session/import.h"
#include "session/stored.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <string.h>

typedef struct last_game {
    const app *owner;
    const game_setup *wanted;
    char id[GAME_ID_SIZE]; /* empty unless it should be resumed */
} last_game;

static bool same_player(const rk_stored_player *a, const rk_stored_player *b)
{
    return strcmp(a->level, b->level) == 0 && strcmp(a->personality, b->personality) == 0;
}

static const rk_stored_player *opponent_in(const rk_stored_player players[2])
{
    return &players[rk_other(person_side(players))];
}

static bool agrees_on(setting_id id, const game_setup *wanted, const rk_stored_game *last)
{
    const rk_stored_player *wanted_opponent = opponent_in(wanted->players);
    const rk_stored_player *last_opponent = opponent_in(last->players);
    bool same_seats = count_computers(wanted->players) == count_computers(last->players);
    switch (id) {
    case SETTING_VARIANT:
        return strcmp(wanted->rules->component.name, last->variant) == 0;
    case SETTING_OPPONENT:
        return same_seats;
    case SETTING_COLOUR:
        if (wanted->coin_tossed)
            return last->coin_tossed;
        return person_side(wanted->players) == person_side(last->players);
    case SETTING_DIFFICULTY:
        return same_seats && strcmp(wanted_opponent->level, last_opponent->level) == 0;
    case SETTING_PERSONALITY:
        return same_seats && strcmp(wanted_opponent->personality, last_opponent->personality) == 0;
    default:
        return true;
    }
}

static bool suits_command_line(const last_game *search, const rk_stored_game *last)
{
    for (setting_id id = 0; id < SETTING_COUNT; id++)
        if (search->owner->settings.of[id].from_command_line &&
            !agrees_on(id, search->wanted, last))
            return false;
    const launch_options *options = &search->owner->launch;
    const rk_stored_player *wanted = search->wanted->players;
    return !(options->white || options->black) ||
           (same_player(&wanted[RK_WHITE], &last->players[RK_WHITE]) &&
            same_player(&wanted[RK_BLACK], &last->players[RK_BLACK]));
}

static void consider(void *context, const rk_stored_game *last)
{
    last_game *search = context;
    if (last->result == RK_ONGOING && suits_command_line(search, last))
        rk_copy(search->id, sizeof search->id, last->id);
}

/* Leaves the cause empty if there is no game to resume. */
static rk_session *resume_last(app *owner, rk_game_request request, rk_problem *cause)
{
    /* A seed of its own, so that this trial does not use up the one that --seed gave. */
    request.seed = &(uint64_t){0};
    game_setup wanted;
    if (!setup_from_request(&wanted, owner, &request, NULL, NULL))
        return NULL;
    last_game search = {.owner = owner, .wanted = &wanted};
    rk_games_query query = {.size = sizeof query, .profile = wanted.profile, .limit = 1};
    if (app_connect(owner, NULL))
        owner->store->list(owner->connection, &query, consider, &search, cause);
    setup_free(&wanted);
    return search.id[0] ? session_resume(owner, search.id, request.flags, cause) : NULL;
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
        return session_launch_pgn(owner, request, problem);
    rk_problem cause = {.voice = rk_voice_of(problem)};
    rk_session *session =
        options->new_game || options->fen ? NULL : resume_last(owner, request, &cause);
    if (session)
        return session;
    session = session_new(owner, &request, problem);
    if (session && cause.code[0])
        session_set_news(session, NEWS_LAST_GAME_SKIPPED, cause.detail);
    return session;
}
