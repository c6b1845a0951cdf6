#include "session/door.h"

#include "saving/bulk.h"

#include <rookery/support/words.h>

#include <string.h>

enum { MOST_MENU_ACTIONS = 80 };

bool fail_as_no_action(acting *act)
{
    return RK_FAIL(act->problem, "not_found", "\"{1}\" cannot be chosen now.", act->call->name);
}

const char *value_of(const rk_value *values, uint32_t count, const char *name)
{
    for (uint32_t i = count; i-- > 0;)
        if (strcmp(values[i].name, name) == 0)
            return values[i].value;
    return NULL;
}

bool has_only_fields(acting *act, const char *const *fields, size_t count)
{
    for (uint32_t i = 0; i < act->call->value_count; i++) {
        size_t known = 0;
        while (known < count && strcmp(fields[known], act->call->values[i].name) != 0)
            known++;
        if (known == count)
            return RK_FAIL(act->problem, "bad_request", "\"{1}\" has no field \"{2}\".",
                           act->call->name, act->call->values[i].name);
    }
    return true;
}

static const action *find_action(const mode *in_charge, const char *name)
{
    for (const action *const *table = in_charge->kind->actions; *table; table++)
        for (const action *each = *table; each->shown.name; each++)
            if (strcmp(each->shown.name, name) == 0)
                return each;
    return NULL;
}

/* The card decides what can be pressed, so the view and the door never disagree. */
static action_function *find_button(acting *act)
{
    const game *board = session_board(act->session);
    rk_view view = {.ply = act->call->ply,
                    .move_count = board->ply,
                    .files = board->rules->files,
                    .ranks = board->rules->ranks};
    arena memory = {0};
    card draft = {&view, &memory, .voice = rk_voice_of(act->problem)};
    modes_describe(act->session, &draft);
    action_function *press = card_find_button(&draft, act->call->name);
    if (press)
        act->mode = draft.author;
    card_finish(&draft);
    arena_free(&memory);
    return press;
}

bool session_allows_aid(const rk_session *session, rk_problem *problem)
{
    return !seating_is_live(session) ||
           RK_FAIL(problem, "forbidden", "That has to wait until this game is over.");
}

bool session_is_owners(const rk_session *session, rk_problem *problem)
{
    return !(session->flags & RK_SESSION_CONFINED) ||
           RK_FAIL(problem, "forbidden", "Only the owner of this server can do that.");
}

bool session_has_profile(const rk_session *session, rk_problem *problem)
{
    return !(session->flags & SESSION_GUEST) ||
           RK_FAIL(problem, "forbidden", "A guest reaches only this game.");
}

static bool is_theirs(const action *wanted, const acting *act)
{
    bool leads_out = wanted->opens || wanted->personal || wanted->shown.kind == RK_ACTION_LIST;
    return (!wanted->aids || session_allows_aid(act->session, act->problem)) &&
           (!wanted->for_owner || session_is_owners(act->session, act->problem)) &&
           (!leads_out || wanted->for_guests || session_has_profile(act->session, act->problem));
}

static bool is_open(const action *wanted, acting *act)
{
    if (!wanted)
        return fail_as_no_action(act);
    return is_theirs(wanted, act) && (!wanted->is_open || wanted->is_open(act));
}

static action_function *admit(acting *act, bool in_place)
{
    const action *wanted = find_action(act->mode, act->call->name);
    bool by_card = strcmp(act->call->name, "move") != 0 && !(wanted && wanted->opens);
    action_function *press = by_card ? find_button(act) : NULL;
    if (press)
        return press;
    if (wanted && (wanted->shown.kind == RK_ACTION_BOARD || (in_place && wanted->opens)))
        wanted = NULL;
    return is_open(wanted, act) && (wanted->run || fail_as_no_action(act)) ? wanted->run : NULL;
}

static uint32_t at_most_latest(const rk_session *session, uint32_t ply)
{
    return ply < session_board(session)->ply ? ply : session_board(session)->ply;
}

