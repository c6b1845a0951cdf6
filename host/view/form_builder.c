#include "view/form_builder.h"

#include "session/door.h"

#include <rookery/support/words.h>

#include <string.h>

void form_add_choice(void *context, const rk_choice *choice)
{
    form_builder *self = context;
    rk_field *field = self->field;
    rk_choice *all = arena_array(self->memory, field->choice_count + 1, sizeof *all);
    if (!all)
        return;
    if (field->choice_count > 0)
        memcpy(all, field->choices, field->choice_count * sizeof *all);
    all[field->choice_count++] = (rk_choice){arena_harmless(self->memory, choice->name),
                                             arena_harmless(self->memory, choice->title),
                                             arena_harmless(self->memory, choice->description)};
    field->choices = all;
}

rk_field *form_add_field(form_builder *self, const char *name, const char *title,
                         rk_field_type type)
{
    self->field = &self->owned->fields[self->owned->form.field_count++];
    *self->field = (rk_field){name, RK_TR(self->voice, title), "", type, true, .value = ""};
    return self->field;
}

const char *form_entered(const form_builder *self, const char *name)
{
    return value_of(self->request->values, self->request->value_count, name);
}

bool form_choose(rk_field *field, const char *name)
{
    for (uint32_t i = 0; name && i < field->choice_count; i++)
        if (strcmp(field->choices[i].name, name) == 0) {
            field->value = field->choices[i].name;
            return true;
        }
    return false;
}

void form_settle(form_builder *self, const char *usual)
{
    rk_field *field = self->field;
    if (!form_choose(field, form_entered(self, field->name)) && !form_choose(field, usual) &&
        field->choice_count > 0)
        field->value = field->choices[0].name;
}

rk_field *form_add_text(form_builder *self, const char *name, const char *title, const char *usual)
{
    rk_field *field = form_add_field(self, name, title, RK_FIELD_TEXT);
    const char *typed = form_entered(self, name);
    field->value = arena_harmless(self->memory, typed ? typed : usual);
    return field;
}

rk_field *form_add_switch(form_builder *self, const char *name, const char *title, bool usual)
{
    rk_field *field = form_add_field(self, name, title, RK_FIELD_SWITCH);
    form_add_choice(self, &(rk_choice){"true", RK_TR(self->voice, "On"), ""});
    form_add_choice(self, &(rk_choice){"false", RK_TR(self->voice, "Off"), ""});
    form_settle(self, usual ? "true" : "false");
    return field;
}
