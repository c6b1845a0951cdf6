/* Any action of the host is a word, and so is any that its lists have. */
#include "word.h"

#include <rookery/support/words.h>

#include <string.h>

static bool can_be_typed(const rk_action *action)
{
    return action->kind < RK_ACTION_BOARD || action->kind == RK_ACTION_FILE ||
           (action->kind == RK_ACTION_BOARD && own_word_named(action->name));
}

static const rk_action *among(const rk_action *actions, uint32_t count, const char *name)
{
    for (uint32_t i = 0; i < count; i++)
        if (strcmp(actions[i].name, name) == 0 && can_be_typed(&actions[i]))
            return &actions[i];
    return NULL;
}

/* For the sake of its actions. It is NULL if `opener` has no list, or it cannot be read. */
static const rk_list *peek(game_table *table, const rk_action *opener)
{
    return opener->kind == RK_ACTION_LIST ? table_list(table, opener->name, 1, NULL) : NULL;
}

static found_action find_in_lists(game_table *table, const rk_action *openers, uint32_t count,
                                  const char *name, int depth)
{
    found_action found = {0};
    for (uint32_t i = 0; i < count && !found.action && depth > 0; i++) {
        const rk_list *list = peek(table, &openers[i]);
        if (!list)
            continue;
        const rk_action *on_row = among(list->row_actions, list->row_action_count, name);
        const rk_action *action = on_row ? on_row : among(list->actions, list->action_count, name);
        if (action)
            return (found_action){action, on_row != NULL, list};
        found = find_in_lists(table, list->actions, list->action_count, name, depth - 1);
        table->host->free_list(list);
    }
    return found;
}

/* Lists take time to make, so they are not searched for what may well be a move. */
static bool looks_like_a_name(const char *name)
{
    enum { SHORTEST = 4 };
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz-");
    return length >= SHORTEST && !name[length] && name[1] != '-';
}

found_action find_action(game_table *table, const char *name)
{
    enum { DEPTH = 2 /* a list of the menu, and one that it opens */ };
    const rk_view *view = table->view;
    const rk_action *action = among(view->menu, view->menu_count, name);
    if (action || !looks_like_a_name(name))
        return (found_action){.action = action};
    return find_in_lists(table, view->menu, view->menu_count, name, DEPTH);
}

void release_action(const game_table *table, found_action *found)
{
    table->host->free_list(found->list);
    *found = (found_action){0};
}

bool send_word(word_call *call, rk_act act, due_answer due)
{
    game_table *table = call->table;
    const rk_session *before = table->session;
    act.name = call->name;
    bool taken = table_send(table, act);
    if (table->session != before)
        narrate_new_game(&call->game->narrator);
    else if (taken)
        call->game->narrator.due = due;
    if (!taken)
        return relay_refusal(call);
    if (due == DUE_VIEW && table->view->card.kind == RK_CARD_NONE && !table->view->analysing)
        table_go_to(table, RK_LATEST_PLY);
    return true;
}

static bool ask(word_call *call, const rk_action *action)
{
    rk_text_printf(&call->game->unconfirmed, "%s %s", call->name, call->argument);
    rk_text_printf(&call->reply, "%s\n", action->confirm);
    RK_SAY_LINE(&call->reply, call->table->voice, "Type yes or no.");
    return true;
}

bool run_action(word_call *call, const found_action *found)
{
    const rk_action *action = found->action;
    if (*call->argument && action->kind == RK_ACTION_PLAIN && !found->on_row)
        return refuse_argument(call);
    if (*action->confirm && action->enabled && call->game->narrator.interactive &&
        !call->confirmed && (*call->argument || !found->on_row))
        return ask(call, action);
    if (action->kind == RK_ACTION_LIST && action->enabled)
        return list_run(call);
    if (action->kind == RK_ACTION_FILE)
        return file_run(call);
    if (action->kind == RK_ACTION_FORM)
        return form_run(call, found->on_row);
    return send_word(call, (rk_act){.subject = *call->argument ? call->argument : NULL},
                     action->group == RK_GROUP_TUTOR && !found->on_row ? DUE_VIEW : DUE_STATE);
}

void describe_word(rk_text *text, const char *name, const char *help)
{
    rk_text_printf(text, "  %-10s %s\n", name, help);
}

static void describe_row_actions(rk_text *text, const rk_list *list)
{
    for (uint32_t i = 0; list && i < list->row_action_count; i++) {
        rk_text usage = {0};
        rk_text_printf(&usage, "%s ID", list->row_actions[i].name);
        describe_word(text, rk_text_get(&usage), list->row_actions[i].help);
        rk_text_free(&usage);
    }
}

void actions_describe(word_call *call)
{
    const rk_view *view = call->table->view;
    for (const rk_action *action = view->menu; action < view->menu + view->menu_count; action++) {
        if (!can_be_typed(action))
            continue;
        describe_word(&call->reply, action->name, action->help);
        const rk_list *list = peek(call->table, action);
        describe_row_actions(&call->reply, list);
        call->table->host->free_list(list);
    }
}
