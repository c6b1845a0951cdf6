#include "modes/people/friends.h"

#include "modes/open.h"
#include "record/pgn/tags.h"
#include "saving/people/profiles.h"

#include <rookery/support/words.h>

#include <string.h>

/* Unfinished games with other profiles. */
enum { MOST_TABLES = 32 };

static bool has_room(app *owner, const char *profile, arena *memory, rk_problem *problem)
{
    own_table *each;
    if (!tables_read(owner, profile, TABLES_ALL, &each, memory, problem))
        return false;
    uint32_t count = 0;
    for (; each; each = each->next)
        count += !each->invited;
    return count < MOST_TABLES ||
           RK_FAIL(problem, "over_limit",
                   "{1} has {2} unfinished games with other people. Finish or delete one first.",
                   profile, rk_number(MOST_TABLES).text);
}

static bool can_challenge(app *owner, const game_setup *setup, const record *kept, uint32_t flags,
                          rk_problem *problem)
{
    if (record_outcome(kept).result != RK_ONGOING)
        return RK_FAIL(problem, "game_over", "The game is over.");
    if (strcmp(setup->peer, setup->profile) == 0)
        return RK_FAIL(problem, "bad_request", "You cannot challenge yourself.");
    arena memory = {0};
    bool can = profile_find(owner, setup->peer, &memory, problem) &&
               (flags & SESSION_PAIRED || has_room(owner, setup->profile, &memory, problem));
    arena_free(&memory);
    return can;
}

bool friends_prepare(app *owner, const game_setup *setup, record *kept, uint32_t flags,
                     rk_problem *problem)
{
    rk_side own = person_side(setup->players);
    const char *tag = pgn_player_tag(own);
    if (setup->origin == RK_ORIGIN_IMPORTED)
        return RK_FAIL(problem, "bad_request",
                       "A recorded game cannot be played with another device. Open it, and choose "
                       "Play on from here.");
    if (setup->peer && !can_challenge(owner, setup, kept, flags, problem))
        return false;
    bool has_name =
        setup->peer || strcmp(setup->profile, setting_specs[SETTING_PROFILE].fallback) != 0;
    if (has_name && !pgn_tags_find(rk_text_get(&kept->tags), tag).bytes)
        pgn_tags_add(&kept->tags, tag, setup->profile);
    if (setup->peer)
        pgn_tags_add(&kept->tags, pgn_player_tag(rk_other(own)), setup->peer);
    return !kept->tags.failed || rk_out_of_memory(problem);
}

bool friends_invite(rk_session *session, rk_problem *problem)
{
    app *owner = session->app;
    const game_file *file = &session->game->file;
    const game_setup *setup = &file->setup;
    people_changed(owner); /* it may be a rematch */
    if (!setup->peer ||
        (table_set(owner, file->id, setup->profile, session->flags & SESSION_PAIRED, problem) &&
         table_set(owner, file->id, setup->peer, true, problem)))
        return true;
    stored_game_delete(owner, file->id, NULL);
    return false;
}

static bool is_invited_here(const rk_session *session)
{
    return seating_is_live(session) && !(session->flags & SESSION_WATCHING) &&
           session->seat.news.invited[seating_side(session)];
}

/* The game that "join" and "refuse" are about, or NULL. */
static const char *challenge_at_hand(const rk_session *session)
{
    if (is_invited_here(session))
        return session->game->file.id;
    return session->inbox.first ? session->inbox.first->id.text : NULL;
}

static bool is_challenged(acting *act)
{
    return challenge_at_hand(act->session) ||
           RK_FAIL(act->problem, "no_offer", "Nobody has challenged you.");
}

static bool sit_down(rk_session *session, rk_problem *problem)
{
    bool done = !is_invited_here(session) || table_set(session->app, session->game->file.id,
                                                       session_profile(session), false, problem);
    seating_refresh(session);
    return done;
}

