#include "input.h"
#include "reply.h"
#include "routes/routes.h"

#include <rookery/support/words.h>

#include <string.h>

static void add_choice(void *context, const rk_choice *choice)
{
    json_t **all = context;
    *all = json_with(*all, OBJECT_OF({"name", json_text(choice->name)},
                                     {"title", json_text(choice->title)},
                                     {"description", json_text(choice->description)}));
}

static json_t *choices_of(exchange *self, const char *key, const char *variant)
{
    json_t *all = json_array();
    self->host->choices(self->host, key, variant, self->problem.voice, add_choice, &all);
    return all;
}

static const char *name_at(const json_t *choices, size_t index)
{
    return json_string_value(json_object_get(json_array_get(choices, index), "name"));
}

static bool has_choice(const json_t *choices, const char *name)
{
    for (size_t i = 0; i < json_array_size(choices); i++)
        if (strcmp(name_at(choices, i), name) == 0)
            return true;
    return false;
}

static bool read_variant(exchange *self, const char **variant)
{
    *variant = query_text(self, "variant", NULL);
    if (!*variant)
        return true;
    json_t *variants = choices_of(self, "game.variant", NULL);
    bool known = has_choice(variants, *variant);
    json_decref(variants);
    return known || RK_FAIL(&self->problem, "bad_request",
                            "There is no variant \"{1}\". /v1/variants lists them.", *variant);
}

bool get_variants(exchange *self)
{
    return reply_json(self, choices_of(self, "game.variant", NULL));
}

bool get_levels(exchange *self)
{
    const char *variant;
    return read_variant(self, &variant) &&
           reply_json(self, choices_of(self, "ai.difficulty", variant));
}

/* Adds the variant to the "variants" of each personality that plays it. */
static bool add_variant(exchange *self, const json_t *personalities, const char *variant)
{
    json_t *players = choices_of(self, "ai.personality", variant);
    bool whole = players != NULL;
    for (size_t i = 0; whole && i < json_array_size(personalities); i++) {
        json_t *played = json_object_get(json_array_get(personalities, i), "variants");
        if (has_choice(players, name_at(personalities, i)))
            whole = json_array_append_new(played, json_text(variant)) == 0;
    }
    json_decref(players);
    return whole;
}

bool get_personalities(exchange *self)
{
    const char *variant;
    if (!read_variant(self, &variant))
        return false;
    json_t *all = choices_of(self, "ai.personality", variant);
    json_t *variants = choices_of(self, "game.variant", NULL);
    bool whole = variants != NULL;
    for (size_t i = 0; whole && i < json_array_size(all); i++)
        whole = json_object_set_new(json_array_get(all, i), "variants", json_array()) == 0;
    for (size_t i = 0; whole && i < json_array_size(variants); i++)
        whole = add_variant(self, all, name_at(variants, i));
    json_decref(variants);
    if (whole)
        return reply_json(self, all);
    json_decref(all);
    return rk_out_of_memory(&self->problem);
}
