#include "modes/open.h"

#include "base/engine_name.h"
#include "modes/people/friends.h"
#include "modes/play.h"
#include "modes/reread.h"
#include "saving/shelve.h"

#include <rookery/support/words.h>

static rk_session *enter_play(app *owner, saver *file, uint32_t flags, rk_problem *problem)
{
    rk_session *self = file ? session_create(owner, file, flags, problem) : NULL;
    if (!self || mode_enter(self, &play_kind, sizeof(play_mode), problem))
        return self;
    session_close(self);
    return NULL;
}

rk_session *session_start_as(app *owner, const char *id, game_setup *setup, record *kept,
                             uint32_t flags, rk_problem *problem)
{
    bool seated = is_seated(setup->players) && !(flags & RK_SESSION_UNSTORED);
    if (seated && !friends_prepare(owner, setup, kept, flags, problem)) {
        setup_free(setup);
        record_free(kept);
        return NULL;
    }
    if (seated && !id && !setup->peer)
        flags |= SESSION_INVITES;
    saver *file = saver_new(owner, setup, kept, saving_policy_of(flags), problem);
    if (file && id)
        saver_set_id(file, id);
    rk_session *self = enter_play(owner, file, flags, problem);
    if (!self)
        return NULL;
    if (flags & SESSION_LOOKING && !(flags & SESSION_TENTATIVE) && shelve_game(file))
        self->flags |= SESSION_MADE_COPY;
    bool stored = flags & SESSION_TENTATIVE || file->stored_revision || saver_save(file, problem);
    if (!stored || (seated && !friends_invite(self, problem))) {
        session_close(self);
        return NULL;
    }
    if (session_setup(self)->coin_tossed)
        session_set_news(self, NEWS_COIN_TOSS, NULL);
    session_go_on(self);
    return self;
}

rk_session *session_start(app *owner, game_setup *setup, record *kept, uint32_t flags,
                          rk_problem *problem)
{
    return session_start_as(owner, NULL, setup, kept, flags, problem);
}

static bool read_request(game_setup *setup, app *owner, const rk_game_request *request,
                         rk_problem *problem)
{
    const game_setup *like =
        request->like && request->like->game ? session_setup(request->like) : NULL;
    if (!setup_from_request(setup, owner, request, like, problem))
        return false;
    const char *named[] = {request->white, request->black};
    for (size_t i = 0; i < RK_COUNT(named); i++)
        if (named[i] && is_engine_spec(named[i]) && !(request->flags & RK_SESSION_UNSTORED))
            allow_engine(owner, setup->profile, named[i]);
    return true;
}

static bool names_a_player(const rk_game_request *request)
{
    return request->opponent || request->colour || request->difficulty || request->personality ||
           request->white || request->black;
}

static void tell_how_it_was_read(rk_session *self, const rk_game_request *request,
                                 const pgn_game *recorded)
{
    if (request->flags & SESSION_BY_HAND) {
        pgn_report_notices(recorded);
        return;
    }
    rk_text news = {0};
    rk_text_add(&news, rk_text_get(&recorded->notices));
    for (size_t i = 0; i < news.length; i++)
        if (news.bytes[i] == '\n')
            news.bytes[i] = ' ';
    if (news.length > 0) {
        rk_text_cut(&news, news.length - 1);
        session_set_news(self, NEWS_SAID, rk_text_get(&news));
    }
    rk_text_free(&news);
    if (recorded->encoding && request->flags & SESSION_LOOKING)
        reread_remember(self, request->pgn, recorded);
}

rk_session *session_from_pgn(app *owner, const rk_game_request *request, pgn_game *recorded,
                             rk_problem *problem)
{
    rk_game_request players = *request;
    players.variant = recorded->record.line.rules->component.name;
    players.fen = NULL;
    if (!names_a_player(request))
        players.white = players.black = "human";
    game_setup setup;
    if (!read_request(&setup, owner, &players, problem))
        return NULL;
    setup.start = recorded->record.line.start;
    setup.control = recorded->record.control;
    setup.origin = RK_ORIGIN_IMPORTED;
    rk_session *self = session_start(owner, &setup, &recorded->record, request->flags, problem);
    if (self && request->pgn)
        tell_how_it_was_read(self, request, recorded);
    return self;
}

static rk_session *import_game(app *owner, const rk_game_request *request, rk_problem *problem)
{
    pgn_reader *reader = pgn_reader_open(owner, request->pgn, problem);
    uint32_t number = request->pgn_game ? request->pgn_game : 1;
    pgn_game *recorded = reader ? pgn_reader_require(reader, number, problem) : NULL;
    rk_session *self = recorded ? session_from_pgn(owner, request, recorded, problem) : NULL;
    pgn_reader_close(reader);
    return self;
}

rk_session *session_new(app *owner, const rk_game_request *request, rk_problem *problem)
{
    if (request->flags & SESSION_GUEST) {
        RK_FAIL(problem, "forbidden", "A guest reaches only this game.");
        return NULL;
    }
    if (request->pgn)
        return import_game(owner, request, problem);
    game_setup setup;
    if (!read_request(&setup, owner, request, problem))
        return NULL;
    record kept = {0};
    record_set_out(&kept, setup.rules, &setup.start);
    record_set_clocks(&kept, setup.control);
    /* A position may be set up in which a draw is due. */
    edit end = {EDIT_END, .ending = {game_outcome(&kept.line).result, END_RULES}};
    if (end.ending.result != RK_ONGOING)
        record_apply(&kept, &end, NULL, NULL);
    return session_start(owner, &setup, &kept, request->flags, problem);
}

rk_session *session_resume_as(app *owner, const char *id, const char *profile, uint32_t flags,
                              rk_problem *problem)
{
    saver *file = saver_open(owner, id, saving_policy_of(flags), problem);
    const game_setup *setup = file ? &file->file.setup : NULL;
    if (setup && count_computers(setup->players) > 0 && !app_search(owner, setup->rules, problem)) {
        saver_close(file);
        return NULL;
    }
    rk_session *self = enter_play(owner, file, flags, problem);
    if (!self || !seating_find(self, profile, problem)) {
        session_close(self);
        return NULL;
    }
    if (saving_policy_of(flags) == SAVE_OR_WARN) {
        if (!self->seat.profile)
            saver_put_last(file);
        if (session_record(self)->head != ROOT && !session_is_over(self) && self->news == NEWS_NONE)
            session_set_news(self, NEWS_RESUMED, NULL);
    }
    session_go_on(self);
    return self;
}

rk_session *session_resume(app *owner, const char *id, uint32_t flags, rk_problem *problem)
{
    return session_resume_as(owner, id, settings_text(&owner->settings, SETTING_PROFILE), flags,
                             problem);
}

rk_session *session_of_profile(app *owner, const char *profile, uint32_t flags, rk_problem *problem)
{
    char last[GAME_ID_SIZE];
    rk_session *resumed = find_last_game(owner, profile, NULL, NULL, last, NULL)
                              ? session_resume_as(owner, last, profile, flags, NULL)
                              : NULL;
    rk_game_request request = {sizeof request, flags, .profile = profile};
    return resumed ? resumed : session_new(owner, &request, problem);
}
