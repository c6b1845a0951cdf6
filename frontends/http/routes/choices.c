#include "input.h"
#include "reply.h"
#include "routes/routes.h"

#include <rookery/support/json.h>
#include <rookery/support/words.h>

static void begin_choice(rk_text *json, const rk_choice *choice)
{
    rk_json_begin_object(json, NULL);
    rk_json_string(json, "name", choice->name);
    rk_json_string(json, "title", choice->title);
    rk_json_string(json, "description", choice->description);
}

static void add_choice(void *context, const rk_choice *choice)
{
    begin_choice(context, choice);
    rk_json_end_object(context);
}

static void note_name(void *context, const rk_choice *choice)
{
    json_object_set_new(context, choice->name, json_null());
}

/* The names of a setting's values, in order, as the keys of an object for the caller to release. */
static json_t *names_of(exchange *self, const char *key, const char *variant)
{
    json_t *names = json_object();
    self->host->choices(self->host, key, variant, self->problem.voice, note_name, names);
    return names;
}

static bool read_variant(exchange *self, const char **variant)
{
    *variant = query_text(self, "variant", NULL);
    if (!*variant)
        return true;
    json_t *variants = names_of(self, "game.variant", NULL);
    bool known = json_object_get(variants, *variant) != NULL;
    json_decref(variants);
    return known || RK_FAIL(&self->problem, "bad_request",
                            "There is no variant \"{1}\". /v1/variants lists them.", *variant);
}

static bool reply_choices(exchange *self, const char *key, const char *variant)
{
    rk_text json = {0};
    rk_json_begin_array(&json, NULL);
    self->host->choices(self->host, key, variant, self->problem.voice, add_choice, &json);
    rk_json_end_array(&json);
    return reply_json(self, &json);
}

bool get_variants(exchange *self)
{
    return reply_choices(self, "game.variant", NULL);
}

bool get_levels(exchange *self)
{
    const char *variant;
    return read_variant(self, &variant) && reply_choices(self, "ai.difficulty", variant);
}

typedef struct personality_listing {
    rk_text json;
    json_t *players; /* for each variant, the names of those that play it */
} personality_listing;

static void add_personality(void *context, const rk_choice *choice)
{
    personality_listing *list = context;
    begin_choice(&list->json, choice);
    rk_json_begin_array(&list->json, "variants");
    for (void *each = json_object_iter(list->players); each;
         each = json_object_iter_next(list->players, each))
        if (json_object_get(json_object_iter_value(each), choice->name))
            rk_json_string(&list->json, NULL, json_object_iter_key(each));
    rk_json_end_array(&list->json);
    rk_json_end_object(&list->json);
}

bool get_personalities(exchange *self)
{
    const char *variant;
    if (!read_variant(self, &variant))
        return false;
    personality_listing list = {.players = names_of(self, "game.variant", NULL)};
    for (void *each = json_object_iter(list.players); each;
         each = json_object_iter_next(list.players, each))
        json_object_iter_set_new(list.players, each,
                                 names_of(self, "ai.personality", json_object_iter_key(each)));
    rk_json_begin_array(&list.json, NULL);
    self->host->choices(self->host, "ai.personality", variant, self->problem.voice, add_personality,
                        &list);
    rk_json_end_array(&list.json);
    json_decref(list.players);
    return reply_json(self, &list.json);
}
