#include "session/inbox.h"

#include "record/pgn/tags.h"
#include "session/session.h"

#include <rookery/support/titles.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

challenge challenge_of(const game_file *file, rk_side side)
{
    challenge made = {.rules = file->setup.rules, .control = file->setup.control, .side = side};
    rk_copy(made.id.text, GAME_ID_SIZE, file->id);
    rk_text name = {0};
    pgn_tags_say(&name, rk_text_get(&file->record.tags), pgn_player_tag(rk_other(side)));
    rk_copy(made.from, sizeof made.from, rk_text_get(&name));
    rk_text_free(&name);
    return made;
}

void challenge_say(rk_text *words, const challenge *self, const rk_voice *voice)
{
    rk_text clock = {0};
    time_control_say(&clock, self->control);
    RK_SAY(words, voice,
           self->control.initial ? RK_N("Play {1} as {2} against {3}, with the clock {4}?")
                                 : RK_N("Play {1} as {2} against {3}?"),
           component_title(&self->rules->component, voice),
           rk_side_title(self->rules, self->side, voice), self->from, rk_text_get(&clock));
    rk_text_free(&clock);
}

static challenge *read_challenge(app *owner, const own_table *invited)
{
    game_file file = {0};
    challenge *read =
        game_file_load(&file, owner, invited->id.text, NULL) ? malloc(sizeof *read) : NULL;
    if (read) {
        rk_side own = person_side(file.setup.players);
        *read = challenge_of(&file, invited->hosted ? own : rk_other(own));
    }
    game_file_free(&file);
    return read;
}

static const char *first_id(const inbox *self)
{
    return self->first ? self->first->id.text : "";
}

bool inbox_refresh(rk_session *session)
{
    inbox *self = &session->inbox;
    uint64_t stamp = session->flags & SESSION_GUEST ? 0 : people_stamp(session);
    if (!stamp || stamp == self->stamp)
        return false;
    inbox before = *self;
    arena memory = {0};
    own_table *each = NULL;
    tables_read(session->app, session_profile(session), TABLES_INVITED, &each, &memory, NULL);
    if (each && session->game && strcmp(each->id.text, session->game->file.id) == 0)
        each = each->next;
    *self = (inbox){stamp, each ? read_challenge(session->app, each) : NULL};
    bool news = strcmp(first_id(&before), first_id(self)) != 0;
    free(before.first);
    arena_free(&memory);
    return news;
}
