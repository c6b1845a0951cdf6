/* Any list of the host, a line for each row. */
#include "describe.h"
#include "word.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <string.h>
#include <strings.h>

/* A title may be the id, or begin with it, as that of a numbered game does. */
static void describe_title(rk_text *text, const rk_list *list, const rk_row *row, const char *title)
{
    size_t length = strlen(row->id);
    if (list->row_action_count > 0 &&
        (strncmp(title, row->id, length) != 0 || (title[length] && title[length] != '.')))
        rk_text_printf(text, "%s: ", row->id);
    rk_text_add(text, title);
}

static void describe_row(rk_text *text, const rk_list *list, const rk_row *row)
{
    rk_text details = {0};
    for (uint32_t i = 0; i < list->column_count; i++) {
        const rk_column *column = &list->columns[i];
        const char *comma = details.length > 0 ? ", " : "";
        if (column->role == RK_COLUMN_TITLE)
            describe_title(text, list, row, row->cells[i]);
        else if (column->role == RK_COLUMN_NUMBER && !*column->title)
            rk_text_printf(text, "%s%s", *row->cells[i] ? ": " : "", row->cells[i]);
        else if (column->role == RK_COLUMN_NUMBER)
            rk_text_printf(&details, "%s%s: %s", comma, column->title, row->cells[i]);
        else if (*row->cells[i])
            rk_text_printf(&details, "%s%s", comma, row->cells[i]);
    }
    if (details.length > 0)
        rk_text_printf(text, " (%s)", rk_text_get(&details));
    if (*row->fault)
        rk_text_printf(text, ". %s", row->fault);
    rk_text_free(&details);
}

static void describe_rows(rk_text *text, const rk_list *list, uint32_t first, uint32_t count,
                          const char *section)
{
    for (const rk_row *row = list->rows + first; count-- > 0; row++) {
        if (strcmp(row->section, section) != 0)
            rk_text_printf(text, "%s\n", row->section);
        section = row->section;
        rk_text_add(text, "  ");
        describe_row(text, list, row);
        rk_text_add(text, "\n");
    }
}

static void describe_folds(word_call *call, const rk_list *list)
{
    for (const rk_fold *fold = list->folds; fold < list->folds + list->fold_count; fold++) {
        const char *section = list->rows[fold->first_row].section;
        rk_text_printf(&call->reply, *fold->summary ? "%s (%s)\n" : "%s%s\n", section,
                       fold->summary);
        describe_rows(&call->reply, list, fold->first_row, fold->folded ? 0 : fold->row_count,
                      section);
    }
    RK_SAY_LINE(&call->reply, call->table->voice,
                "Type {1} and words of a heading or a row to search, or {1} all for every row.",
                call->name);
}

void list_describe(rk_text *text, const rk_list *list)
{
    describe_rows(text, list, 0, list->row_count, "");
    if (list->row_count == 0)
        rk_text_printf(text, "%s\n", list->empty);
    if (list->graph) /* last, where a screen reader can be stopped */
        rk_text_add(text, list->graph->text);
}

static void describe_ways_on(word_call *call, const rk_list *list)
{
    rk_text words = {0};
    for (uint32_t i = 0; i < list->row_action_count && list->row_count > 0; i++)
        rk_text_printf(&words, "%s%s ID", i > 0 ? ", " : "", list->row_actions[i].name);
    describe_list(&call->reply, call->table, RK_N("You can type: {1}. A row begins with its ID."),
                  &words);
    if (*list->next)
        RK_SAY_LINE(&call->reply, call->table->voice, "Type {1} all for the whole list.",
                    call->name);
    for (uint32_t i = 0; i < list->action_count; i++)
        if (can_be_typed(&list->actions[i]))
            describe_word(&call->reply, list->actions[i].name, list->actions[i].help);
}

/* Plain words are the text to search for. */
static bool read_filters(word_call *call, char *rest, rk_value values[MOST_VALUES], uint32_t *count)
{
    const rk_list *list = table_request_list(
        call->table, (rk_list_request){.name = call->name, .limit = 1, .subject = call->subject});
    if (!list)
        return relay_refusal(call);
    bool read = list->filter_count > 0 || refuse_argument(call);
    if (read && !strchr(rest, '='))
        values[(*count)++] = (rk_value){"search", rest};
    else
        read = read && read_values(call, rest, values, count);
    for (uint32_t i = 0; read && i < *count; i++) {
        uint32_t known = 0;
        while (known < list->filter_count && strcmp(list->filters[known].name, values[i].name) != 0)
            known++;
        read = known < list->filter_count ||
               RK_FAIL(&call->problem, "bad_request",
                       "Type {1} field=value. To see the fields, type help {1}.", call->name);
    }
    call->table->host->free_list(list);
    return read;
}

bool list_run(word_call *call)
{
    char line[INPUT_LINE_LIMIT + 1];
    rk_copy(line, sizeof line, call->argument);
    size_t first = strcspn(line, " ");
    bool all = first == strlen("all") && strncasecmp(line, "all", first) == 0;
    char *rest = all ? line + first + strspn(line + first, " ") : line;
    rk_value values[MOST_VALUES];
    rk_list_request request = {.name = call->name,
                               .limit = all ? 0 : ROWS_LISTED,
                               .values = values,
                               .subject = call->subject};
    if (*rest && !read_filters(call, rest, values, &request.value_count))
        return false;
    const rk_list *list = table_request_list(call->table, request);
    if (!list)
        return relay_refusal(call);
    if (list->fold_count > 0 && !all && call->game->narrator.interactive)
        describe_folds(call, list);
    else
        list_describe(&call->reply, list);
    describe_ways_on(call, list);
    call->table->host->free_list(list);
    return true;
}

void list_name_row(word_call *call, const char *name)
{
    enum { MOST_ROWS_SEARCHED = 1000 };
    const rk_list *list = table_list(call->table, name, MOST_ROWS_SEARCHED, NULL);
    for (uint32_t i = 0; list && i < list->row_count; i++) {
        if (strcmp(list->rows[i].id, call->argument) != 0)
            continue;
        describe_row(&call->reply, list, &list->rows[i]);
        break;
    }
    rk_text_printf(&call->reply, "%s\n", call->reply.length > 0 ? "" : call->argument);
    call->table->host->free_list(list);
    table_clear_refusal(call->table);
}

void list_describe_filters(word_call *call, const char *name)
{
    const rk_list *list = table_list(call->table, name, 1, NULL);
    if (list && list->filter_count > 0)
        RK_SAY_LINE(&call->reply, call->table->voice,
                    "Type {1} and words to search for, or any of these, as field=value:", name);
    for (uint32_t i = 0; list && i < list->filter_count; i++)
        describe_field(&call->reply, &list->filters[i]);
    call->table->host->free_list(list);
}
