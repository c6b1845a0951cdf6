/* A front end that uses every member of the host's table, and checks the answers. */
#include <rookery/frontend.h>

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

static void on_record(void *context, const rk_record_line *line)
{
    heard += same(line->variant, "chess") && !line->computer && line->losses == 1 &&
             has(host->record_line_json(line), "\"draws\"");
}

static void on_game(void *context, const rk_game_summary *summary)
{
    heard += same(summary->game->id, context) && same(summary->game->reason, "checkmate") &&
             same(summary->game->moves, "f2f3 e7e5 g2g4 d8h4") &&
             has(host->summary_json(summary), "0-1");
}

static void on_lesson(void *context, const rk_lesson_summary *lesson)
{
    heard += same(lesson->id, "sage") && same(lesson->chapter, "Wisdom") && lesson->steps == 1 &&
             has(host->lesson_json(lesson), "The sage");
}

static void on_entry(void *context, const rk_pgn_entry *entry)
{
    heard += entry->number == 1 && entry->line == 1 && !entry->problem;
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
    CHECK(RK_REACHES(host->size, rk_host, lesson_json));
    CHECK(*host->version && *host->data_folder && host->plain && !host->json);
    const rk_voice *korean = host->voice(host, "ko-KR");
    CHECK(same(korean->language, "ko") && same(korean->translate(korean, "none", "x"), "x"));
    CHECK(host->change_setting(host, "ui.show_moves", "no", &problem));
    CHECK(same(host->setting(host, "ui.show_moves"), "false"));
    host->choices(host, "game.variant", NULL, english, on_choice, "duel");
    CHECK(was_heard());
}

static void play_the_computer(void)
{
    CHECK(!host->launch_names_game(host) && !host->launch_choice(host));
    rk_session *session = host->launch_session(host, 0, &problem);
    CHECK(session);
    CHECK(!host->welcome(session, english, on_choice, RK_WELCOME_LEARN) || was_heard());
    uint64_t stamp = host->stamp(session);
    host->listen(session, on_change, NULL);
    CHECK(!host->play(session, "e2e5", &problem) && same(problem.code, "wrong_pattern"));
    CHECK(has(host->problem_json(&problem), "wrong_pattern"));
    CHECK(host->play(session, "e4", &problem));
    await();
    CHECK(host->stamp(session) != stamp && host->backlog(host) == 0);

    const rk_view *view = host->view(session, RK_LATEST_PLY, english);
    CHECK(view->size >= sizeof *view && view->ply == 2 && view->can_move && view->can_undo);
    CHECK(same(view->moves[0].uci, "e2e4") && view->moves[1].side == RK_BLACK);
    CHECK(same(view->pieces[view->squares[4].kind].name, "king") && view->players[1].computer);
    CHECK(view->action_count > 20 && strlen(view->actions[20].uci) == 4 && *view->status);
    CHECK(has(host->state_json(view), "\"legal\"") && has(host->view_json(view), "\"view\""));
    host->free_view(view);
    CHECK(host->undo(session, &problem) && host->refresh(session, &problem));
    host->close_session(session);
    heard = 0;
}

static void run_jobs(void)
{
    const rk_pgn_source source = {sizeof source, NULL, "text", "1. f3 e5 2. g4 *", 16};
    CHECK(host->pgn_games(host, &source, 1, 0, on_entry, NULL, &problem) && was_heard());
    const rk_game_request request = {
        .size = sizeof request, .flags = RK_SESSION_UNSTORED, .pgn = &source};
    rk_session *session = host->new_session(host, &request, &problem);
    CHECK(session && has(host->pgn(session), "2. g4"));

    rk_engine *engine = host->new_engine(session, 1 << 20, &problem);
    const rk_analysis_request brief = {
        .size = sizeof brief, .depth = 3, .lines = 2, .engine = engine};
    CHECK(host->analyse(session, &brief, on_analysis, NULL, &problem));
    await();
    host->clear_engine(engine);
    host->free_engine(engine);

    const rk_analysis_request slow = {.size = sizeof slow, .depth = 99, .lines = 1, .moves = "a6"};
    host->cancel(host->analyse(session, &slow, on_analysis, NULL, &problem));
    rk_job *job = host->analyse(session, &slow, on_any_analysis, NULL, &problem);
    CHECK(job);
    host->conclude(job);
    await();
    CHECK(host->ask(session, RK_ASK_HINT, on_answer, NULL, &problem));
    await();
    CHECK(host->perft(session, 1, on_perft, NULL, &problem));
    await();
    host->close_session(session);
}

static void keep_a_game(void)
{
    const rk_game_request request = {.size = sizeof request, .opponent = "human"};
    rk_session *session = host->new_session(host, &request, &problem);
    CHECK(session && host->play(session, "f3", &problem) && host->play(session, "e5", &problem));
    const rk_view *view = host->view(session, 0, english);
    host->close_session(session);
    session = host->resume_session(host, view->id, 0, &problem);
    CHECK(session && host->play(session, "g4", &problem) && host->play(session, "Qh4", &problem));
    host->close_session(session);

    const rk_games_query query = {.size = sizeof query, .limit = 1};
    CHECK(host->games(host, &query, on_game, (void *)view->id, &problem) && was_heard());
    CHECK(host->record(host, NULL, on_record, NULL, &problem) && was_heard());
    CHECK(host->delete_game(host, view->id, &problem));
    host->free_view(view);
}

static void edit_a_position(void)
{
    const rk_draft_request request = {
        .size = sizeof request, .variant = "chess", .edit = RK_EDIT_MOVE, .square = 12, .to = 28};
    const rk_draft *draft = host->draft(host, &request, &problem);
    CHECK(draft && draft->playable && strstr(draft->view->fen, "/4P3/"));
    CHECK(draft->switch_count == 4 && draft->switches[3].on && *draft->switches[3].fen);
    host->free_draft(draft);
}

static void take_a_lesson(void)
{
    CHECK(host->lessons(host, NULL, english, on_lesson, NULL, &problem) && was_heard());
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