static bool perform(action_function *run, acting *act)
{
    const action *listed = find_action(mode_in_charge(act->session), act->call->name);
    if (!listed || !listed->in_bulk)
        return run(act);
    app *owner = act->session->app;
    if (!bulk_begin(owner, act->problem))
        return false;
    bool done = bulk_end(owner, run(act), act->problem);
    if (!done) /* it may have announced what did not reach the disk */
        session_set_news(act->session, NEWS_NONE, NULL);
    return done;
}

static bool take(rk_session *session, rk_act *call, bool in_place, rk_problem *problem)
{
    rk_problem unsaid = {0};
    call->opened = NULL;
    if (!clock_check(session, problem))
        return false;
    rk_act own = *call;
    own.ply = at_most_latest(session, call->ply);
    acting act = {session, mode_in_charge(session), &own, problem ? problem : &unsaid};
    action_function *run = admit(&act, in_place);
    if (!run || !perform(run, &act))
        return false;
    session_changed(session);
    call->opened = own.opened;
    call->node = own.node;
    call->ply = !own.opened && own.ply < session_board(session)->ply ? own.ply : RK_LATEST_PLY;
    return true;
}

bool session_act(rk_session *session, rk_act *call, rk_problem *problem)
{
    return take(session, call, false, problem);
}

bool session_act_in_place(rk_session *session, rk_act *call, rk_problem *problem)
{
    return take(session, call, true, problem);
}

bool session_do(rk_session *session, const char *name, const char *subject, rk_problem *problem)
{
    rk_act call = {sizeof call, name, subject, .ply = RK_LATEST_PLY};
    return session_act_in_place(session, &call, problem);
}

bool session_allows(rk_session *session, const char *name, uint32_t ply, rk_problem *problem)
{
    rk_act call = {sizeof call, name, .ply = at_most_latest(session, ply)};
    acting act = {session, mode_in_charge(session), &call, problem};
    return is_open(find_action(act.mode, name), &act);
}

static const char *in_words(const char *english, const rk_voice *voice)
{
    return english ? RK_TR(voice, english) : "";
}

rk_action action_in_words(const rk_action *english, const rk_voice *voice)
{
    rk_action said = *english;
    said.title = in_words(english->title, voice);
    said.label = english->label ? in_words(english->label, voice) : said.title;
    said.help = in_words(english->help, voice);
    said.confirm = in_words(english->confirm, voice);
    said.key = english->key ? english->key : "";
    said.shortcut = english->shortcut ? english->shortcut : "";
    said.icon = english->icon ? english->icon : "";
    said.enabled = true;
    return said;
}

static rk_action menu_entry(const action *each, acting *act, const card *draft)
{
    rk_action entry = action_in_words(&each->shown, draft->voice);
    bool on_card = entry.kind == RK_ACTION_PLAIN && card_find_button(draft, entry.name);
    entry.enabled = on_card || is_open(each, act);
    entry.main = entry.enabled && each->is_main && each->is_main(act);
    return entry;
}

void session_add_menu(rk_session *session, card *draft)
{
    rk_act call = {sizeof call, .ply = draft->view->ply};
    acting act = {session, mode_in_charge(session), .call = &call};
    rk_action found[MOST_MENU_ACTIONS];
    uint32_t count = 0;
    for (const action *const *table = act.mode->kind->actions; *table; table++)
        for (const action *each = *table; each->shown.name && count < MOST_MENU_ACTIONS; each++) {
            call.name = each->shown.name;
            if (each->shown.title && is_theirs(each, &act) && (!each->exists || each->exists(&act)))
                found[count++] = menu_entry(each, &act, draft);
        }
    rk_action *menu = arena_array(draft->memory, count, sizeof *menu);
    for (rk_action_group group = 0; menu && group <= RK_GROUP_GENERAL; group++)
        for (uint32_t i = 0; i < count; i++)
            if (found[i].group == group)
                menu[draft->view->menu_count++] = found[i];
    draft->view->menu = menu;
}
