#include "view/menu_json.h"

json_t *actions_json(const rk_action *actions, uint32_t count)
{
    static const char *const kinds[] = {"plain", "form", "list", "board", "file", "link"};
    static const char *const groups[] = {"games", "play",  "study",  "board",
                                         "tutor", "files", "general"};
    json_t *all = json_array();
    for (const rk_action *each = actions; count-- > 0; each++)
        all = json_with(
            all,
            OBJECT_OF({"name", json_text(each->name)}, {"title", json_text(each->title)},
                      {"label", json_text(each->label)}, {"help", json_text(each->help)},
                      {"confirm", json_text(each->confirm)}, {"key", json_text(each->key)},
                      {"shortcut", json_text(each->shortcut)}, {"icon", json_text(each->icon)},
                      {"kind", json_text(kinds[each->kind])},
                      {"group", json_text(groups[each->group])},
                      {"enabled", json_boolean(each->enabled)},
                      {"pinned", json_boolean(each->pinned)}, {"main", json_boolean(each->main)}));
    return all;
}

static json_t *choice_json(const rk_choice *choice)
{
    return OBJECT_OF({"name", json_text(choice->name)}, {"title", json_text(choice->title)},
                     {"description", json_text(choice->description)});
}

static json_t *field_json(const rk_field *field)
{
    static const char *const types[] = {"choice", "answer", "switch", "text", "prose"};
    json_t *choices = json_array();
    for (uint32_t i = 0; i < field->choice_count; i++)
        choices = json_with(choices, choice_json(&field->choices[i]));
    return OBJECT_OF({"name", json_text(field->name)}, {"title", json_text(field->title)},
                     {"help", json_text(field->help)}, {"type", json_text(types[field->type])},
                     {"enabled", json_boolean(field->enabled)}, {"value", json_text(field->value)},
                     {"choices", choices});
}

static json_t *fields_json(const rk_field *fields, uint32_t count)
{
    json_t *all = json_array();
    for (uint32_t i = 0; i < count; i++)
        all = json_with(all, field_json(&fields[i]));
    return all;
}

json_t *form_json(const rk_form *form)
{
    return OBJECT_OF({"name", json_text(form->name)}, {"title", json_text(form->title)},
                     {"note", json_text(form->note)}, {"submit", json_text(form->submit)},
                     {"dismiss", json_text(form->dismiss)},
                     {"fields", fields_json(form->fields, form->field_count)});
}

static json_t *row_json(const rk_row *row, uint32_t column_count)
{
    json_t *cells = json_array();
    for (uint32_t i = 0; i < column_count; i++)
        cells = json_with(cells, json_text(row->cells[i]));
    return OBJECT_OF({"id", json_text(row->id)}, {"section", json_text(row->section)},
                     {"cells", cells}, {"fault", json_text(row->fault)},
                     {"current", json_boolean(row->current)}, {"done", json_integer(row->done)},
                     {"total", json_integer(row->total)});
}

static json_t *folds_json(const rk_list *list)
{
    json_t *all = json_array();
    for (uint32_t i = 0; i < list->fold_count; i++) {
        const rk_fold *fold = &list->folds[i];
        all = json_with(all, OBJECT_OF({"first_row", json_integer(fold->first_row)},
                                       {"row_count", json_integer(fold->row_count)},
                                       {"summary", json_text(fold->summary)},
                                       {"complete", json_boolean(fold->complete)},
                                       {"folded", json_boolean(fold->folded)}));
    }
    return all;
}

static json_t *graph_json(const rk_graph *graph)
{
    if (!graph)
        return json_null();
    json_t *all = json_array();
    for (const rk_series *each = graph->series; each < graph->series + graph->series_count;
         each++) {
        json_t *values = json_array();
        for (uint32_t i = 0; i < graph->sample_count; i++)
            values =
                json_with(values, each->values[i] ? json_integer(each->values[i]) : json_null());
        all = json_with(all, OBJECT_OF({"title", json_text(each->title)}, {"values", values}));
    }
    return OBJECT_OF({"series", all}, {"low", json_integer(graph->low)},
                     {"high", json_integer(graph->high)}, {"step", json_integer(graph->step)},
                     {"from", json_text(graph->from)}, {"until", json_text(graph->until)});
}

json_t *list_json(const rk_list *list)
{
    static const char *const roles[] = {"title", "detail", "number"};
    json_t *columns = json_array();
    for (uint32_t i = 0; i < list->column_count; i++)
        columns = json_with(columns, OBJECT_OF({"title", json_text(list->columns[i].title)},
                                               {"role", json_text(roles[list->columns[i].role])}));
    json_t *rows = json_array();
    for (uint32_t i = 0; i < list->row_count; i++)
        rows = json_with(rows, row_json(&list->rows[i], list->column_count));
    return OBJECT_OF({"name", json_text(list->name)}, {"title", json_text(list->title)},
                     {"empty", json_text(list->empty)}, {"columns", columns}, {"rows", rows},
                     {"next", json_text(list->next)},
                     {"row_actions", actions_json(list->row_actions, list->row_action_count)},
                     {"actions", actions_json(list->actions, list->action_count)},
                     {"filters", fields_json(list->filters, list->filter_count)},
                     {"graph", graph_json(list->graph)}, {"folds", folds_json(list)});
}
