#include "view/menu_json.h"

#include <rookery/support/json.h>

void actions_write_json(rk_text *json, const char *key, const rk_action *actions, uint32_t count)
{
    static const char *const kinds[] = {"plain", "form", "list", "board"};
    static const char *const groups[] = {"games", "play", "board", "tutor", "files", "general"};
    rk_json_begin_array(json, key);
    for (const rk_action *each = actions; count-- > 0; each++) {
        rk_json_begin_object(json, NULL);
        rk_json_string(json, "name", each->name);
        rk_json_string(json, "title", each->title);
        rk_json_string(json, "label", each->label);
        rk_json_string(json, "help", each->help);
        rk_json_string(json, "confirm", each->confirm);
        rk_json_string(json, "key", each->key);
        rk_json_string(json, "shortcut", each->shortcut);
        rk_json_string(json, "icon", each->icon);
        rk_json_string(json, "kind", kinds[each->kind]);
        rk_json_string(json, "group", groups[each->group]);
        rk_json_boolean(json, "enabled", each->enabled);
        rk_json_boolean(json, "pinned", each->pinned);
        rk_json_boolean(json, "main", each->main);
        rk_json_end_object(json);
    }
    rk_json_end_array(json);
}

static void write_field(rk_text *json, const rk_field *field)
{
    static const char *const types[] = {"choice", "answer", "switch", "text"};
    rk_json_begin_object(json, NULL);
    rk_json_string(json, "name", field->name);
    rk_json_string(json, "title", field->title);
    rk_json_string(json, "help", field->help);
    rk_json_string(json, "type", types[field->type]);
    rk_json_boolean(json, "enabled", field->enabled);
    rk_json_string(json, "value", field->value);
    rk_json_begin_array(json, "choices");
    for (uint32_t i = 0; i < field->choice_count; i++) {
        rk_json_begin_object(json, NULL);
        rk_json_string(json, "name", field->choices[i].name);
        rk_json_string(json, "title", field->choices[i].title);
        rk_json_string(json, "description", field->choices[i].description);
        rk_json_end_object(json);
    }
    rk_json_end_array(json);
    rk_json_end_object(json);
}

void form_write_json(rk_text *json, const rk_form *form)
{
    rk_json_begin_object(json, NULL);
    rk_json_string(json, "name", form->name);
    rk_json_string(json, "title", form->title);
    rk_json_string(json, "note", form->note);
    rk_json_string(json, "submit", form->submit);
    rk_json_string(json, "dismiss", form->dismiss);
    rk_json_begin_array(json, "fields");
    for (uint32_t i = 0; i < form->field_count; i++)
        write_field(json, &form->fields[i]);
    rk_json_end_array(json);
    rk_json_end_object(json);
}

static void write_row(rk_text *json, const rk_row *row, uint32_t column_count)
{
    rk_json_begin_object(json, NULL);
    rk_json_string(json, "id", row->id);
    rk_json_string(json, "section", row->section);
    rk_json_begin_array(json, "cells");
    for (uint32_t i = 0; i < column_count; i++)
        rk_json_string(json, NULL, row->cells[i]);
    rk_json_end_array(json);
    rk_json_string(json, "fault", row->fault);
    rk_json_boolean(json, "current", row->current);
    rk_json_integer(json, "done", row->done);
    rk_json_integer(json, "total", row->total);
    rk_json_end_object(json);
}

void list_write_json(rk_text *json, const rk_list *list)
{
    static const char *const roles[] = {"title", "detail", "number"};
    rk_json_begin_object(json, NULL);
    rk_json_string(json, "name", list->name);
    rk_json_string(json, "title", list->title);
    rk_json_string(json, "empty", list->empty);
    rk_json_begin_array(json, "columns");
    for (uint32_t i = 0; i < list->column_count; i++) {
        rk_json_begin_object(json, NULL);
        rk_json_string(json, "title", list->columns[i].title);
        rk_json_string(json, "role", roles[list->columns[i].role]);
        rk_json_end_object(json);
    }
    rk_json_end_array(json);
    rk_json_begin_array(json, "rows");
    for (uint32_t i = 0; i < list->row_count; i++)
        write_row(json, &list->rows[i], list->column_count);
    rk_json_end_array(json);
    rk_json_string(json, "next", list->next);
    actions_write_json(json, "row_actions", list->row_actions, list->row_action_count);
    actions_write_json(json, "actions", list->actions, list->action_count);
    rk_json_end_object(json);
}