static bool open_and_sit_down(acting *act, const char *id)
{
    const rk_session *session = act->session;
    rk_session *opened = session_resume_as(session->app, id, session_profile(session),
                                           flags_for_next(session), act->problem);
    if (opened && sit_down(opened, act->problem))
        act->call->opened = opened;
    else
        session_close(opened);
    return act->call->opened != NULL;
}

static bool join(acting *act)
{
    return is_invited_here(act->session) ? sit_down(act->session, act->problem)
                                         : open_and_sit_down(act, challenge_at_hand(act->session));
}

/* Whoever accepted may still leave a game that the other never begins. */
static const char *game_to_refuse(const rk_session *session)
{
    bool unbegun = seating_is_live(session) && session->flags & SESSION_AWAY &&
                   has_peer(session_setup(session)->players) && !(session->flags & SESSION_GUEST) &&
                   session_record(session)->line.ply == 0;
    return unbegun ? session->game->file.id : challenge_at_hand(session);
}

static bool can_refuse(acting *act)
{
    return game_to_refuse(act->session) || is_challenged(act);
}

static bool refuse(acting *act)
{
    rk_session *session = act->session;
    bool done = game_delete(session->app, game_to_refuse(session), (deletion){.spare_others = true},
                            act->problem);
    inbox_refresh(session);
    return done;
}

static bool is_player(const rk_session *session)
{
    return session_is_seated(session) && !(session->flags & (SESSION_WATCHING | SESSION_BY_HAND));
}

static bool has_guest(const rk_session *session)
{
    return is_player(session) && !has_peer(session_setup(session)->players);
}

static bool can_name(acting *act)
{
    return (has_guest(act->session) && seating_is_live(act->session)) || fail_as_no_action(act);
}

static bool take_name(acting *act)
{
    arena memory = {0};
    const char *name = name_read(value_of(act->call->values, act->call->value_count, NAME_FIELD),
                                 &memory, act->problem);
    bool done = name && saver_retag(act->session->game, pgn_player_tag(seating_side(act->session)),
                                    name, act->problem);
    arena_free(&memory);
    return done;
}

static bool friend_is_away(acting *act)
{
    return act->session->seat.news.away[rk_other(seating_side(act->session))] &&
           session_record(act->session)->line.ply < 2;
}

static bool can_show(acting *act)
{
    return seating_is_live(act->session) || fail_as_no_action(act);
}

static bool can_rematch(acting *act)
{
    const rk_session *session = act->session;
    bool waits = session_is_seated(session) && session->seat.news.rematch;
    return ((is_player(session) || waits) && session_is_over(session)) || fail_as_no_action(act);
}

/* A guest's name goes along. Another profile's is tagged with the challenge. */
static rk_session *begin_rematch(const rk_session *session, const char *id, rk_problem *problem)
{
    const game_file *last = &session->game->file;
    game_setup setup = last->setup;
    setup.players[RK_WHITE] = last->setup.players[RK_BLACK];
    setup.players[RK_BLACK] = last->setup.players[RK_WHITE];
    setup.coin_tossed = false;
    record kept = {0};
    record_set_out(&kept, setup.rules, &setup.start);
    record_set_clocks(&kept, setup.control);
    rk_text names[2] = {0};
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        if (pgn_tags_say(&names[side], rk_text_get(&last->record.tags), pgn_player_tag(side)) &&
            !has_peer(setup.players))
            pgn_tags_add(&kept.tags, pgn_player_tag(rk_other(side)), names[side].bytes);
    arena memory = {0};
    setup.peer = NULL;
    if (has_peer(setup.players) &&
        !(setup.peer = series_other_profile(session->app, last->id, &memory)))
        setup.peer = rk_text_get(&names[person_side(setup.players)]);
    bool whole = setup_keep_texts(&setup, problem);
    arena_free(&memory);
    rk_text_free(&names[RK_WHITE]);
    rk_text_free(&names[RK_BLACK]);
    if (whole)
        return session_start_as(session->app, id, &setup, &kept, flags_for_next(session), problem);
    record_free(&kept);
    return NULL;
}

