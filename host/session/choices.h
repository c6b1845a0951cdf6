/* The values that a setting can take, which depend on the plugins and scripts that are there. */
#ifndef HOST_SESSION_CHOICES_H
#define HOST_SESSION_CHOICES_H

#include "base/app.h"

#define REMOTE_OPPONENT "remote"

/* Unless `variant` is NULL, only the values that go with that game. */
void choices_each(app *self, setting_id id, const char *variant, const rk_voice *voice,
                  rk_choice_visitor *visit, void *context);

/* Whether a canonical value can be used. The problem lists the ones that can. */
bool choice_check(app *self, setting_id id, const char *value, rk_problem *problem);

/* Adds the names of all the values, with commas between them. */
void choices_say(app *self, setting_id id, rk_text *names);

/* Replaces a language, however it is written, with the name of the catalog that it selects. */
void choice_respell(const app *self, setting_id id, char **value);

/* setting_parse(), then choice_check(). */
char *choice_parse(app *self, setting_id id, const char *text, rk_problem *problem);

/* As rk_host's `change_setting`. */
bool setting_change(app *self, const char *key, const char *text, rk_problem *problem);

/* Puts back the usual level or personality, if the one that is set does not play game.variant. */
bool setting_suit_variant(app *self, setting_id id, rk_problem *problem);

/* choice_parse(), but a script cannot be named by its path. */
char *choice_parse_listed(app *self, setting_id id, const char *text, rk_problem *problem);

#endif
