#include "word.h"

#include "common/menus.h"

#include <rookery/support/words.h>

#include <strings.h>

bool run_button(word_call *call)
{
    game_table *table = call->table;
    if (!table_press(table, call->name))
        return relay_refusal(call);
    if (table->view->card.kind == RK_CARD_NONE)
        table_go_to(table, RK_LATEST_PLY);
    call->game->narrator.due = DUE_VIEW;
    return true;
}

bool run_repeat(word_call *call)
{
    card_forget(&call->game->narrator.card);
    call->game->narrator.due = DUE_VIEW;
    return true;
}

bool run_coach(word_call *call)
{
    bool on = strcasecmp(call->argument, "on") == 0;
    if (!on && strcasecmp(call->argument, "off") != 0)
        return RK_FAIL(&call->problem, "bad_request", "Type coach on or coach off.");
    if (!table_change_setting(call->table, "ui.coach", on ? "true" : "false"))
        return relay_refusal(call);
    RK_SAY_LINE(&call->reply, call->table->voice,
                on ? RK_N("The coach will warn you of a blunder.") : RK_N("The coach is off."));
    return true;
}

bool run_learn(word_call *call)
{
    if (!table_learn(call->table, *call->argument ? call->argument : NULL))
        return relay_refusal(call);
    narrate_new_game(&call->game->narrator);
    return true;
}

bool run_game(word_call *call)
{
    if (!table_leave_lesson(call->table))
        return relay_refusal(call);
    narrate_new_game(&call->game->narrator);
    return true;
}

typedef struct lesson_list {
    word_call *call;
    rk_text chapter;
} lesson_list;

static void list_lesson(void *context, const rk_lesson_summary *lesson)
{
    lesson_list *list = context;
    rk_text *reply = &list->call->reply;
    const rk_voice *voice = list->call->table->voice;
    if (lesson_opens_chapter(&list->chapter, lesson))
        rk_text_printf(reply, "%s\n", rk_text_get(&list->chapter));
    rk_text_printf(reply, "  %s: %s (", lesson->id, lesson->title);
    lesson_say_progress(reply, lesson, voice);
    rk_text_add(reply, ")\n");
}

bool run_lessons(word_call *call)
{
    rk_host *host = call->table->host;
    lesson_list list = {.call = call};
    bool listed = host->lessons(host, NULL, call->table->voice, list_lesson, &list, &call->problem);
    rk_text_free(&list.chapter);
    if (!listed) {
        rk_text_free(&call->reply);
        return false;
    }
    RK_SAY_LINE(&call->reply, call->table->voice,
                "Type learn for the next lesson, or learn and the name before a colon.");
    return true;
}
