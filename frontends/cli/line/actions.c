/* Any action of the host is a word, and so is any that its lists have. */
#include "word.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <string.h>

bool can_be_typed(const rk_action *action)
{
    return action->kind == RK_ACTION_BOARD ? own_word_named(action->name) != NULL
                                           : action->kind <= RK_ACTION_LINK;
}

static const rk_action *among(const rk_action *actions, uint32_t count, const char *name)
{
    for (uint32_t i = 0; i < count; i++)
        if (strcmp(actions[i].name, name) == 0 && can_be_typed(&actions[i]))
            return &actions[i];
    return NULL;
}

/* For the sake of its actions. It is NULL if `opener` has no list, or it cannot be read. */
static const rk_list *peek(game_table *table, const rk_action *opener, const char *subject)
{
    rk_list_request request = {.name = opener->name, .limit = 1, .subject = subject};
    return opener->kind == RK_ACTION_LIST ? table_request_list(table, request) : NULL;
}

static found_action find_in_lists(game_table *table, const rk_action *openers, uint32_t count,
                                  const char *subject, const char *name, int depth)
{
    found_action found = {0};
    for (uint32_t i = 0; i < count && !found.action && depth > 0; i++) {
        const rk_list *list = peek(table, &openers[i], subject);
        if (!list)
            continue;
        const rk_action *on_row = among(list->row_actions, list->row_action_count, name);
        const rk_action *action = on_row ? on_row : among(list->actions, list->action_count, name);
        if (action)
            return (found_action){action, on_row != NULL, list};
        found = find_in_lists(table, list->actions, list->action_count, NULL, name, depth - 1);
        if (!found.action && list->row_count > 0)
            found = find_in_lists(table, list->row_actions, list->row_action_count, list->rows->id,
                                  name, depth - 1);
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
    enum { DEPTH = 3 /* a list of the menu, one that it opens, and one of a row there */ };
    const rk_view *view = table->view;
    const rk_action *action = among(view->menu, view->menu_count, name);
    if (action || !looks_like_a_name(name))
        return (found_action){.action = action};
    return find_in_lists(table, view->menu, view->menu_count, NULL, name, DEPTH);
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

static bool ask(word_call *call, const found_action *found)
{
    rk_text_printf(&call->game->unconfirmed, "%s %s", call->name, call->argument);
    if (found->on_row)
        list_name_row(call, found->list->name);
    rk_text_printf(&call->reply, "%s\n", found->action->confirm);
    RK_SAY_LINE(&call->reply, call->table->voice, "Type yes or no.");
    return true;
}

/* A person hears what a form of a list has changed there. */
static bool run_form(word_call *call, const rk_list *list)
{
    const rk_session *before = call->table->session;
    if (!form_run(call))
        return false;
    if (!list || call->table->host->json || call->table->session != before)
        return true;
    const rk_list *fresh = table_list(call->table, list->name, ROWS_LISTED, NULL);
    if (fresh)
        list_describe(&call->reply, fresh);
    call->table->host->free_list(fresh);
    return true;
}

static bool run_by_kind(word_call *call, const found_action *found)
{
    const rk_action *action = found->action;
    if (action->kind == RK_ACTION_LIST && action->enabled)
        return list_run(call);
    if (action->kind == RK_ACTION_FILE)
        return file_run(call);
    if (action->kind == RK_ACTION_FORM)
        return run_form(call, found->list);
    if (action->kind == RK_ACTION_LINK)
        return links_run(call);
    return send_word(call, (rk_act){.subject = call->subject},
                     action->group == RK_GROUP_TUTOR && !found->on_row ? DUE_VIEW : DUE_STATE);
}

static bool takes_only_a_subject(const rk_action *action)
{
    return action->kind == RK_ACTION_PLAIN || action->kind == RK_ACTION_LINK;
}

/* An id with spaces needs its quotes only where values may follow. */
static bool run_on_row(word_call *call, const found_action *found)
{
    char line[INPUT_LINE_LIMIT + 1];
    rk_copy(line, sizeof line, call->argument);
    char *rest = line;
    bool whole = *line != '"' && (takes_only_a_subject(found->action) || !strchr(line, '='));
    const char *argument = call->argument;
    call->subject = whole ? line : cut_value(&rest);
    call->argument = whole ? "" : rest;
    bool done = call->subject && !(*call->argument && takes_only_a_subject(found->action))
                    ? run_by_kind(call, found)
                    : RK_FAIL(&call->problem, "bad_request",
                              "Type {1} and an ID, in double quotes if it has spaces.", call->name);
    call->subject = NULL;
    call->argument = argument;
    return done;
}

/* A row's form may also be the whole list's, and then values come first. */
static bool begins_with_id(const word_call *call, const rk_action *action)
{
    const char *argument = call->argument;
    return *argument &&
           (takes_only_a_subject(action) || argument[strcspn(argument, "=\" ")] != '=');
}

bool run_action(word_call *call, const found_action *found)
{
    const rk_action *action = found->action;
    if (*call->argument && takes_only_a_subject(action) && !found->on_row)
        return refuse_argument(call);
    if (*action->confirm && action->enabled && call->game->narrator.interactive &&
        !call->confirmed && (*call->argument || !found->on_row))
        return ask(call, found);
    return (found->on_row && begins_with_id(call, action) ? run_on_row : run_by_kind)(call, found);
}

void describe_word(rk_text *text, const char *name, const char *help)
{
    rk_text_printf(text, "  %-10s %s\n", name, help);
}

/* Several lists may offer the same word. */
static void describe_row_actions(rk_text *text, const rk_list *list)
{
    for (uint32_t i = 0; list && i < list->row_action_count; i++) {
        rk_text usage = {0};
        rk_text_printf(&usage, "%s ID", list->row_actions[i].name);
        rk_text line = {0};
        describe_word(&line, rk_text_get(&usage), list->row_actions[i].help);
        if (!strstr(rk_text_get(text), rk_text_get(&line)))
            rk_text_add(text, rk_text_get(&line));
        rk_text_free(&line);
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
        const rk_list *list = peek(call->table, action, NULL);
        describe_row_actions(&call->reply, list);
        call->table->host->free_list(list);
    }
}
