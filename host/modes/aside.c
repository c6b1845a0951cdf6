#include "modes/aside.h"

#include "modes/open.h"
#include "saving/profile_values.h"
#include "session/choices.h"

#include <rookery/support/random.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

void *aside_open(app *owner, const mode_kind *kind, size_t size, const char *profile,
                 uint32_t flags, rk_problem *problem)
{
    rk_session *session = session_create(owner, NULL, flags, problem);
    mode *self = session ? mode_enter(session, kind, size, problem) : NULL;
    if (self) {
        make_id(self->id);
        self->seed = rk_random(&owner->random);
        self->profile = choice_parse(
            owner, SETTING_PROFILE,
            profile ? profile : settings_text(&owner->settings, SETTING_PROFILE), problem);
        if (self->profile)
            return self;
    }
    session_close(session);
    return NULL;
}

void aside_return_to(rk_session *aside, const char *id)
{
    rk_copy(aside->mode->return_to, GAME_ID_SIZE, id);
}

const char *game_to_return_to(const rk_session *session)
{
    return session->game ? session->game->file.id : session->mode->return_to;
}

void aside_warn(const mode *self, const char *cause, card *draft)
{
    cause = *cause ? cause : values_trouble(self->session->app, self->profile);
    if (!cause)
        return;
    rk_text words = {0};
    RK_SAY(&words, draft->voice, "Your progress is not being saved. {1}", cause);
    draft->view->warning = arena_take(draft->memory, &words);
}

/* To the game that was on the board, or else to the last unfinished one, or a new one. */
static bool back_to_game(acting *act)
{
    const mode *self = act->mode;
    app *owner = act->session->app;
    uint32_t flags = flags_for_next(act->session);
    rk_session *next = *self->return_to
                           ? session_resume_as(owner, self->return_to, self->profile, flags, NULL)
                           : NULL;
    act->call->opened = next ? next : session_of_profile(owner, self->profile, flags, act->problem);
    return act->call->opened != NULL;
}

const action aside_actions[] = {
    {{"game", RK_N("Back to the game"), NULL,
      RK_N("Goes back from a lesson or a puzzle to the game."), .key = "<",
      .shortcut = "<Control>b", .group = RK_GROUP_GAMES, .pinned = true},
     .run = back_to_game,
     .opens = true},
    {.run = NULL},
};
