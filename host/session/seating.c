#include "session/seating.h"

#include "record/pgn/tags.h"
#include "saving/people/holds.h"
#include "session/session.h"

#include <rookery/support/stores.h>
#include <rookery/support/titles.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

bool session_is_seated(const rk_session *session)
{
    return session->game && is_seated(session_setup(session)->players);
}

bool seating_is_live(const rk_session *session)
{
    return session_is_seated(session) && !session_is_over(session);
}

rk_side seating_side(const rk_session *session)
{
    rk_side own = person_side(session_setup(session)->players);
    if (session->flags & SESSION_WATCHING)
        return RK_WHITE;
    return session->flags & SESSION_AWAY ? rk_other(own) : own;
}

bool seating_plays(const rk_session *session, rk_side side)
{
    return !(session->flags & SESSION_WATCHING) && side == seating_side(session);
}

bool seating_waits(const rk_session *session)
{
    return session->seat.news.invited[RK_WHITE] || session->seat.news.invited[RK_BLACK];
}

void seating_say_name(rk_text *name, const rk_session *session, rk_side side, const rk_voice *voice)
{
    if (pgn_tags_say(name, rk_text_get(&session_record(session)->tags), pgn_player_tag(side)))
        return;
    if (session->flags & SESSION_WATCHING)
        rk_text_add(name, rk_side_title(session_setup(session)->rules, side, voice));
    else
        rk_text_add(name, seating_plays(session, side) ? RK_TR(voice, "You")
                                                       : RK_TR(voice, "Your friend"));
}

static bool find_peer(const rk_session *session, const char *profile, bool *is_peer,
                      rk_problem *problem)
{
    app *owner = session->app;
    const game_file *file = &session->game->file;
    arena memory = {0};
    table_sitters sitters;
    bool read = table_read(owner, file->id, file->setup.profile, &sitters, &memory, problem);
    const char *peer = sitters.peer;
    if (read && !peer)
        peer = series_profile(owner, series_copy(file->id).text, &memory);
    *is_peer = peer && strcmp(peer, profile) == 0;
    arena_free(&memory);
    return read;
}

/* The owner plays the own side of any game, but only watches two other profiles. */
bool seating_find(rk_session *session, const char *profile, rk_problem *problem)
{
    const game_file *file = &session->game->file;
    bool confined = session->flags & RK_SESSION_CONFINED;
    if (session->flags & SESSION_GUEST)
        return session_is_seated(session) || rk_fail_as_no_game(file->id, problem);
    if (strcmp(profile, file->setup.profile) == 0 || (!confined && !has_peer(file->setup.players)))
        return true;
    bool is_peer = false;
    if (has_peer(file->setup.players) && !find_peer(session, profile, &is_peer, problem))
        return false;
    if (confined && !is_peer)
        return rk_fail_as_no_game(file->id, problem);
    session->flags |= is_peer ? SESSION_AWAY : SESSION_WATCHING;
    return (session->seat.profile = strdup(profile)) || rk_out_of_memory(problem);
}

static hold_name presence_of(const rk_session *session, rk_side side)
{
    return hold_of(side_name(side), session->game->file.id);
}

static void set_presence(rk_session *session, bool live)
{
    bool present = live && session->listener && !(session->flags & SESSION_WATCHING);
    if (hold_set(session->app, presence_of(session, seating_side(session)), &session->seat.present,
                 present))
        people_changed(session->app);
}

static void leave_table(rk_session *session)
{
    saver *saved = session->game;
    bool cleared = table_clear(session->app, &saved->file, NULL);
    if (!(session->flags & (SESSION_GUEST | SESSION_AWAY | SESSION_WATCHING)))
        return;
    game_id id;
    rk_copy(id.text, sizeof id.text, saved->file.id);
    bool is_peer = session->flags & SESSION_AWAY && !(session->flags & SESSION_GUEST);
    if (is_peer && cleared && saver_become(saved, series_copy(id.text).text, NULL)) {
        session->flags &= ~(uint32_t)SESSION_AWAY;
        session->seat.known_as = id;
    } else {
        saver_detach(saved);
    }
    session_drop_cache(session);
}

void seating_follow(rk_session *session)
{
    if (!session_is_seated(session) || session->game->policy == SAVE_NEVER)
        return;
    seating *self = &session->seat;
    const record *kept = session_record(session);
    bool live = !session_is_over(session);
    self->own_offer = seating_plays(session, kept->now.offered_by) ? kept->now.offer : OFFER_NONE;
    self->offer_ply = kept->line.ply;
    set_presence(session, live && !session->game->deleted);
    if (!live)
        leave_table(session);
}

void seating_hear(rk_session *session)
{
    const record *kept = session_record(session);
    bool declined = session->seat.own_offer && !kept->now.offer && !session_is_over(session) &&
                    kept->line.ply == session->seat.offer_ply;
    clock_keep(session);
    session_set_news(session, declined ? NEWS_OFFER_DECLINED : NEWS_NONE, NULL);
    seating_follow(session);
}

static void read_invitations(rk_session *session, table_news *news)
{
    const game_file *file = &session->game->file;
    rk_side own = person_side(file->setup.players);
    arena memory = {0};
    table_sitters sitters;
    if (table_read(session->app, file->id, file->setup.profile, &sitters, &memory, NULL)) {
        news->invited[own] = sitters.owner_is_invited;
        news->invited[rk_other(own)] = sitters.peer_is_invited;
    } else {
        memcpy(news->invited, session->seat.news.invited, sizeof news->invited);
    }
    arena_free(&memory);
}

static table_news read_news(rk_session *session)
{
    app *owner = session->app;
    const game_file *file = &session->game->file;
    table_news news = {0};
    if (session_is_over(session)) {
        news.rematch = series_next(owner, file->id, &(game_id){0});
        return news;
    }
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        news.away[side] = !seating_plays(session, side) &&
                          !hold_has_other(owner, presence_of(session, side), false);
    news.served = session->flags & RK_SESSION_REMOTE || server_is_running(owner);
    news.clock_kept =
        file->record.control.initial && hold_has_other(owner, clock_hold(session), false);
    if (has_peer(file->setup.players) && file->record.head == ROOT)
        read_invitations(session, &news);
    return news;
}

bool seating_refresh(rk_session *session)
{
    seating *self = &session->seat;
    uint64_t stamp = session_is_seated(session) ? people_stamp(session) : 0;
    if (!stamp || stamp == self->stamp)
        return false;
    table_news before = self->news;
    self->stamp = stamp;
    self->news = read_news(session);
    if (self->news.clock_kept != before.clock_kept)
        clock_follow(session);
    return memcmp(&before, &self->news, sizeof before) != 0;
}

void seating_close(rk_session *session)
{
    if (session_is_seated(session))
        set_presence(session, false);
    free(session->seat.profile);
}
