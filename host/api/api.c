#include "api/api.h"

#include "api/analysis.h"
#include "api/engine.h"
#include "api/perft.h"
#include "base/report.h"
#include "base/settings_file.h"
#include "modes/lessons/lesson.h"
#include "modes/lessons/syllabus.h"
#include "modes/tutor/answers.h"
#include "modes/tutor/counsel.h"
#include "record/pgn/list.h"
#include "record/pgn/write.h"
#include "session/choices.h"
#include "session/launch.h"
#include "session/listing.h"
#include "session/stored.h"
#include "session/welcome.h"
#include "view/draft.h"
#include "view/json.h"
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

static app *app_of(rk_host *host)
{
    return (app *)host;
}

static const rk_voice *find_voice(rk_host *host, const char *tag)
{
    return tag ? voices_find(&app_of(host)->voices, tag) : app_voice(app_of(host));
}

static const char *get_setting(rk_host *host, const char *key)
{
    setting_id id;
    return setting_find(key, &id, NULL) ? settings_text(&app_of(host)->settings, id) : NULL;
}

static bool change_setting(rk_host *host, const char *key, const char *text, rk_problem *problem)
{
    app *self = app_of(host);
    setting_id id;
    if (!setting_find(key, &id, problem))
        return false;
    char *value = choice_parse(self, id, text, problem);
    if (!value)
        return false;
    settings_put(&self->settings, id, value, self->settings_path);
    return settings_write_value(self->settings_path, id, value, problem);
}

static void list_choices(rk_host *host, const char *key, const char *variant, const rk_voice *voice,
                         rk_choice_visitor *visit, void *context)
{
    setting_id id;
    if (setting_find(key, &id, NULL))
        choices_each(app_of(host), id, variant, voice, visit, context);
}

static int event_descriptor(rk_host *host)
{
    return app_of(host)->events.descriptor;
}

static void dispatch(rk_host *host)
{
    events_dispatch(&app_of(host)->events, 0);
}

static rk_session *launch_session(rk_host *host, uint32_t flags, rk_problem *problem)
{
    return session_launch(app_of(host), flags, problem);
}

static rk_session *new_session(rk_host *host, const rk_game_request *request, rk_problem *problem)
{
    return session_new(app_of(host), request, problem);
}

static rk_session *resume_session(rk_host *host, const char *id, uint32_t flags,
                                  rk_problem *problem)
{
    return session_resume(app_of(host), id, flags, problem);
}

static char *session_pgn(rk_session *session)
{
    rk_text pgn = {0};
    const counsel *advised = counsel_of(session);
    if (advised && advised->review)
        review_write_pgn(&pgn, session, advised->review);
    else
        pgn_write_session(&pgn, session);
    return rk_text_take(&pgn);
}

static char *state_json(const rk_view *view)
{
    rk_text json = {0};
    state_write_json(&json, view);
    return rk_text_take(&json);
}

static char *view_json(const rk_view *view)
{
    rk_text json = {0};
    view_write_json(&json, view);
    return rk_text_take(&json);
}

static char *problem_json(const rk_problem *problem)
{
    rk_text json = {0};
    problem_write_json(&json, problem);
    return rk_text_take(&json);
}

static char *summary_json(const rk_game_summary *summary)
{
    rk_text json = {0};
    summary_write_json(&json, summary);
    return rk_text_take(&json);
}

static char *record_line_json(const rk_record_line *line)
{
    rk_text json = {0};
    record_line_write_json(&json, line);
    return rk_text_take(&json);
}

static bool list_record(rk_host *host, const char *profile, rk_record_line_visitor *visit,
                        void *context, rk_problem *problem)
{
    return record_each(app_of(host), profile, visit, context, problem);
}

static bool list_games(rk_host *host, const rk_games_query *query, rk_summary_visitor *visit,
                       void *context, rk_problem *problem)
{
    return games_each(app_of(host), query, visit, context, problem);
}

