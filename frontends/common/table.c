#include "common/table.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <string.h>

void table_clear_refusal(game_table *table)
{
    table->refusal = (rk_problem){.voice = table->voice};
}

static void follow_settings(game_table *table)
{
    rk_host *host = table->host;
    table->voice = table->fixed_voice ? table->fixed_voice : host->voice(host, NULL);
    table->refusal.voice = table->voice;
    board_set_show_moves(&table->board, strcmp(host->setting(host, "ui.show_moves"), "true") == 0);
}

/* Short of memory, the old view stays. */
static void show_ply(game_table *table, uint32_t ply)
{
    const rk_view *view = table->host->view(table->session, ply, table->voice);
    if (!view) {
        rk_out_of_memory(&table->refusal);
        return;
    }
    board_show(&table->board, view);
    table->host->free_view(table->view);
    table->view = view;
    bool earlier = view->ply < view->move_count && view->card.kind != RK_CARD_LESSON;
    table->ply = earlier ? view->ply : RK_LATEST_PLY;
}

static void on_session_changed(void *context, rk_session *session)
{
    (void)session;
    game_table *table = context;
    if (rk_problem_is(&table->refusal, "not_your_turn"))
        table_clear_refusal(table);
    show_ply(table, table->ply);
    if (table->listener)
        table->listener(table->context);
}

/* A game that makes way for a lesson is put aside. Anything else that makes way is closed. */
static void make_way(game_table *table, const rk_session *next, bool lesson)
{
    rk_host *host = table->host;
    if (lesson && table->session && !table->in_lesson) {
        table->aside = table->session;
        host->listen(table->aside, NULL, NULL);
    } else {
        host->close_session(table->session);
    }
    if (table->aside != next && !lesson)
        host->close_session(table->aside);
    if (!lesson)
        table->aside = NULL;
    host->free_view(table->view);
}

/* Takes over `session` in place of the present one. NULL is a session that failed to open. */
static bool seat(game_table *table, rk_session *session, rk_problem *problem)
{
    if (!session)
        return false;
    const rk_view *view = table->host->view(session, RK_LATEST_PLY, table->voice);
    if (!view) {
        if (session != table->aside)
            table->host->close_session(session);
        return rk_out_of_memory(problem);
    }
    bool lesson = view->card.kind == RK_CARD_LESSON && session != table->aside;
    make_way(table, session, lesson);
    table->in_lesson = lesson;
    table->session = session;
    table->view = view;
    table->ply = RK_LATEST_PLY;
    board_start(&table->board, view);
    table->host->listen(session, on_session_changed, table);
    return true;
}

bool table_open(game_table *table, rk_host *host, uint32_t flags, rk_problem *problem)
{
    *table = (game_table){.host = host, .flags = flags};
    follow_settings(table);
    return seat(table, host->launch_session(host, flags, problem), problem);
}

void table_close(game_table *table)
{
    make_way(table, NULL, false);
    table->session = NULL;
    table->view = NULL;
}

void table_listen(game_table *table, table_listener *listener, void *context)
{
    table->listener = listener;
    table->context = context;
}

/* NULL in a lesson for which no game was put aside. */
static rk_session *own_game(const game_table *table)
{
    return table->in_lesson ? table->aside : table->session;
}

bool table_new_game(game_table *table, const rk_game_request *request)
{
    rk_game_request whole = request ? *request : (rk_game_request){.like = own_game(table)};
    whole.size = sizeof whole;
    whole.flags = table->flags;
    table_clear_refusal(table);
    rk_session *session = table->host->new_session(table->host, &whole, &table->refusal);
    return seat(table, session, &table->refusal);
}

bool table_set_up(game_table *table, const char *variant, const char *fen)
{
    return table_new_game(
        table, &(rk_game_request){.like = own_game(table), .variant = variant, .fen = fen});
}

bool table_resume(game_table *table, const char *id)
{
    table_clear_refusal(table);
    rk_session *session =
        table->host->resume_session(table->host, id, table->flags, &table->refusal);
    return seat(table, session, &table->refusal);
}

bool table_answer_welcome(game_table *table, const char *answer)
{
    bool learns = strcmp(answer, RK_WELCOME_LEARN) == 0;
    const char *level = learns ? "beginner" : answer;
    char unplayed[RK_FEN_SIZE];
    rk_copy(unplayed, sizeof unplayed, table->view->id);
    if (!table_new_game(table, &(rk_game_request){.like = table->session, .difficulty = level}))
        return false;
    table->host->delete_game(table->host, unplayed, NULL);
    bool kept = table_change_setting(table, "ai.difficulty", level);
    return learns ? table_learn(table, NULL) : kept;
}

