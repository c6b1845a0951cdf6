#include "session/welcome.h"

#include "modes/lessons/school.h"

#include <rookery/support/words.h>

static const struct {
    const char *level, *answer;
} answers[] = {
    {"beginner", RK_N("I have just learnt the moves")},
    {"easy", RK_N("I play now and then")},
    {"normal", RK_N("I play often")},
    {"hard", RK_N("I play in a club, or want a challenge")},
};

static void count_game(void *context, const rk_stored_game *stored)
{
    (void)stored;
    ++*(int *)context;
}

static bool is_first_game(const rk_session *session)
{
    app *owner = session->app;
    int games = (session->flags & RK_SESSION_UNSTORED) != 0; /* the store will not count it */
    rk_games_query query = {.size = sizeof query, .profile = session->setup.profile, .limit = 2};
    return owner->connection &&
           owner->store->list(owner->connection, &query, count_game, &games, NULL) && games == 1;
}

/* Someone who has chosen a level, or whose answer would be forgotten, is not asked. */
static bool is_due(const rk_session *session)
{
    const app *owner = session->app;
    const rk_stored_player *players = session->setup.players;
    return !owner->settings.of[SETTING_DIFFICULTY].origin && !owner->launch.white &&
           !owner->launch.black && settings_boolean(&owner->settings, SETTING_PERSISTENCE) &&
           count_computers(players) == 1 && session->setup.origin == RK_ORIGIN_PLAYED &&
           session->game.ply <= (person_side(players) == RK_BLACK) && is_first_game(session);
}

const char *welcome_question(rk_session *session, const rk_voice *voice, rk_choice_visitor *visit,
                             void *context)
{
    if (!is_due(session))
        return NULL;
    if (school_has_teacher(session->app))
        visit(context,
              &(rk_choice){RK_WELCOME_LEARN, RK_TR(voice, "I am new: teach me the rules"), ""});
    for (size_t i = 0; i < RK_COUNT(answers); i++)
        visit(context, &(rk_choice){answers[i].level, RK_TR(voice, answers[i].answer), ""});
    return RK_TR(voice, "How well do you play?");
}
