#include "session/rated.h"

#include "saving/profile_values.h"
#include "seats/scripts.h"
#include "session/session.h"

#include <rookery/support/words.h>

#include <string.h>

/* How far a level may be from its rating, whichever personality plays it. */
enum { LEVELS_DEVIATION = 60 };

static const struct {
    const char *name, *words;
} causes[] = {
    [UNRATED_HINT] = {"hint", RK_N("Unrated: you took a hint.")},
    [UNRATED_THREATS] = {"threats", RK_N("Unrated: you asked for the threats.")},
    [UNRATED_WHY] = {"why", RK_N("Unrated: you asked why the computer chose its move.")},
    [UNRATED_COACH] = {"coach", RK_N("Unrated: the coach checks your moves.")},
    [UNRATED_UNDO] = {"undo", RK_N("Unrated: you took a move back.")},
    [UNRATED_REVIEW] = {"review", RK_N("Unrated: you reviewed it during play.")},
    [UNRATED_ENGINE] = {"engine", RK_N("Unrated: the engine analysed it during play.")},
    [UNRATED_STAND_IN] = {"stand-in", RK_N("Unrated: the computer's script failed.")},
    [UNRATED_COPY] = {"copy", RK_N("Unrated: it is a copy of another game.")},
    [UNRATED_PLAYERS] = {.words = RK_N("Unrated: only games against the computer are rated.")},
    [UNRATED_START] = {.words = RK_N("Unrated: it does not begin at the usual start.")},
    [UNRATED_LEVEL] = {.words = RK_N("Unrated: this opponent has no rating.")},
    [UNRATED_PERSONALITY] = {.words = RK_N("Unrated: a personality of your own has no rating.")},
};

static bool is_bundled_personality(const char *name)
{
    arena memory = {0};
    const script *each = scripts_list(SCRIPT_PERSONALITY, &memory);
    while (each && strcmp(each->name, name) != 0)
        each = each->next;
    bool bundled = each && each->bundled;
    arena_free(&memory);
    return bundled;
}

int32_t rated_opponent(const rk_stored_player *computer, const char *variant, unrated_cause *cause)
{
    int32_t rating = player_rating(computer, variant);
    *cause = rating == 0                                      ? UNRATED_LEVEL
             : !is_bundled_personality(computer->personality) ? UNRATED_PERSONALITY
                                                              : UNRATED_NONE;
    return *cause ? 0 : rating;
}

static int32_t opponent_in(const game_setup *setup, unrated_cause *cause)
{
    *cause = UNRATED_START;
    if (setup->origin != RK_ORIGIN_PLAYED)
        return 0;
    return rated_opponent(&setup->players[rk_other(person_side(setup->players))],
                          setup->rules->component.name, cause);
}

static bool is_against_computer(const rk_session *session)
{
    return session->game && *session->game->file.id &&
           count_computers(session_setup(session)->players) == 1;
}

static rating_track track_of(const rk_session *session)
{
    const game_setup *setup = session_setup(session);
    return (rating_track){setup->profile, setup->rules->component.name, RATING_OF_GAMES};
}

static const char *mark_name(const rk_session *session, arena *memory)
{
    rk_text name = {0};
    rk_text_printf(&name, RATING_PREFIX "%s/unrated/%s", track_of(session).variant,
                   session->game->file.id);
    return arena_take(memory, &name);
}

/* A word that this release does not know still makes the game unrated. */
static unrated_cause read_mark(const rk_session *session)
{
    arena memory = {0};
    rk_text value = {0};
    value_get(session->app, session_profile(session), mark_name(session, &memory), &value, NULL);
    unrated_cause cause = value.length > 0 ? UNRATED_HINT : UNRATED_NONE;
    while (cause && cause < UNRATED_COPY && strcmp(causes[cause].name, value.bytes) != 0)
        cause++;
    rk_text_free(&value);
    arena_free(&memory);
    return cause;
}

void rated_forfeit(rk_session *session, unrated_cause cause)
{
    static const value_policy once = {.merge = value_keep_first};
    if (!is_against_computer(session) || session_setup(session)->origin != RK_ORIGIN_PLAYED)
        return;
    /* A copy may be made by the very move that ends it. */
    if (cause != UNRATED_COPY && (session->rated.cause || session_is_over(session)))
        return;
    session->rated.cause = read_mark(session);
    session->rated.edition = 0;
    if (session->rated.cause)
        return;
    session->rated.cause = cause;
    arena memory = {0};
    const char *name = mark_name(session, &memory);
    if (!memory.failed)
        value_set(session->app, session_profile(session), name, causes[cause].name, &once, NULL);
    arena_free(&memory);
    session_changed(session);
}

void rated_settle(rk_session *session)
{
    if (!is_against_computer(session) || session->flags & RK_SESSION_UNSTORED ||
        session->rated.cause || read_mark(session))
        return;
    const game_setup *setup = session_setup(session);
    unrated_cause cause;
    int32_t opponent = opponent_in(setup, &cause);
    if (cause)
        return;
    rk_result result = session_outcome(session).result;
    double score = result == RK_DRAW ? 0.5 : result == rk_win_for(person_side(setup->players));
    rating_add(session->app, track_of(session), session->game->file.id,
               (glicko_result){opponent, LEVELS_DEVIATION, score}, &(rating_step){0}, NULL);
    session->rated.edition = 0;
}

/* It does not wait for a store that could not be opened. */
bool rated_refresh(rk_session *session)
{
    app *owner = session->app;
    rated_state *known = &session->rated, before = *known;
    if (!is_against_computer(session) || !owner->connection)
        return false;
    known->edition = owner->store->edition(owner->connection);
    if (known->edition == before.edition)
        return false;
    if (!known->cause)
        known->cause = read_mark(session);
    if (!known->counted)
        known->counted =
            rating_find(owner, track_of(session), session->game->file.id, &known->step);
    return known->cause != before.cause || known->counted != before.counted;
}

static void say_change(rk_text *words, const rating_step *step, const rk_voice *voice)
{
    RK_SAY(words, voice,
           step->after > step->before   ? RK_N("Your rating rises from {1} to {2}.")
           : step->after < step->before ? RK_N("Your rating falls from {1} to {2}.")
                                        : RK_N("Your rating stays at {1}."),
           rk_number(step->before).text, rk_number(step->after).text);
    if (step->provisional)
        rk_text_printf(words, " %s", RK_TR(voice, "It is still provisional."));
}

void rated_say_cause(rk_text *words, unrated_cause cause, const rk_voice *voice)
{
    if (cause)
        rk_text_add(words, RK_TR(voice, causes[cause].words));
}

void rated_say(rk_text *words, rk_session *session, const rk_voice *voice)
{
    if (!is_against_computer(session) || session->flags & SESSION_BY_HAND)
        return;
    rated_refresh(session);
    const rated_state *known = &session->rated;
    unrated_cause cause = known->cause;
    if (!cause && !known->counted && session_is_over(session))
        opponent_in(session_setup(session), &cause);
    if (!known->counted)
        rated_say_cause(words, cause, voice);
    else if (cause || !session_is_over(session))
        RK_SAY(words, voice, "Only the first ending was rated: from {1} to {2}.",
               rk_number(known->step.before).text, rk_number(known->step.after).text);
    else
        say_change(words, &known->step, voice);
}