bool table_learn(game_table *table, const char *id)
{
    table_clear_refusal(table);
    rk_session *session =
        table->host->lesson_session(table->host, id, NULL, table->flags, &table->refusal);
    return seat(table, session, &table->refusal);
}

static void note_if_unfinished(void *id, const rk_game_summary *summary)
{
    if (summary->game->result == RK_ONGOING)
        rk_copy(id, RK_FEN_SIZE, summary->game->id);
}

bool table_leave_lesson(game_table *table)
{
    table_clear_refusal(table);
    if (!table->in_lesson)
        return true;
    if (table->aside)
        return seat(table, table->aside, &table->refusal);
    char last[RK_FEN_SIZE] = "";
    rk_games_query newest = {.size = sizeof newest, .limit = 1};
    table->host->games(table->host, &newest, note_if_unfinished, last, NULL);
    return (*last && table_resume(table, last)) || table_new_game(table, NULL);
}

bool table_press(game_table *table, const char *button)
{
    table_clear_refusal(table);
    uint32_t ply = table->view->ply;
    bool pressed = table->host->press(table->session, button, &ply, &table->refusal);
    show_ply(table, pressed ? ply : table->ply);
    return pressed;
}

static bool refuse_unplayable(game_table *table)
{
    const rk_view_refusal *why = &table->view->refusal;
    table_clear_refusal(table);
    rk_copy(table->refusal.code, sizeof table->refusal.code, why->code);
    rk_copy(table->refusal.detail, sizeof table->refusal.detail, why->detail);
    return false;
}

static bool refuse_enemy(game_table *table, rk_square square)
{
    const rk_view *view = table->view;
    const char *piece = view->pieces[view->squares[square].kind].title;
    const char *why = view->turn == RK_WHITE
                          ? RK_N("The {1} on {2} is Black's. Pick a white piece first.")
                          : RK_N("The {1} on {2} is White's. Pick a black piece first.");
    return RK_FAIL(&table->refusal, "not_your_piece", why, piece, rk_square_name(square).text);
}

bool table_follow(game_table *table, board_intent intent)
{
    switch (intent.kind) {
    case BOARD_NO_INTENT:
        break;
    case BOARD_PICKED:
        table_clear_refusal(table);
        break;
    case BOARD_MOVE:
        return table_play(table, intent.move);
    case BOARD_EMPTY:
        return RK_FAIL(&table->refusal, "no_piece",
                       "There is no piece on {1}. Pick one of your pieces first.",
                       rk_square_name(intent.square).text);
    case BOARD_ENEMY:
        return refuse_enemy(table, intent.square);
    case BOARD_NOT_PLAYABLE:
        return refuse_unplayable(table);
    }
    return true;
}

/* Here and in an undo, even a refusal may change the view: another program may have moved. */
bool table_play(game_table *table, const char *move)
{
    if (table->ply != RK_LATEST_PLY)
        return refuse_unplayable(table);
    table_clear_refusal(table);
    bool played = table->host->play(table->session, move, &table->refusal);
    show_ply(table, RK_LATEST_PLY);
    return played;
}

bool table_undo(game_table *table)
{
    table_clear_refusal(table);
    bool undone = table->host->undo(table->session, &table->refusal);
    show_ply(table, undone ? RK_LATEST_PLY : table->ply);
    return undone;
}

void table_go_to(game_table *table, uint32_t ply)
{
    table_clear_refusal(table);
    show_ply(table, ply < table->view->move_count ? ply : RK_LATEST_PLY);
}

void table_take_step(game_table *table, table_step step)
{
    uint32_t ply = table->view->ply;
    const uint32_t plies[] = {
        [TABLE_FIRST] = 0,
        [TABLE_PREVIOUS] = ply > 0 ? ply - 1 : 0,
        [TABLE_NEXT] = ply + 1,
        [TABLE_LAST] = RK_LATEST_PLY,
    };
    table_go_to(table, plies[step]);
}

static void tell_coach(game_table *table)
{
    rk_session *game = own_game(table);
    const char *coach = table->host->setting(table->host, "ui.coach");
    if (game && coach)
        table->host->press(game, strcmp(coach, "true") == 0 ? "coach-on" : "coach-off",
                           &(uint32_t){RK_LATEST_PLY}, NULL);
}

bool table_change_setting(game_table *table, const char *key, const char *value)
{
    table_clear_refusal(table);
    bool changed = table->host->change_setting(table->host, key, value, &table->refusal);
    if (strcmp(key, "ui.coach") == 0)
        tell_coach(table);
    follow_settings(table);
    show_ply(table, table->ply);
    return changed;
}

void table_fix_voice(game_table *table, const rk_voice *voice)
{
    table->fixed_voice = voice;
    follow_settings(table);
    show_ply(table, table->ply);
}
