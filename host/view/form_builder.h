/* What the makers of forms share. */
#ifndef HOST_VIEW_FORM_BUILDER_H
#define HOST_VIEW_FORM_BUILDER_H

#include "session/session.h"

enum { MOST_FIELDS = 16 };

typedef struct owned_form {
    rk_form form;
    rk_field fields[MOST_FIELDS];
    arena memory;
} owned_form;

typedef struct form_builder {
    owned_form *owned;
    arena *memory;
    rk_session *session;
    const rk_form_request *request;
    const rk_voice *voice;
    rk_field *field; /* the one being made */
} form_builder;

/* Titles are English, and are translated here. */
rk_field *form_add_field(form_builder *self, const char *name, const char *title,
                         rk_field_type type);

/* With what was entered, or else with `usual`, which may be NULL. */
rk_field *form_add_text(form_builder *self, const char *name, const char *title, const char *usual);

rk_field *form_add_switch(form_builder *self, const char *name, const char *title, bool usual);

/* To the field being made. The context is the builder. */
void form_add_choice(void *context, const rk_choice *choice);

/* What was entered in a field, or NULL. */
const char *form_entered(const form_builder *self, const char *name);

/* Gives the field that choice, if it has it. */
bool form_choose(rk_field *field, const char *name);

/* Gives the field being made the choice that was entered, or else the usual one, or the first. */
void form_settle(form_builder *self, const char *usual);

/* forms_people.c. The first adds whom to challenge, if there is anybody. */
void form_add_peer(form_builder *self);
void form_make_own_name(form_builder *self);
void form_make_profile_name(form_builder *self);

/* form_author.c */
void form_make_lesson(form_builder *self);

/* forms_class.c. The last says which round it is, and who is left out. */
void form_make_pupils(form_builder *self);
void form_make_assign(form_builder *self);
void form_make_unassign(form_builder *self);
void form_note_round(form_builder *self);

#endif
