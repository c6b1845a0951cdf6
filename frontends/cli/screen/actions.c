#include "actions.h"

#include "menus.h"

#include <rookery/support/words.h>

#include <string.h>

enum { QUESTION_WIDTH = 56 };

static void quit(screen *self)
{
    self->done = true;
}

/* The terminal's own business, beside what table_look() does. */
static dialog_action *own_deed(const char *name)
{
    static const struct {
        const char *name;
        dialog_action *run;
    } deeds[] = {{"pgn", menu_pgn}, {"help", menu_help}, {"quit", quit}};
    for (size_t i = 0; i < RK_COUNT(deeds); i++)
        if (strcmp(name, deeds[i].name) == 0)
            return deeds[i].run;
    return NULL;
}

bool action_is_known(const rk_action *action)
{
    if (action->kind == RK_ACTION_BOARD)
        return own_deed(action->name) || table_can_look(action->name);
    return action->kind <= RK_ACTION_LINK;
}

const rk_action *action_for_key(const rk_view *view, const char *key)
{
    for (uint32_t i = 0; i < view->menu_count && *key; i++)
        if (strcmp(view->menu[i].key, key) == 0 && action_is_known(&view->menu[i]))
            return &view->menu[i];
    return NULL;
}

bool action_send(screen *self, const rk_value *values, uint32_t count)
{
    const chosen_action *chosen = &self->chosen;
    const char *subject = chosen->subject.length > 0 ? chosen->subject.bytes : NULL;
    const rk_session *before = self->table.session;
    bool taken = table_act(&self->table, rk_text_get(&chosen->name), subject, values, count);
    if (self->table.session != before)
        menu_forget_lists(self);
    return taken || rk_problem_is(&self->table.refusal, "not_written");
}

static void send_plain(screen *self)
{
    const rk_session *before = self->table.session;
    list_fate fate = self->chosen.fate;
    if (!action_send(self, NULL, 0))
        return;
    if (fate == LIST_STAYS || (fate == LIST_STAYS_WITH_GAME && self->table.session == before))
        menu_renew_list(self);
    else
        menu_close(self);
}

static void go_ahead(screen *self)
{
    static dialog_action *const openers[] = {[RK_ACTION_FORM] = menu_form,
                                             [RK_ACTION_LIST] = menu_list,
                                             [RK_ACTION_FILE] = menu_file,
                                             [RK_ACTION_LINK] = menu_links};
    const char *name = rk_text_get(&self->chosen.name);
    rk_action_kind kind = self->chosen.kind;
    dialog_close(&self->question);
    if (kind == RK_ACTION_PLAIN)
        send_plain(self);
    else if (kind != RK_ACTION_BOARD)
        menu_open(self, openers[kind]);
    else if (!table_look(&self->table, name))
        own_deed(name)(self);
}

static void cancel(screen *self)
{
    dialog_close(&self->question);
}

/* A hasty Enter cancels. */
static void ask(screen *self, const rk_action *action, const char *about)
{
    dialog *question = &self->question;
    dialog_open(question, action->title, QUESTION_WIDTH);
    rk_text_printf(&question->text, "%s%s%s", about, *about ? "\n\n" : "", action->confirm);
    dialog_add_button(question, rk_text_get(&self->chosen.label), go_ahead, NULL);
    dialog_add_button(question, RK_TR(self->table.voice, "Cancel"), cancel, NULL);
    question->button = 1;
}

void action_forget(screen *self)
{
    rk_text_free(&self->chosen.name);
    rk_text_free(&self->chosen.label);
    rk_text_free(&self->chosen.subject);
}

void action_take_in_list(screen *self, const rk_action *action, const char *id, const char *title,
                         list_fate fate)
{
    table_clear_refusal(&self->table);
    action_forget(self);
    chosen_action *chosen = &self->chosen;
    /* The host says why one is not open now. */
    bool refused = !action->enabled && action->kind != RK_ACTION_BOARD;
    *chosen = (chosen_action){.kind = refused ? RK_ACTION_PLAIN : action->kind, .fate = fate};
    rk_text_add(&chosen->name, action->name);
    rk_text_add(&chosen->label, action->label);
    rk_text_add(&chosen->subject, id);
    if (chosen->name.failed || chosen->subject.failed)
        rk_out_of_memory(&self->table.refusal);
    else if (action->enabled && *action->confirm)
        ask(self, action, title);
    else
        go_ahead(self);
}

void action_take(screen *self, const rk_action *action)
{
    action_take_in_list(self, action, "", "", LIST_CLOSES);
}
