#include "commands.h"

#include "word.h"

#include "common/typed.h"

#include <rookery/support/typed.h>
#include <rookery/support/words.h>

#include <ctype.h>
#include <string.h>

/* A line as a word in lower case, and the rest. */
typedef struct word_line {
    rk_text name, argument;
} word_line;

/* A word that was typed in Hangul shows that the keyboard was in that mode for the whole line.
 * Otherwise what follows may be meant as it is, such as a name. */
static word_line split(const char *line)
{
    word_line parts = {0};
    rk_text plain = {0};
    rk_text_add_plain(&plain, line);
    rk_text_add_keys(&parts.name, line);
    const char *keys = rk_text_get(&parts.name);
    size_t length = strcspn(keys, " ");
    bool as_typed = strncmp(rk_text_get(&plain), keys, length) == 0;
    const char *rest = (as_typed ? rk_text_get(&plain) : keys) + length;
    rk_text_add(&parts.argument, rest + strspn(rest, " "));
    rk_text_cut(&parts.name, length);
    for (size_t i = 0; i < parts.name.length; i++)
        parts.name.bytes[i] = (char)tolower((unsigned char)parts.name.bytes[i]);
    rk_text_free(&plain);
    return parts;
}

static void free_parts(word_line *parts)
{
    rk_text_free(&parts->name);
    rk_text_free(&parts->argument);
}

bool is_word(line_game *game, const input_line *line)
{
    if (game->unconfirmed.length > 0 ||
        (*line->text && button_for_line(game->table.view, line->text)))
        return true;
    word_line parts = split(line->text);
    found_action found = find_action(&game->table, rk_text_get(&parts.name));
    bool known = found.action || own_word_named(rk_text_get(&parts.name));
    release_action(&game->table, &found);
    free_parts(&parts);
    return known;
}

bool refuse_argument(word_call *call)
{
    return RK_FAIL(&call->problem, "bad_request", "Type {1} with nothing after it.", call->name);
}

/* Where the menu lacks one of these, the host is asked all the same, for it knows why. */
static bool is_always_a_word(const char *name)
{
    static const char *const names[] = {"hint",    "threat", "review",    "draw",
                                        "decline", "resign", "main-line", "why"};
    for (size_t i = 0; i < RK_COUNT(names); i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

static bool run_action_or_move(word_call *call, const char *line)
{
    found_action found = find_action(call->table, call->name);
    if (found.action) {
        bool done = run_action(call, &found);
        release_action(call->table, &found);
        return done;
    }
    if (is_always_a_word(call->name))
        return *call->argument ? refuse_argument(call) : send_word(call, (rk_act){0}, DUE_VIEW);
    if (!table_play(call->table, line))
        return relay_refusal(call);
    call->game->narrator.due = DUE_STATE;
    return true;
}

static bool run_word(word_call *call, const char *line)
{
    word_line parts = split(line);
    call->name = rk_text_get(&parts.name);
    call->argument = rk_text_get(&parts.argument);
    const own_word *own = own_word_named(call->name);
    bool done = !own                                      ? run_action_or_move(call, line)
                : *call->argument && !own->takes_argument ? refuse_argument(call)
                                                          : own->run(call);
    if (done && (call->reply.length > 0 || call->reply.failed))
        narrate_reply(&call->game->narrator, call->name, &call->reply);
    rk_text_free(&call->reply);
    free_parts(&parts);
    return done;
}

static bool run_line(word_call *call, const char *line)
{
    const rk_view *view = call->table->view;
    const rk_button *button = button_for_line(view, line);
    if (!*line && (!button || call->table->host->json))
        return true;
    if (!button)
        return run_word(call, line);
    call->name = button->name;
    return send_word(call, (rk_act){0}, view->card.kind == RK_CARD_OFFER ? DUE_STATE : DUE_VIEW);
}

static bool says(const word_call *call, const char *line, const char *answer)
{
    return rk_same_keys(line, answer) || rk_same_keys(line, (char[]){answer[0], '\0'}) ||
           rk_same_keys(line, RK_TR(call->table->voice, answer));
}

/* Any line but a yes drops the question, and one that is no answer is then obeyed. */
static bool run_answer(word_call *call, const char *line)
{
    rk_text asked = call->game->unconfirmed;
    call->game->unconfirmed = (rk_text){0};
    call->confirmed = says(call, line, RK_N("yes"));
    bool done = true;
    if (call->confirmed)
        done = run_word(call, rk_text_get(&asked));
    else if (!*line || says(call, line, RK_N("no")))
        call->game->narrator.due = DUE_STATE;
    else
        done = run_line(call, line);
    rk_text_free(&asked);
    return done;
}

static bool run_input(word_call *call, const input_line *line)
{
    if (line->fault == LINE_TOO_LONG)
        return RK_FAIL(&call->problem, "unreadable", "That line is longer than {1} bytes.",
                       rk_number(INPUT_LINE_LIMIT).text);
    if (line->fault == LINE_NOT_TEXT)
        return RK_FAIL(&call->problem, "unreadable", "That line is not UTF-8 text.");
    return (call->game->unconfirmed.length > 0 ? run_answer : run_line)(call, line->text);
}

void obey(line_game *game, const input_line *line)
{
    word_call call = {.game = game, .table = &game->table, .problem.voice = game->table.voice};
    if (!run_input(&call, line))
        narrate_problem(&game->narrator, &call.problem);
}
