#include "modes/new_game.h"

#include "modes/aside.h"
#include "modes/lesson.h"
#include "modes/open.h"
#include "modes/people/friends.h"
#include "modes/variations.h"
#include "session/choices.h"
#include "session/even_match.h"

#include <rookery/analysis.h>
#include <rookery/support/words.h>

#include <string.h>

/* The two people of a recorded game or a study are no choice of an opponent. */
static bool is_only_studied(const rk_session *session)
{
    const game_setup *setup = session->game ? session_setup(session) : NULL;
    return setup && (session_is_study(session) ||
                     (setup->origin == RK_ORIGIN_IMPORTED && count_computers(setup->players) == 0));
}

const char *new_game_default(const rk_session *session, setting_id id, arena *memory)
{
    if (id == SETTING_OPPONENT && is_only_studied(session))
        return settings_text(&session->app->settings, id);
    const char *alike =
        session->game ? setup_next_value(session->app, session_setup(session), id, memory) : "";
    if (!session->game && id == SETTING_VARIANT)
        return session_board(session)->rules->component.name;
    return *alike ? alike : settings_text(&session->app->settings, id);
}

const char *own_clock_default(const rk_session *session, arena *memory)
{
    const char *usual = new_game_default(session, SETTING_CLOCK, memory);
    return strcmp(usual, NO_TIME_CONTROL) == 0 ? "20+10" : usual;
}

/* Any other is one of the game's start options, which its rules know or refuse. */
static bool is_own_field(const char *name)
{
    static const char *const known[] = {"variant",    "opponent",    "colour",
                                        "difficulty", "personality", "clock",
                                        OWN_CLOCK,    FEN_FIELD,     PEER_FIELD};
    for (size_t i = 0; i < RK_COUNT(known); i++)
        if (strcmp(known[i], name) == 0)
            return true;
    return false;
}

/* NULL for a field that shows an empty name, which stands for a player that only this game knows:
 * a script by its path, or an engine. */
static const char *entered(const acting *act, const char *field)
{
    const char *value = value_of(act->call->values, act->call->value_count, field);
    return value && *value ? value : NULL;
}

const char *clock_entered(const acting *act, arena *memory)
{
    const rk_session *session = act->session;
    const char *clock = entered(act, "clock");
    const char *own_clock = value_of(act->call->values, act->call->value_count, OWN_CLOCK);
    if (clock ? strcmp(clock, OTHER_CLOCK) == 0 : own_clock != NULL)
        clock = own_clock ? own_clock : own_clock_default(session, memory);
    return clock;
}

static rk_game_request read_fields(const acting *act, arena *memory)
{
    const rk_session *session = act->session;
    const char *opponent = entered(act, "opponent");
    if (!opponent && is_only_studied(session))
        opponent = new_game_default(session, SETTING_OPPONENT, memory);
    rk_value *start = arena_array(memory, act->call->value_count, sizeof *start);
    uint32_t start_count = 0;
    for (uint32_t i = 0; start && i < act->call->value_count; i++)
        if (!is_own_field(act->call->values[i].name))
            start[start_count++] = act->call->values[i];
    return (rk_game_request){
        .start = start,
        .start_count = start_count,
        .size = sizeof(rk_game_request),
        .flags = flags_for_next(session),
        .like = session->game ? session : NULL,
        .variant = entered(act, "variant"),
        .opponent = opponent,
        .colour = entered(act, "colour"),
        .difficulty = entered(act, "difficulty"),
        .personality = entered(act, "personality"),
        .peer =
            opponent && strcmp(opponent, REMOTE_OPPONENT) == 0 ? entered(act, PEER_FIELD) : NULL,
        .clock = clock_entered(act, memory),
        .fen = entered(act, FEN_FIELD),
        .profile = session_profile(session),
    };
}

bool new_game_act(acting *act)
{
    arena memory = {0};
    rk_game_request request = read_fields(act, &memory);
    if (!request.variant && !request.like) /* as the form shows it */
        request.variant = new_game_default(act->session, SETTING_VARIANT, &memory);
    act->call->opened = session_new(act->session->app, &request, act->problem);
    arena_free(&memory);
    return act->call->opened != NULL;
}

bool play_from_here_is_open(acting *act)
{
    return line_goes_on(session_board(act->session), act->call->ply, act->problem);
}

