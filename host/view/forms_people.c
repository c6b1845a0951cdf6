/* The forms about people. */
#include "modes/people/friends.h"
#include "record/pgn/tags.h"
#include "saving/people/profiles.h"
#include "view/form_builder.h"

#include <rookery/support/words.h>

#include <string.h>

void form_add_peer(form_builder *self)
{
    known_profile *each = NULL;
    members_read(self->session->app, self->memory, &each, NULL);
    rk_field *field = NULL;
    for (; each; each = each->next) {
        if (strcmp(each->name, session_profile(self->session)) == 0)
            continue;
        if (!field) {
            field = form_add_field(self, PEER_FIELD, RK_N("Who"), RK_FIELD_CHOICE);
            form_add_choice(
                self,
                &(rk_choice){"", RK_TR(self->voice, "Somebody with a link"),
                             RK_TR(self->voice, "You get a link and a QR code to give them.")});
        }
        form_add_choice(self,
                        &(rk_choice){each->name, each->name,
                                     RK_TR(self->voice, "The challenge appears on their board.")});
    }
    if (field)
        form_settle(self, "");
}

void form_make_own_name(form_builder *self)
{
    rk_text name = {0};
    pgn_tags_say(&name, rk_text_get(&session_record(self->session)->tags),
                 pgn_player_tag(seating_side(self->session)));
    form_add_text(self, NAME_FIELD, RK_N("Name"), arena_take(self->memory, &name));
}

void form_make_profile_name(form_builder *self)
{
    form_add_text(self, NAME_FIELD, RK_N("Name"), self->request->subject);
}
