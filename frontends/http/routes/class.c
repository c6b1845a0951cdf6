/* What the class page shows: several of the host's lists, in one answer. */
#include "input.h"
#include "reply.h"
#include "routes/routes.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

static const struct part {
    const char *member, *list;
    bool as_rows; /* or else as a board draws it */
    bool live;    /* it changes with a move */
} parts[] = {
    {"games", "class-games", true, true},
    {"standings", "standings", false, true},
    {"pupils", "class", true, false},
    {"lessons", "lessons", true, false},
};

static bool add_part(exchange *self, rk_text *json, const struct part *part)
{
    rk_value variant = {"variant", query_text(self, "variant", NULL)};
    rk_list_request request = {sizeof request, part->list, .remote = true, .values = &variant,
                               .value_count = variant.value != NULL};
    const rk_list *list = self->host->list(self->host, &request, &self->problem);
    if (!list)
        return false;
    char *written = (part->as_rows ? rk_json(self->host)->rows : rk_json(self->host)->list)(list);
    self->host->free_list(list);
    if (!written)
        return rk_out_of_memory(&self->problem);
    rk_text_printf(json, "%s\"%s\":%s", json->length ? "," : "{", part->member, written);
    free(written);
    return true;
}

bool get_class(exchange *self)
{
    bool only_live = false;
    rk_text json = {0};
    bool read = query_flag(self, "live", &only_live);
    for (size_t i = 0; read && i < RK_COUNT(parts); i++)
        read = (only_live && !parts[i].live) || add_part(self, &json, &parts[i]);
    rk_text_add(&json, "}");
    bool replied = read && reply_written(self, rk_text_take(&json));
    rk_text_free(&json);
    return replied;
}