/* Like a set-up position, it does not count in the record. */
bool play_from_here_act(acting *act)
{
    const rk_session *session = act->session;
    const game *line = session_board(session);
    record kept = {0};
    arena memory = {0};
    game_setup setup;
    bool settled = record_of_game(&kept, line, act->call->ply, act->problem);
    rk_game_request request = read_fields(act, &memory);
    request.variant = line->rules->component.name;
    request.clock = request.clock ? request.clock : NO_TIME_CONTROL;
    if (settled && !request.colour)
        request.colour = side_name(game_turn(&kept.line));
    settled = settled && setup_from_request(&setup, session->app, &request, session_setup(session),
                                            act->problem);
    arena_free(&memory);
    if (!settled) {
        record_free(&kept);
        return false;
    }
    setup.start = line->start;
    /* A challenge is a game without moves, so it starts from the position. */
    if (setup.peer) {
        game_position_at(&kept.line, kept.line.ply, &setup.start);
        record_free(&kept);
        kept = (record){0};
        record_set_out(&kept, setup.rules, &setup.start);
    }
    setup.origin = RK_ORIGIN_SET_UP;
    record_set_clocks(&kept, setup.control);
    act->call->opened = session_start(session->app, &setup, &kept, request.flags, act->problem);
    return act->call->opened != NULL;
}

static void count_other_game(void *context, const rk_stored_game *stored)
{
    const char **only = context;
    if (*only && strcmp(stored->id, *only) != 0)
        *only = NULL;
}

static bool is_first_game(const rk_session *session)
{
    app *owner = session->app;
    const char *only = session->game->file.id;
    rk_games_query query = {.size = sizeof query, .profile = session_profile(session), .limit = 2};
    return owner->connection &&
           owner->store->list(owner->connection, &query, count_other_game, (void *)&only, NULL) &&
           only;
}

/* Someone who has chosen a level, or whose answer would be forgotten, is not asked. */
bool welcome_is_open(acting *act)
{
    const rk_session *session = act->session;
    const app *owner = session->app;
    const game_setup *setup = session->game ? session_setup(session) : NULL;
    bool open = setup && !owner->settings.of[SETTING_DIFFICULTY].origin && !owner->launch.white &&
                !owner->launch.black && settings_boolean(&owner->settings, SETTING_PERSISTENCE) &&
                strcmp(setup->profile, settings_text(&owner->settings, SETTING_PROFILE)) == 0 &&
                count_computers(setup->players) == 1 && setup->origin == RK_ORIGIN_PLAYED &&
                is_first_game(session);
    return open || fail_as_no_action(act);
}

bool welcome_is_due(rk_session *session)
{
    return session_allows(session, "welcome", RK_LATEST_PLY, NULL) &&
           session_record(session)->count <=
               1U + (person_side(session_setup(session)->players) == RK_BLACK);
}

/* Strength in one game says little of another, unless it is a beginner's. */
static void guess_ratings(const rk_session *session, int32_t rating)
{
    for (const loaded_component *each = session->app->plugins.components; each; each = each->next) {
        bool asked_about = each->component == &session_setup(session)->rules->component;
        if (each->component->kind == RK_KIND_RULES && (asked_about || rating < USUAL_GUESS))
            rating_guess(session->app, session_profile(session), each->component->name, rating,
                         NULL);
    }
}

/* The game behind the question stays, since another device may be moving in it. */
bool welcome_act(acting *act)
{
    rk_session *session = act->session;
    app *owner = session->app;
    const char *answer = entered(act, WELCOME_FIELD);
    bool learns = !answer || strcmp(answer, WELCOME_LEARN) == 0;
    int64_t rating = RK_LEAST_RATING;
    if (!learns && !read_integer(answer, RK_LEAST_RATING, RK_MOST_RATING, &rating))
        return RK_FAIL(act->problem, "bad_request",
                       "\"{1}\" must be a whole number from {2} to {3}.", WELCOME_FIELD,
                       rk_number(RK_LEAST_RATING).text, rk_number(RK_MOST_RATING).text);
    guess_ratings(session, (int32_t)rating);
    rk_game_request request = {sizeof request, flags_for_next(session), session,
                               .difficulty = EVEN_MATCH};
    rk_session *next = session_new(owner, &request, act->problem);
    if (!next)
        return false;
    rk_problem unwritten = {.voice = rk_voice_of(act->problem)};
    if (!setting_change(owner, setting_specs[SETTING_DIFFICULTY].key, request.difficulty,
                        &unwritten))
        session_set_news(next, NEWS_SAID, unwritten.detail);
    rk_session *course =
        learns ? lesson_session(owner, NULL, session_profile(session), request.flags, NULL) : NULL;
    if (course) {
        aside_return_to(course, next->game->file.id);
        session_close(next);
    }
    act->call->opened = course ? course : next;
    return true;
}