/* Whoever asks first begins it, and the other finds it there. */
static bool rematch(acting *act)
{
    const rk_session *session = act->session;
    game_id id;
    if (!series_next(session->app, session->game->file.id, &id)) {
        act->call->opened = begin_rematch(session, id.text, act->problem);
        if (act->call->opened || !rk_problem_is(act->problem, "stale_revision"))
            return act->call->opened != NULL;
    }
    return open_and_sit_down(act, id.text);
}

static bool rematch_waits(acting *act)
{
    return act->session->seat.news.rematch;
}

static void describe_challenge(const rk_session *session, card *draft)
{
    challenge shown = is_invited_here(session)
                          ? challenge_of(&session->game->file, seating_side(session))
                          : *session->inbox.first;
    draft->shown.kind = RK_CARD_OFFER;
    RK_SAY(&draft->title, draft->voice, "A game with {1}", shown.from);
    challenge_say(&draft->text, &shown, draft->voice);
    card_add_button(draft, "join", RK_N("Accept"), RK_BUTTON_MAIN, join);
    card_add_button(draft, "refuse", RK_N("Decline"), RK_BUTTON_PLAIN, refuse);
}

void friends_describe(rk_session *session, card *draft)
{
    if (session->game->deleted)
        return;
    if (is_invited_here(session) || (session->inbox.first && !seating_is_live(session))) {
        describe_challenge(session, draft);
    } else if (has_guest(session) && session->seat.news.rematch) {
        draft->shown.kind = RK_CARD_OFFER;
        RK_SAY(&draft->title, draft->voice, "A rematch is waiting");
        RK_SAY(&draft->text, draft->voice, "You swap sides.");
        card_add_button(draft, "rematch", RK_N("Play"), RK_BUTTON_MAIN, rematch);
    }
}

const char *friends_prompt(const rk_session *session)
{
    if (!has_guest(session) || !seating_is_live(session))
        return "";
    if (session->flags & SESSION_INVITES)
        return session->seat.news.served ? "invite" : "";
    const record *kept = session_record(session);
    pgn_span name = pgn_tags_find(rk_text_get(&kept->tags), pgn_player_tag(seating_side(session)));
    return session->flags & SESSION_GUEST && !name.bytes && kept->line.ply < 2 ? NAME_FIELD : "";
}

/* clang-format off */
const action friend_actions[] = {
    {{"invite", RK_N("Invite your friend"), RK_N("Invite"),
      RK_N("Shows the link with which your friend takes the other side."), .icon = "link",
      .kind = RK_ACTION_LINK, .group = RK_GROUP_PLAY, .pinned = true},
     can_name, .exists = can_name, .is_main = friend_is_away, .personal = true},
    {{"watch", RK_N("Link for watchers"), RK_N("Watchers"),
      RK_N("Shows a link with which anybody can follow this game."), .icon = "link",
      .kind = RK_ACTION_LINK, .group = RK_GROUP_PLAY},
     can_show, .exists = can_show, .personal = true},
    {{NAME_FIELD, RK_N("Your name"), NULL, RK_N("Says what you are called in this game."),
      .kind = RK_ACTION_FORM, .group = RK_GROUP_PLAY}, can_name, take_name, .exists = can_name},
    {{"rematch", RK_N("Rematch"), NULL, RK_N("Plays the same opponent again, from the other side."),
      .icon = "plus", .group = RK_GROUP_PLAY, .pinned = true},
     can_rematch, rematch, can_rematch, rematch_waits, .opens = true, .for_guests = true},
    {.run = NULL},
};

const action challenge_actions[] = {
    {{"join", RK_N("Accept the challenge"), RK_N("Play"),
      RK_N("Goes to the game that waits for you."), .icon = "plus", .group = RK_GROUP_GAMES,
      .pinned = true},
     is_challenged, join, is_challenged, is_challenged, .opens = true},
    {{"refuse", RK_N("Decline the challenge"), RK_N("Decline"),
      RK_N("Declines the game that waits for you."), .group = RK_GROUP_GAMES},
     can_refuse, refuse, .exists = can_refuse, .personal = true},
    {.run = NULL},
};
/* clang-format on */
