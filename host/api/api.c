#include "api/api.h"

#include "api/analysis.h"
#include "api/engine.h"
#include "api/people.h"
#include "api/perft.h"
#include "api/server.h"
#include "base/board_themes.h"
#include "base/report.h"
#include "export/files.h"
#include "modes/answers.h"
#include "modes/general.h"
#include "modes/lesson.h"
#include "modes/library.h"
#include "modes/new_game.h"
#include "modes/open.h"
#include "modes/review.h"
#include "record/pgn/write.h"
#include "saving/library/changes.h"
#include "session/choices.h"
#include "view/draft.h"
#include "view/forms.h"
#include "view/json.h"
#include "view/links.h"
#include "view/list.h"
#include "view/look.h"
#include "view/menu_json.h"
#include "view/tree_json.h"
#include "view/view.h"

#include <rookery/support/words.h>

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
    return setting_change(app_of(host), key, text, problem);
}

static void list_choices(rk_host *host, const char *key, const char *variant, const rk_voice *voice,
                         rk_choice_visitor *visit, void *context)
{
    setting_id id;
    if (setting_find(key, &id, NULL))
        choices_each(app_of(host), id, variant, voice, visit, context);
}

static const char *find_picture(rk_host *host, const char *name)
{
    return look_picture(app_of(host), name);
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
    app_of(host)->networks->quiet = !(flags & RK_SESSION_REMOTE) && !host->json;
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

static void write_board(rk_text *pgn, const game *board)
{
    record kept = {0};
    pgn->failed |= !record_of_game(&kept, board, board->ply, NULL);
    pgn_write(pgn, &kept, &(pgn_heading){"?", "Rookery", "-", .players = {"?", "?"}});
    record_free(&kept);
}

static char *session_pgn(rk_session *session)
{
    rk_text pgn = {0};
    if (!session->game)
        write_board(&pgn, session_board(session));
    else if (review_of(session))
        review_write_pgn(&pgn, session, review_of(session));
    else
        game_file_write_pgn(&pgn, &session->game->file, session_record(session), NULL);
    return rk_text_take(&pgn);
}

static char *state_line(const rk_view *view)
{
    rk_text json = {0};
    state_write_json(&json, view);
    return rk_text_take(&json);
}

static char *view_line(const rk_view *view)
{
    rk_text json = {0};
    view_write_json(&json, view);
    return rk_text_take(&json);
}

static char *tree_line(rk_session *session, uint32_t id, rk_problem *problem)
{
    rk_text json = {0};
    if (!tree_write_json(&json, session, id, problem))
        return NULL;
    if (json.failed)
        rk_out_of_memory(problem);
    return rk_text_take(&json);
}

static char *problem_line(const rk_problem *problem)
{
    return json_line(problem_json(problem));
}

static char *form_line(const rk_form *form)
{
    return json_line(form_json(form));
}

static char *list_line(const rk_list *list)
{
    return json_line(list_json(list));
}

static char *links_line(const rk_links *links)
{
    return json_line(links_json(links));
}

static char *rows_line(const rk_list *list)
{
    rk_text json = {0};
    rk_text_printf(&json, "[%s]", list_rows_json(list));
    return rk_text_take(&json);
}

static char *catalog_line(const rk_voice *voice, const char *domain)
{
    return json_line(voice_catalog_json(voice, domain));
}

static const rk_list *make_list(rk_host *host, const rk_list_request *request, rk_problem *problem)
{
    return list_make(app_of(host), request, problem);
}

static bool play(rk_session *session, const char *move, rk_problem *problem)
{
    return session_do(session, "move", move, problem);
}

static bool undo(rk_session *session, rk_problem *problem)
{
    return session_do(session, "undo", NULL, problem);
}

static bool press(rk_session *session, const char *button, uint32_t *ply, rk_problem *problem)
{
    rk_act call = {sizeof call, button, .ply = ply ? *ply : RK_LATEST_PLY};
    bool done = session_act_in_place(session, &call, problem);
    if (ply)
        *ply = call.ply;
    return done;
}

static const rk_action *first_action(rk_session *session)
{
    static const rk_action welcome = {"welcome", .kind = RK_ACTION_FORM};
    if (session->flags & SESSION_TENTATIVE && session->game->stored_revision == 0)
        return &pgn_games_action;
    return welcome_is_due(session) ? &welcome : NULL;
}

static bool delete_game(rk_host *host, const char *id, rk_problem *problem)
{
    return game_delete(app_of(host), id, (deletion){0}, problem);
}

static rk_session *open_lesson(rk_host *host, const char *id, const char *profile, uint32_t flags,
                               rk_problem *problem)
{
    return lesson_session(app_of(host), id, profile, flags, problem);
}

static void copy_note(void *copy, const char *text)
{
    *(char **)copy = strdup(text);
}

static char *read_note(rk_host *host, const char *name)
{
    app *owner = app_of(host);
    char *copy = NULL;
    if (app_connect(owner, NULL))
        owner->store->get_value(owner->connection, settings_text(&owner->settings, SETTING_PROFILE),
                                name, copy_note, (void *)&copy, NULL);
    return copy;
}

static bool keep_note(rk_host *host, const char *name, const char *text, rk_problem *problem)
{
    app *owner = app_of(host);
    return app_connect(owner, problem) &&
           owner->store->set_value(owner->connection,
                                   settings_text(&owner->settings, SETTING_PROFILE), name, text,
                                   problem);
}

static bool launch_names_game(rk_host *host)
{
    const launch_options *options = &app_of(host)->launch;
    return options->learn || options->fen || options->resume || options->pgn.size;
}

static uint64_t stamp(const rk_session *session)
{
    return explorer_is_shown(session) ? session->stamp ^ library_stamp(session->app)
                                      : session->stamp;
}

static rk_side side_to_move(const rk_session *session)
{
    return game_turn(session_board(session));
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
    static const rk_json_extension json = {.state = state_line,
                                           .view = view_line,
                                           .tree = tree_line,
                                           .problem = problem_line,
                                           .form = form_line,
                                           .list = list_line,
                                           .links = links_line,
                                           .rows = rows_line,
                                           .catalog = catalog_line};
    if (strcmp(name, RK_JOBS_EXTENSION) == 0)
        return &jobs;
    if (strcmp(name, RK_SERVER_EXTENSION) == 0)
        return &server_api;
    if (strcmp(name, RK_PEOPLE_EXTENSION) == 0)
        return &people_api;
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
    .picture = find_picture,
    .board_theme = board_theme_named,
    .event_descriptor = event_descriptor,
    .dispatch = dispatch,
    .launch_session = launch_session,
    .new_session = new_session,
    .resume_session = resume_session,
    .close_session = session_close,
    .finish_saving = finish_saving,
    .listen = session_listen,
    .view = view_of_session,
    .free_view = view_free,
    .act = session_act,
    .play = play,
    .undo = undo,
    .first_action = first_action,
    .form = form_make,
    .free_form = form_free,
    .list = make_list,
    .free_list = list_free,
    .pgn = session_pgn,
    .file = export_file,
    .lesson_session = open_lesson,
    .delete_game = delete_game,
    .launch_names_game = launch_names_game,
    .refresh = session_refresh,
    .stamp = stamp,
    .press = press,
    .turn = side_to_move,
    .note = read_note,
    .keep_note = keep_note,
};
