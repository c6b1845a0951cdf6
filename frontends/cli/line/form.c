/* Any form of the host, as `name field=value field="two words"`. */
#include "word.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <string.h>

void describe_field(rk_text *text, const rk_field *field)
{
    rk_text_printf(text, "  %s=%s", field->name, field->value);
    if (*field->title)
        rk_text_printf(text, " (%s)", field->title);
    for (uint32_t i = 0; i < field->choice_count; i++)
        rk_text_printf(text, "%s%s", i == 0 ? ": " : ", ", field->choices[i].name);
    if (field->choice_count == 0 && *field->help)
        rk_text_printf(text, ": %s", field->help);
    rk_text_add(text, "\n");
}

char *cut_value(char **rest)
{
    bool quoted = **rest == '"';
    char *value = *rest + quoted;
    char *end = value + strcspn(value, quoted ? "\"" : " ");
    if (quoted && !*end)
        return NULL;
    *rest = *end ? end + 1 : end;
    *rest += strspn(*rest, " ");
    *end = '\0';
    return value;
}

bool read_values(word_call *call, char *rest, rk_value values[MOST_VALUES], uint32_t *count)
{
    for (*count = 0; *rest && *count < MOST_VALUES; ++*count) {
        char *name = rest;
        rest += strcspn(rest, "= ");
        char *sign = rest++;
        const char *value = *sign == '=' && sign > name ? cut_value(&rest) : NULL;
        if (!value)
            return RK_FAIL(&call->problem, "bad_request",
                           "Type {1} field=value. To see the fields, type help {1}.", call->name);
        *sign = '\0';
        values[*count] = (rk_value){name, value};
    }
    return true;
}

bool form_describe(word_call *call, const char *name)
{
    const rk_form *form = table_form(call->table, name, call->subject, NULL, 0);
    if (!form)
        return relay_refusal(call);
    RK_SAY_LINE(&call->reply, call->table->voice,
                "Type {1} and any of these, as field=value:", name);
    for (uint32_t i = 0; i < form->field_count; i++)
        describe_field(&call->reply, &form->fields[i]);
    if (*form->note)
        rk_text_printf(&call->reply, "%s\n", form->note);
    call->table->host->free_form(form);
    return true;
}

/* A form whose changes hold at once, such as the settings, answers with its fields. */
static bool submit(word_call *call, rk_act act)
{
    const rk_form *form = table_form(call->table, call->name, call->subject, NULL, 0);
    if (!form)
        return relay_refusal(call);
    bool holds_at_once = !*form->submit;
    call->table->host->free_form(form);
    if (!holds_at_once)
        return send_word(call, act, DUE_STATE);
    return (act.value_count == 0 || send_word(call, act, call->game->narrator.due)) &&
           form_describe(call, call->name);
}

bool form_run(word_call *call)
{
    char line[INPUT_LINE_LIMIT + 1];
    rk_copy(line, sizeof line, call->argument);
    rk_value values[MOST_VALUES];
    rk_act act = {.subject = call->subject, .values = values};
    return read_values(call, line, values, &act.value_count) && submit(call, act);
}
