/* A front end that uses every member of the host's table, and each of its extensions. */
#include <rookery/frontend.h>
#include <rookery/server.h>

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(claim) check(claim, #claim, __LINE__)

static rk_host *host;
static const rk_voice *english;
static rk_problem problem;
static int heard; /* calls of visitors and listeners */

static void check(bool holds, const char *claim, int line)
{
    if (holds)
        return;
    fprintf(stderr, "caller.c:%d: not true: %s (%s)\n", line, claim, problem.detail);
    _Exit(1);
}

static bool same(const char *one, const char *other)
{
    return one && strcmp(one, other) == 0;
}

/* Frees the text. */
static bool has(char *text, const char *part)
{
    bool found = text && strstr(text, part);
    free(text);
    return found;
}

/* Whether anything was heard since the last time of asking. */
static bool was_heard(void)
{
    bool any = heard > 0;
    heard = 0;
    return any;
}

static void await(void)
{
    struct pollfd events = {.fd = host->event_descriptor(host), .events = POLLIN};
    while (!was_heard() && poll(&events, 1, -1) > 0)
        host->dispatch(host);
}

static void on_choice(void *context, const rk_choice *choice)
{
    heard += same(choice->name, context) && *choice->title && choice->description;
}

static void on_change(void *context, rk_session *session)
{
    heard += host->turn(session) == RK_WHITE;
}

static void on_analysis(void *context, const rk_analysis *found, const rk_problem *failure)
{
    CHECK(found && found->line_count >= 1 && found->depth >= 1 && found->nodes > 0);
    CHECK(same(found->lines[0].san, "Qh4#") && same(found->lines[0].uci, "d8h4"));
    CHECK(rk_moves_to_win(found->lines[0].score) == 1);
    heard++;
}

static void on_any_analysis(void *context, const rk_analysis *found, const rk_problem *failure)
{
    CHECK(found && found->line_count == 1);
    heard++;
}

static void on_answer(void *context, const char *json, const rk_problem *failure)
{
    CHECK(json && strstr(json, "d8h4"));
    heard++;
}

static void on_perft(void *context, const rk_perft_line *lines, uint32_t count)
{
    CHECK(count == 30 && lines[29].sequences == 1 && strlen(lines[29].uci) == 4);
    heard++;
}

static void use_settings(void)
{
    CHECK(RK_REACHES(host->size, rk_host, keep_note) && !host->extension(host, "none/1"));
    CHECK(*host->version && *host->data_folder && host->plain && !host->json);
    CHECK(!host->variant_given && !host->sharing);
    const rk_voice *korean = host->voice(host, "ko-KR");
    CHECK(same(korean->language, "ko") && same(korean->translate(korean, "none", "x"), "x"));
    CHECK(host->change_setting(host, "ui.show_moves", "no", &problem));
    CHECK(same(host->setting(host, "ui.show_moves"), "false"));
    host->choices(host, "game.variant", NULL, english, on_choice, "duel");
    CHECK(was_heard());
    CHECK(same(host->board_theme("contrast")->name, "contrast"));
    CHECK(host->keep_note(host, "caller/note", "kept", &problem));
    CHECK(has(host->note(host, "caller/note"), "kept"));
    CHECK(rk_server(host)->store_is_well(host, &problem));
    rk_caller caller;
    CHECK(!rk_people(host)->identify(host, "none", &caller, &problem));
    CHECK(same(problem.code, "unauthorized"));
}

static bool offers(const rk_view *view, const char *name)
{
    for (uint32_t i = 0; i < view->menu_count; i++)
        if (same(view->menu[i].name, name))
            return view->menu[i].enabled;
    return false;
}

static void play_the_computer(void)
{
    CHECK(!host->launch_names_game(host));
    rk_session *session = host->launch_session(host, 0, &problem);
    CHECK(session);
    const rk_action *first = host->first_action(session);
    CHECK(!first || first->kind == RK_ACTION_FORM);
    uint64_t stamp = host->stamp(session);
    host->listen(session, on_change, NULL);
    CHECK(!host->play(session, "e2e5", &problem) && same(problem.code, "wrong_pattern"));
    CHECK(has(rk_json(host)->problem(&problem), "wrong_pattern"));
    CHECK(host->play(session, "e4", &problem));
    await();
    CHECK(host->stamp(session) != stamp && rk_jobs(host)->backlog(host) == 0);

    const rk_view *view = host->view(session, RK_LATEST_PLY, english);
    CHECK(view->size >= sizeof *view && view->ply == 2 && view->can_move && offers(view, "undo"));
    CHECK(same(view->moves[0].uci, "e2e4") && view->moves[1].side == RK_BLACK);
    CHECK(same(view->pieces[view->squares[4].kind].name, "king") && view->players[1].computer);
    CHECK(view->legal_count > 20 && strlen(view->legal[20].uci) == 4 && *view->status);
    CHECK(host->picture(host, view->look.styles[0].faces[RK_BLACK][0].picture));
    CHECK(has(rk_json(host)->state(view), "\"legal\""));
    CHECK(has(rk_json(host)->view(view), "\"view\""));
    host->free_view(view);
    CHECK(host->undo(session, &problem) && host->refresh(session, &problem));
    host->close_session(session);
    heard = 0;
}

static void run_jobs(void)
{
    const rk_jobs_extension *jobs = rk_jobs(host);
    const rk_pgn_source source = {sizeof source, NULL, "text", "1. f3 e5 2. g4 *", 16};
    const rk_game_request request = {
        .size = sizeof request, .flags = RK_SESSION_UNSTORED, .pgn = &source};
    rk_session *session = host->new_session(host, &request, &problem);
    CHECK(session && has(host->pgn(session), "2. g4"));

    rk_engine *engine = jobs->new_engine(session, 1 << 20, "none", &problem);
    const rk_analysis_request brief = {
        .size = sizeof brief, .depth = 3, .lines = 2, .engine = engine};
    CHECK(jobs->analyse(session, &brief, on_analysis, NULL, &problem));
    await();
    jobs->clear_engine(engine);
    jobs->free_engine(engine);

    const rk_analysis_request slow = {.size = sizeof slow, .depth = 99, .lines = 1, .moves = "a6"};
    jobs->cancel(jobs->analyse(session, &slow, on_analysis, NULL, &problem));
    rk_job *job = jobs->analyse(session, &slow, on_any_analysis, NULL, &problem);
    CHECK(job);
    jobs->conclude(job);
    await();
    CHECK(jobs->ask(session, RK_ASK_HINT, on_answer, NULL, &problem));
    await();
    CHECK(jobs->perft(session, 1, on_perft, NULL, &problem));
    await();
    host->close_session(session);
}

static void use_a_form_and_a_file(rk_session *session)
{
    const rk_value values[] = {{"variant", "duel"}, {"opponent", "human"}, {"distance", "near"}};
    const rk_form_request asked = {
        .size = sizeof asked, .name = "new", .values = values, .value_count = 3};
    const rk_form *form = host->form(session, &asked, &problem);
    CHECK(form && same(form->name, "new") && has(rk_json(host)->form(form), "\"near\""));
    host->free_form(form);

    rk_act act = {.size = sizeof act, .name = "new", .values = values, .value_count = 3};
    act.ply = RK_LATEST_PLY;
    CHECK(host->act(session, &act, &problem) && act.opened);
    const rk_view *view = host->view(act.opened, RK_LATEST_PLY, english);
    CHECK(view->squares[78].kind == 0 && view->squares[80].side == RK_BLACK);
    CHECK(view->look.points && same(view->look.side_titles[RK_BLACK], "Dusk"));
    host->free_view(view);
    host->close_session(act.opened);

    rk_file file;
    const rk_file_request picture = {.size = sizeof picture, .name = "svg"};
    CHECK(host->file(session, &picture, &file, &problem) && has(file.text, "<svg"));
    CHECK(same(file.media_type, "image/svg+xml"));
}

static void keep_a_game(void)
{
    const rk_game_request request = {.size = sizeof request, .opponent = "human", .clock = "90+3"};
    rk_session *session = host->new_session(host, &request, &problem);
    CHECK(session && host->play(session, "f3", &problem) && host->play(session, "e5", &problem));
    const rk_view *view = host->view(session, 0, english);
    CHECK(view->clock.shown && view->clock.left[RK_BLACK] > 3600000);
    host->close_session(session);
    session = host->resume_session(host, view->id, 0, &problem);
    CHECK(session && host->play(session, "g4", &problem) && host->play(session, "Qh4", &problem));

    const rk_list_request games = {.size = sizeof games, .name = "games", .limit = 1};
    const rk_list *list = host->list(host, &games, &problem);
    CHECK(list && list->row_count == 1 && same(list->rows[0].id, view->id));
    CHECK(has(rk_json(host)->rows(list), "checkmate"));
    host->free_list(list);
    use_a_form_and_a_file(session);
    host->close_session(session);
    CHECK(host->delete_game(host, view->id, &problem));
    host->free_view(view);
}

static void edit_a_position(void)
{
    const rk_draft_request request = {
        .size = sizeof request, .variant = "chess", .edit = RK_EDIT_MOVE, .square = 12, .to = 28};
    const rk_draft *draft = rk_editor(host)->draft(host, &request, &problem);
    CHECK(draft && draft->playable && strstr(draft->view->fen, "/4P3/"));
    CHECK(draft->switch_count == 4 && draft->switches[3].on && *draft->switches[3].fen);
    rk_editor(host)->free_draft(draft);
}

static void take_a_lesson(void)
{
    rk_session *session = host->lesson_session(host, "sage", NULL, 0, &problem);
    uint32_t ply = RK_LATEST_PLY;
    CHECK(session && host->press(session, "ponder", &ply, &problem));
    const rk_view *view = host->view(session, ply, english);
    CHECK(view->card.kind == RK_CARD_LESSON && same(view->card.feedback, "Pondered."));
    CHECK(same(view->card.buttons[0].name, "ponder") && view->arrows[0].to == 56);
    host->free_view(view);
    host->close_session(session);
}

static bool run(const rk_frontend *self, rk_host *given, rk_problem *failure)
{
    host = given;
    english = host->voice(host, "en");
    use_settings();
    play_the_computer();
    run_jobs();
    keep_a_game();
    edit_a_position();
    take_a_lesson();
    host->finish_saving(host);
    puts("every call was answered");
    return true;
}

static const rk_frontend frontend = {
    {sizeof frontend, RK_KIND_FRONTEND, "caller", "Caller", NULL, NULL, NULL},
    run,
};

static const rk_component *const components[] = {&frontend.component, NULL};

RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, NULL};
