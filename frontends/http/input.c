#include "input.h"

#include "reply.h"

#include <rookery/support/nearest.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *query_text(const exchange *self, const char *name, const char *otherwise)
{
    const char *text = NULL;
    if (MHD_lookup_connection_value_n(self->connection, MHD_GET_ARGUMENT_KIND, name, strlen(name),
                                      &text, NULL) != MHD_YES)
        return otherwise;
    return text ? text : "";
}

bool query_flag(exchange *self, const char *name, bool *value)
{
    const char *text = query_text(self, name, NULL);
    if (!text)
        return true;
    *value = strcmp(text, "true") == 0;
    return *value || strcmp(text, "false") == 0 ||
           RK_FAIL(&self->problem, "bad_request", "\"{1}\" must be true or false.", name);
}

static bool refuse_integer(exchange *self, const char *name, int64_t least, int64_t most)
{
    if (most == INT64_MAX)
        return RK_FAIL(&self->problem, "bad_request",
                       "\"{1}\" must be a whole number, {2} or more.", name, rk_number(least).text);
    return RK_FAIL(&self->problem, "bad_request", "\"{1}\" must be a whole number from {2} to {3}.",
                   name, rk_number(least).text, rk_number(most).text);
}

bool query_integer(exchange *self, const char *name, int64_t least, int64_t most, int64_t *value)
{
    const char *text = query_text(self, name, NULL);
    if (!text)
        return true;
    char *end;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return (end != text && *end == '\0' && errno == 0 && *value >= least && *value <= most) ||
           refuse_integer(self, name, least, most);
}

typedef struct gathered_values {
    rk_value *values;
    uint32_t count;
} gathered_values;

static enum MHD_Result gather_value(void *context, enum MHD_ValueKind kind, const char *name,
                                    const char *value)
{
    (void)kind;
    gathered_values *gathered = context;
    gathered->values[gathered->count++] = (rk_value){name, value ? value : ""};
    return gathered->count < MOST_VALUES ? MHD_YES : MHD_NO;
}

uint32_t query_values(const exchange *self, rk_value values[MOST_VALUES])
{
    gathered_values gathered = {values, 0};
    MHD_get_connection_values(self->connection, MHD_GET_ARGUMENT_KIND, gather_value, &gathered);
    return gathered.count;
}

static bool is_among(const char *name, const char *const *known)
{
    while (*known && strcmp(*known, name) != 0)
        known++;
    return *known != NULL;
}

static bool refuse_member(exchange *self, const char *name, const char *const *known)
{
    const char *meant = rk_nearest(name, known);
    if (meant)
        return RK_FAIL(&self->problem, "bad_request",
                       "The member \"{1}\" is unknown. Did you mean \"{2}\"?", name, meant);
    rk_text names = {0};
    for (; *known; known++)
        rk_text_printf(&names, "%s%s", names.length ? ", " : "", *known);
    RK_FAIL(&self->problem, "bad_request", "The member \"{1}\" is unknown. Choose from: {2}.", name,
            rk_text_get(&names));
    rk_text_free(&names);
    return false;
}

bool input_object(exchange *self, const char *const *known)
{
    if (self->body.length == 0)
        return true;
    json_error_t error;
    self->json = json_loadb(self->body.bytes, self->body.length,
                            JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    if (!self->json)
        return RK_FAIL(&self->problem, "bad_request",
                       "The body is not valid JSON at line {1}, column {2}: {3}.",
                       rk_number(error.line).text, rk_number(error.column).text, error.text);
    if (!json_is_object(self->json))
        return RK_FAIL(&self->problem, "bad_request", "The body must be a JSON object.");
    for (void *each = json_object_iter(self->json); each;
         each = json_object_iter_next(self->json, each))
        if (!is_among(json_object_iter_key(each), known))
            return refuse_member(self, json_object_iter_key(each), known);
    return true;
}

static json_t *member(const exchange *self, const char *name)
{
    json_t *value = json_object_get(self->json, name);
    return json_is_null(value) ? NULL : value;
}

bool member_required(exchange *self, const char *name)
{
    return member(self, name) ||
           RK_FAIL(&self->problem, "bad_request", "The member \"{1}\" is missing.", name);
}

bool member_text(exchange *self, const char *name, const char **value)
{
    const json_t *given = member(self, name);
    if (!given)
        return true;
    *value = json_string_value(given);
    return *value || RK_FAIL(&self->problem, "bad_request", "\"{1}\" must be a string.", name);
}

bool member_integer(exchange *self, const char *name, int64_t least, int64_t most, int64_t *value)
{
    const json_t *given = member(self, name);
    if (!given)
        return true;
    *value = json_integer_value(given);
    return (json_is_integer(given) && *value >= least && *value <= most) ||
           refuse_integer(self, name, least, most);
}

bool member_seconds(exchange *self, const char *name, int most, uint32_t *milliseconds)
{
    const json_t *given = member(self, name);
    if (!given)
        return true;
    double seconds = json_number_value(given);
    if (seconds <= 0 || seconds > most)
        return RK_FAIL(&self->problem, "bad_request",
                       "\"{1}\" must be a number of seconds, above 0 and at most {2}.", name,
                       rk_number(most).text);
    *milliseconds = seconds < 0.001 ? 1 : (uint32_t)(seconds * 1000);
    return true;
}

bool member_texts(exchange *self, const char *name, size_t most, const json_t **value)
{
    const json_t *given = member(self, name);
    if (!given)
        return true;
    *value = given;
    bool fit = json_is_array(given) && json_array_size(given) <= most;
    for (size_t i = 0; fit && i < json_array_size(given); i++)
        fit = json_is_string(json_array_get(given, i));
    return fit ||
           RK_FAIL(&self->problem, "bad_request", "\"{1}\" must be a list of at most {2} strings.",
                   name, rk_number((int64_t)most).text);
}

bool member_values(exchange *self, const char *name, rk_value values[MOST_VALUES], uint32_t *count)
{
    json_t *given = member(self, name);
    bool fit = !given || (json_is_object(given) && json_object_size(given) <= MOST_VALUES);
    for (void *each = json_object_iter(given); fit && each;
         each = json_object_iter_next(given, each)) {
        const char *text = json_string_value(json_object_iter_value(each));
        values[(*count)++] = (rk_value){json_object_iter_key(each), text};
        fit = text != NULL;
    }
    return fit || RK_FAIL(&self->problem, "bad_request",
                          "\"{1}\" must be an object of at most {2} strings.", name,
                          rk_number(MOST_VALUES).text);
}

bool input_is_pgn(const exchange *self)
{
    const char *type = exchange_header(self, MHD_HTTP_HEADER_CONTENT_TYPE);
    return type && strcspn(type, "; ") == strlen(TYPE_PGN) &&
           strncasecmp(type, TYPE_PGN, strlen(TYPE_PGN)) == 0;
}

/* From the Content-Type, or NULL. */
static const char *read_charset(exchange *self)
{
    const char *type = exchange_header(self, MHD_HTTP_HEADER_CONTENT_TYPE);
    const char *name = type ? strcasestr(type, "charset=") : NULL;
    if (!name)
        return NULL;
    name += strlen("charset=");
    name += *name == '"';
    snprintf(self->charset, sizeof self->charset, "%.*s", (int)strcspn(name, "\"; \t"), name);
    return self->charset;
}

rk_pgn_source input_pgn(exchange *self)
{
    return (rk_pgn_source){.size = sizeof(rk_pgn_source),
                           .name = RK_TR(self->problem.voice, "Input"),
                           .bytes = rk_text_get(&self->body),
                           .length = self->body.length,
                           .encoding = read_charset(self)};
}