static bool delete_game(rk_host *host, const char *id, rk_problem *problem)
{
    return stored_game_delete(app_of(host), id, problem);
}

static bool list_pgn_games(rk_host *host, const rk_pgn_source *source, uint32_t first,
                           uint32_t limit, rk_pgn_visitor *visit, void *context,
                           rk_problem *problem)
{
    return pgn_games_each(app_of(host), source, first, limit, visit, context, problem);
}

static bool list_lessons(rk_host *host, const char *profile, const rk_voice *voice,
                         rk_lesson_summary_visitor *visit, void *context, rk_problem *problem)
{
    return lessons_each(app_of(host), profile, voice, visit, context, problem);
}

static rk_session *open_lesson(rk_host *host, const char *id, const char *profile, uint32_t flags,
                               rk_problem *problem)
{
    return lesson_session(app_of(host), id, profile, flags, problem);
}

static char *lesson_json(const rk_lesson_summary *lesson)
{
    rk_text json = {0};
    lesson_summary_write_json(&json, lesson);
    return rk_text_take(&json);
}

static const rk_pgn_source *launch_choice(rk_host *host)
{
    const launch_options *options = &app_of(host)->launch;
    return options->offers_choice ? &options->pgn : NULL;
}

static bool launch_names_game(rk_host *host)
{
    const launch_options *options = &app_of(host)->launch;
    return options->learn || options->fen || options->resume || options->pgn.size;
}

static uint64_t stamp(const rk_session *session)
{
    return session->stamp;
}

static rk_side side_to_move(const rk_session *session)
{
    return game_turn(&session->game);
}

static uint32_t backlog(rk_host *host)
{
    return workers_backlog(&app_of(host)->workers);
}

static const rk_draft *make_draft(rk_host *host, const rk_draft_request *request,
                                  rk_problem *problem)
{
    return draft_make(app_of(host), request, problem);
}

static void finish_saving(rk_host *host)
{
    unsaved_close(app_of(host));
}

static const void *extension(rk_host *host, const char *name)
{
    (void)host;
    static const rk_jobs_extension jobs = {
        .backlog = backlog,
        .analyse = analysis_start,
        .ask = answer_start,
        .perft = perft_start,
        .conclude = job_conclude,
        .cancel = job_cancel,
        .new_engine = engine_new,
        .clear_engine = engine_clear,
        .free_engine = engine_release,
    };
    static const rk_editor_extension editor = {make_draft, draft_free};
    static const rk_json_extension json = {
        .state = state_json, .view = view_json, .problem = problem_json};
    if (strcmp(name, RK_JOBS_EXTENSION) == 0)
        return &jobs;
    if (strcmp(name, RK_EDITOR_EXTENSION) == 0)
        return &editor;
    return strcmp(name, RK_JSON_EXTENSION) == 0 ? &json : NULL;
}

const rk_host host_api = {
    .size = sizeof(rk_host),
    .version = ROOKERY_VERSION,
    .extension = extension,
    .voice = find_voice,
    .setting = get_setting,
    .change_setting = change_setting,
    .choices = list_choices,
    .event_descriptor = event_descriptor,
    .dispatch = dispatch,
    .launch_session = launch_session,
    .new_session = new_session,
    .resume_session = resume_session,
    .welcome = welcome_question,
    .close_session = session_close,
    .finish_saving = finish_saving,
    .listen = session_listen,
    .view = view_of_session,
    .free_view = view_free,
    .play = session_play,
    .undo = session_undo,
    .pgn = session_pgn,
    .record = list_record,
    .games = list_games,
    .lessons = list_lessons,
    .lesson_session = open_lesson,
    .lesson_json = lesson_json,
    .delete_game = delete_game,
    .pgn_games = list_pgn_games,
    .launch_choice = launch_choice,
    .launch_names_game = launch_names_game,
    .refresh = session_refresh,
    .stamp = stamp,
    .summary_json = summary_json,
    .record_line_json = record_line_json,
    .press = session_press,
    .turn = side_to_move,
};
