#include "question.h"

#include "word.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 9 };

/* NULL unless it has a field whose choices can be numbered. */
static const rk_form *form_asked(line_game *game)
{
    const rk_form *form = table_form(&game->table, game->asked->name, NULL, NULL, 0);
    if (form && form->field_count > 0)
        return form;
    game->table.host->free_form(form);
    return NULL;
}

static void ask_form(line_game *game, rk_text *text)
{
    const rk_form *form = form_asked(game);
    if (!form)
        return;
    rk_text_printf(text, "%s\n", form->title);
    for (uint32_t i = 0; i < form->fields->choice_count; i++)
        rk_text_printf(text, "  %u. %s\n", i + 1, form->fields->choices[i].title);
    game->table.host->free_form(form);
}

static void ask_list(line_game *game, rk_text *text)
{
    const rk_list *list = table_list(&game->table, game->asked->name, ROWS_LISTED, NULL);
    if (!list)
        return;
    rk_text_printf(text, "%s\n", list->title);
    list_describe(text, list);
    rk_text_add(text, *list->next ? "  ...\n" : "");
    game->table.host->free_list(list);
}

void question_ask(line_game *game)
{
    rk_host *host = game->table.host;
    const rk_action *first = host->first_action(game->table.session);
    if (!first || host->json || (first->kind == RK_ACTION_FORM && !game->narrator.interactive))
        return;
    game->asked = first;
    rk_text text = {0};
    (first->kind == RK_ACTION_FORM ? ask_form : ask_list)(game, &text);
    if (text.length > 0)
        RK_SAY_LINE(&text, game->table.voice, "Type its number, or just play.");
    narrate_reply(&game->narrator, first->name, &text);
}

void question_follow_prompt(line_game *game)
{
    const rk_action *prompt = game->table.host->json ? NULL : table_take_prompt(&game->table);
    if (!prompt)
        return;
    word_call call = {.game = game, .table = &game->table, .name = prompt->name, .argument = ""};
    if (prompt->kind == RK_ACTION_LINK ? links_run(&call) : form_describe(&call, prompt->name))
        narrate_reply(&game->narrator, "prompt", &call.reply);
    else
        narrate_problem(&game->narrator, &call.problem);
}

/* Each of these is false if the number is no answer. */

static bool answer_form(word_call *call, const char *number)
{
    rk_host *host = call->table->host;
    const rk_form *form = host->first_action(call->table->session) ? form_asked(call->game) : NULL;
    unsigned long index = strtoul(number, NULL, 10) - 1;
    bool answers = form && index < form->fields->choice_count;
    if (answers) {
        rk_value value = {form->fields->name, form->fields->choices[index].name};
        call->name = form->name;
        send_word(call, (rk_act){.values = &value, .value_count = 1}, DUE_STATE);
    }
    host->free_form(form);
    return answers;
}

static bool answer_list(word_call *call, const char *number)
{
    const rk_list *list = table_list(call->table, call->game->asked->name, 1, NULL);
    bool answers = list && list->row_action_count > 0;
    if (answers) {
        call->name = list->row_actions->name;
        send_word(call, (rk_act){.subject = number}, DUE_STATE);
    }
    call->table->host->free_list(list);
    return answers;
}

bool question_answer(line_game *game, const input_line *line)
{
    if (!game->asked || game->table.view->card.kind != RK_CARD_NONE || line->length == 0)
        return false;
    if (line->length > MOST_DIGITS || strspn(line->text, "0123456789") < line->length)
        return false;
    word_call call = {.game = game, .table = &game->table};
    if (!(game->asked->kind == RK_ACTION_FORM ? answer_form : answer_list)(&call, line->text))
        return false;
    rk_text_cut(&game->unconfirmed, 0);
    if (*call.problem.code)
        narrate_problem(&game->narrator, &call.problem);
    return true;
}
