/* Links, which are the only answers that hold a token. */
#include "access.h"
#include "input.h"
#include "reply.h"
#include "routes/routes.h"
#include "state.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

static const rk_links *make_links(exchange *self, const open_game *game, const char *name,
                                  const char *subject)
{
    rk_text address = {0};
    access_say_address(self, &address);
    rk_links_request request = {sizeof request, name, subject, rk_text_get(&address)};
    const rk_links *links =
        account_spend(self->account, BYTES_OF_OPENING, &self->problem)
            ? rk_people(self->host)->links(game->session, &request, &self->problem)
            : NULL;
    rk_text_free(&address);
    return links;
}

bool post_links(exchange *self)
{
    const char *subject = NULL;
    open_game *game = INPUT_OBJECT(self, "subject") && member_text(self, "subject", &subject)
                          ? state_open_game(self)
                          : NULL;
    const rk_links *links = game ? make_links(self, game, self->name, subject) : NULL;
    bool replied = links && reply_written(self, rk_json(self->host)->links(links));
    rk_people(self->host)->free_links(links);
    if (game)
        open_game_publish(game);
    return replied;
}

bool reply_with_seats(exchange *self, open_game *game)
{
    const rk_links *links = make_links(self, game, "seats", NULL);
    const game_state *state = links ? open_game_state(game, self->with_view, &self->problem) : NULL;
    json_t *whole = state ? json_loads(state->json, 0, NULL) : NULL;
    json_t *seats = json_object();
    for (uint32_t i = 0; state && i < links->link_count; i++) {
        const rk_link *each = &links->links[i];
        json_t *link = OBJECT_OF({"token", json_text(each->token)}, {"url", json_text(each->url)});
        if (strcmp(each->name, "watcher") == 0)
            whole = json_with_member(whole, "watch", link);
        else
            seats = json_with_member(seats, each->name, link);
    }
    rk_people(self->host)->free_links(links);
    char *json = json_line(json_with_member(whole, "seats", seats));
    bool replied = json ? state_reply_created(self, game, json, strlen(json))
                        : state && rk_out_of_memory(&self->problem);
    free(json);
    return replied;
}
