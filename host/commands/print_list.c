#include "base/columns.h"
#include "base/report.h"
#include "commands/command.h"
#include "view/list.h"

#include <rookery/support/words.h>

#include <stdio.h>
#include <string.h>

/* So that memory does not grow with the number of rows. */
enum { ROWS_AT_A_TIME = 500 };

static bool print_json(app *owner, rk_list_request request, rk_problem *problem)
{
    bool paged = request.limit == 0;
    request.limit = paged ? ROWS_AT_A_TIME : request.limit;
    const rk_list *page = list_make(owner, &request, problem);
    if (!page)
        return false;
    printf("[%s", list_rows_json(page));
    while (page && paged && *page->next) {
        request.after = page->next;
        const rk_list *next = list_make(owner, &request, problem);
        list_free(page);
        if ((page = next) && page->row_count > 0)
            printf(",%s", list_rows_json(page));
    }
    puts("]");
    bool whole = page != NULL;
    if (!whole) { /* standard output has its one answer already */
        report_problem(problem, false);
        problem->code[0] = '\0';
    }
    list_free(page);
    return whole;
}

static bool is_blank(const rk_list *list, uint32_t column)
{
    for (uint32_t row = 0; row < list->row_count; row++)
        if (*list->rows[row].cells[column])
            return false;
    return true;
}

/* A row's section and id are columns of their own, where the list has any. `blank` has a bit for
 * each column that is left out. */
static void add_line(columns *lines, const rk_list *list, const char *section, const char *id,
                     const char *const *cells, unsigned blank)
{
    const char *line[MAX_COLUMNS + 1] = {0};
    size_t count = 0;
    if (*list->rows[0].section)
        line[count++] = section;
    if (*list->rows[0].id)
        line[count++] = id;
    for (uint32_t i = 0; i < list->column_count; i++) {
        if (blank >> i & 1)
            continue;
        lines->right_aligned |= (unsigned)(list->columns[i].role == RK_COLUMN_NUMBER) << count;
        line[count++] = cells[i];
    }
    columns_row(lines, line);
}

static void describe(rk_text *out, const rk_list *list)
{
    columns lines = {0};
    const char *titles[MOST_COLUMNS] = {""};
    unsigned blank = 0;
    for (uint32_t i = 0; i < list->column_count; i++) {
        titles[i] = list->columns[i].title;
        blank |= (unsigned)is_blank(list, i) << i;
    }
    if (*titles[0])
        add_line(&lines, list, "", "ID", titles, blank);
    for (const rk_row *row = list->rows; row < list->rows + list->row_count; row++) {
        bool same = row > list->rows && strcmp(row->section, row[-1].section) == 0;
        add_line(&lines, list, same ? "" : row->section, row->id, row->cells, blank);
    }
    columns_finish(&lines, out);
}

bool command_print_list(app *owner, const rk_list_request *request, const char *footnote,
                        rk_problem *problem)
{
    if (owner->host.json)
        return print_json(owner, *request, problem);
    const rk_list *list = list_make(owner, request, problem);
    if (!list)
        return false;
    rk_text out = {0};
    if (list->row_count == 0) {
        rk_text_add(&out, request->after ? RK_TR(problem->voice, "There is no earlier game.")
                                         : list->empty);
    } else {
        if (list->graph)
            rk_text_printf(&out, "%s\n", list->graph->text);
        describe(&out, list);
        rk_text_add(&out, footnote ? "\n" : "");
        if (*list->next)
            RK_SAY_LINE(&out, problem->voice,
                        "--after ID lists earlier games, and --limit 0 all of them.");
        rk_text_add(&out, footnote ? RK_TR(problem->voice, footnote) : "");
    }
    list_free(list);
    return command_print(&out, problem);
}
