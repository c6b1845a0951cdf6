#include "modes/engine/controls.h"

#include "modes/engine/preview.h"
#include "modes/engine/thinker.h"
#include "session/choices.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

static bool switch_engine(acting *act)
{
    thinker_switch(act->session->thinker, !act->session->thinker->on);
    return true;
}

static bool is_on(acting *act)
{
    return act->session->thinker->on;
}

static bool is_resting(acting *act)
{
    const assessment *known = thinker_assessment(act->session->thinker, act->call->ply);
    return (is_on(act) && known && known->time_left == 0) ||
           RK_FAIL(act->problem, "not_found", "The engine is not resting in this position.");
}

static bool go_deeper(acting *act)
{
    thinker_look(act->session->thinker, act->call->ply, rk_voice_of(act->problem));
    thinker_go_deeper(act->session->thinker);
    return true;
}

static bool accepts_guest(acting *act, const char *guest)
{
    if (act->session->flags & RK_SESSION_REMOTE)
        return RK_FAIL(act->problem, "forbidden",
                       "The server's settings cannot be changed from here.");
    char *parsed = setting_parse(SETTING_ANALYSIS_ENGINE, guest, NULL, act->problem);
    rk_text spec = {0};
    say_guest_spec(&spec, guest);
    rk_stored_player player = {rk_text_get(&spec), ""};
    bool accepted =
        parsed && (!*guest || seat_check(act->session->app, &player,
                                         session_board(act->session)->rules, act->problem));
    rk_text_free(&spec);
    free(parsed);
    return accepted;
}

static bool remember(acting *act, setting_id id, const char *value)
{
    app *owner = act->session->app;
    return !value || act->session->flags & RK_SESSION_REMOTE ||
           strcmp(value, settings_text(&owner->settings, id)) == 0 ||
           setting_change(owner, setting_specs[id].key, value, act->problem);
}

static bool change_options(acting *act)
{
    rk_session *session = act->session;
    const char *lines = value_of(act->call->values, act->call->value_count, LINES_FIELD);
    const char *guest = value_of(act->call->values, act->call->value_count, GUEST_FIELD);
    int64_t count = session->thinker->lines;
    if (lines && !read_integer(lines, 1, MOST_ENGINE_LINES, &count))
        return RK_FAIL(act->problem, "bad_request",
                       "\"{1}\" must be a whole number from {2} to {3}.", LINES_FIELD, "1",
                       rk_number(MOST_ENGINE_LINES).text);
    if (guest && !accepts_guest(act, guest))
        return false;
    bool written = remember(act, SETTING_ANALYSIS_LINES, lines);
    written &= remember(act, SETTING_ANALYSIS_ENGINE, guest);
    thinker_configure(session->thinker, (uint32_t)count,
                      settings_text(&session->app->settings, SETTING_ANALYSIS_ENGINE));
    session_changed(session);
    return written;
}

/* clang-format off */
const action engine_actions[] = {
    {{"engine", RK_N("Engine on or off"), RK_N("Engine"),
      RK_N("Switches the engine's lines on or off."), .key = "^E", .shortcut = "<Control><Shift>e",
      .icon = "engine", .group = RK_GROUP_TUTOR, .pinned = true}, .run = switch_engine},
    {{"deeper", RK_N("Think deeper"), RK_N("Deeper"),
      RK_N("Has the engine think longer about this position."), .group = RK_GROUP_TUTOR},
     is_resting, go_deeper, .exists = is_on},
    {{ENGINE_FORM, RK_N("Engine options"), NULL, RK_N("Chooses the engine, and how many lines."),
      .kind = RK_ACTION_FORM, .group = RK_GROUP_TUTOR}, .run = change_options},
    {{.name = "line"}, .run = preview_line},
    {{.name = "add-line"}, .run = add_line},
    {.run = NULL},
};
/* clang-format on */
