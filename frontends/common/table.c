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
    if (rk_problem_is(&table->refusal, "not_your_turn") ||
        rk_problem_is(&table->refusal, "not_started"))
        table_clear_refusal(table);
    show_ply(table, table->ply);
    if (table->listener)
        table->listener(table->context);
}

/* Takes over `session` in place of the present one. NULL is a session that failed to open. */
static bool seat(game_table *table, rk_session *session, rk_problem *problem)
{
    if (!session)
        return false;
    const rk_view *view = table->host->view(session, RK_LATEST_PLY, table->voice);
    if (!view) {
        table->host->close_session(session);
        return rk_out_of_memory(problem);
    }
    table_close(table);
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
    table->host->close_session(table->session);
    table->host->free_view(table->view);
    table->session = NULL;
    table->view = NULL;
}

void table_listen(game_table *table, table_listener *listener, void *context)
{
    table->listener = listener;
    table->context = context;
}

static const char *unless_empty(const char *subject)
{
    return subject && *subject ? subject : NULL;
}

/* Even a refusal may change the view: another program may have moved. */
bool table_send(game_table *table, rk_act act)
{
    act.size = sizeof act;
    act.ply = table->ply;
    table_clear_refusal(table);
    bool taken = table->host->act(table->session, &act, &table->refusal);
    follow_settings(table);
    if (act.opened)
        return seat(table, act.opened, &table->refusal) && taken;
    show_ply(table, taken ? act.ply : table->ply);
    return taken;
}

bool table_act(game_table *table, const char *name, const char *subject, const rk_value *values,
               uint32_t count)
{
    return table_send(
        table, (rk_act){.name = name, .subject = subject, .values = values, .value_count = count});
}

const rk_action *table_action(const game_table *table, const char *name)
{
    for (uint32_t i = 0; i < table->view->menu_count; i++)
        if (strcmp(table->view->menu[i].name, name) == 0)
            return &table->view->menu[i];
    return NULL;
}

const rk_action *table_take_prompt(game_table *table)
{
    const rk_view *view = table->view;
    if (!*view->prompt || strcmp(table->prompted, view->id) == 0)
        return NULL;
    rk_copy(table->prompted, sizeof table->prompted, view->id);
    return table_action(table, view->prompt);
}

void say_profile(rk_text *text, const rk_view *view, const rk_voice *voice)
{
    if (*view->profile && strcmp(view->profile, "default") != 0)
        RK_SAY(text, voice, "Profile: {1}", view->profile);
}

const rk_view_style *chosen_style(rk_host *host, const rk_view *view)
{
    const rk_view_look *look = &view->look;
    const char *chosen = host->setting(host, "ui.pieces");
    for (uint32_t i = 0; i < look->style_count; i++)
        if (strcmp(look->styles[i].name, chosen) == 0)
            return &look->styles[i];
    return look->styles;
}

const rk_view_style *table_style(const game_table *table)
{
    return chosen_style(table->host, table->view);
}

enum { LOOK_FLIP, LOOK_FIRST, LOOK_BACK, LOOK_NEXT, LOOK_LAST, NO_LOOK };

static int look_named(const char *name)
{
    static const char *const names[NO_LOOK] = {"flip", "first", "back", "next", "last"};
    int look = 0;
    while (look < NO_LOOK && strcmp(names[look], name) != 0)
        look++;
    return look;
}

bool table_can_look(const char *name)
{
    return look_named(name) != NO_LOOK;
}

bool table_look(game_table *table, const char *name)
{
    uint32_t ply = table->view->ply;
    const uint32_t plies[NO_LOOK] = {
        [LOOK_FIRST] = 0,
        [LOOK_BACK] = ply > 0 ? ply - 1 : 0,
        [LOOK_NEXT] = ply + 1,
        [LOOK_LAST] = RK_LATEST_PLY,
    };
    int look = look_named(name);
    if (look == LOOK_FLIP)
        board_flip(&table->board);
    else if (look != NO_LOOK)
        table_go_to(table, plies[look]);
    return look != NO_LOOK;
}

const rk_links *table_links(game_table *table, const char *name, const char *subject)
{
    rk_links_request request = {sizeof request, name, .subject = unless_empty(subject)};
    const rk_links *links =
        rk_people(table->host)->links(table->session, &request, &table->refusal);
    show_ply(table, table->ply);
    return links;
}

const rk_form *table_form(game_table *table, const char *name, const char *subject,
                          const rk_value *values, uint32_t count)
{
    rk_form_request request = {.size = sizeof request,
                               .name = name,
                               .ply = table->ply,
                               .values = values,
                               .value_count = count,
                               .themed = table->themed,
                               .coloured = table->coloured,
                               .subject = unless_empty(subject)};
    return table->host->form(table->session, &request, &table->refusal);
}

const rk_list *table_request_list(game_table *table, rk_list_request request)
{
    request.size = sizeof request;
    request.session = table->session;
    request.ply = table->ply;
    request.subject = unless_empty(request.subject);
    return table->host->list(table->host, &request, &table->refusal);
}

const rk_list *table_list(game_table *table, const char *name, uint32_t limit,
                          const rk_pgn_source *pgn)
{
    return table_request_list(table, (rk_list_request){.name = name, .limit = limit, .pgn = pgn});
}

bool table_new_game(game_table *table, const rk_game_request *request)
{
    rk_game_request whole = *request;
    whole.size = sizeof whole;
    whole.flags = table->flags;
    table_clear_refusal(table);
    rk_session *session = table->host->new_session(table->host, &whole, &table->refusal);
    return seat(table, session, &table->refusal);
}

bool table_set_up(game_table *table, const char *variant, const char *fen)
{
    const rk_session *like = *table->view->card.lesson ? NULL : table->session;
    return table_new_game(table, &(rk_game_request){.like = like, .variant = variant, .fen = fen});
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
    return RK_FAIL(&table->refusal, "not_your_piece",
                   "The {1} on {2} is {3}'s. Pick one of {4}'s pieces first.",
                   board_piece_title(view, square), view->squares[square].title,
                   view->look.side_titles[rk_other(view->turn)],
                   view->look.side_titles[view->turn]);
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
                       table->view->squares[intent.square].title);
    case BOARD_ENEMY:
        return refuse_enemy(table, intent.square);
    case BOARD_NOT_PLAYABLE:
        return refuse_unplayable(table);
    }
    return true;
}

bool table_play(game_table *table, const char *move)
{
    if (table->ply != RK_LATEST_PLY && !table->view->analysing)
        return refuse_unplayable(table);
    return table_act(table, "move", move, NULL, 0);
}

void table_go_to(game_table *table, uint32_t ply)
{
    table_clear_refusal(table);
    show_ply(table, ply < table->view->move_count ? ply : RK_LATEST_PLY);
}

void table_fix_voice(game_table *table, const rk_voice *voice)
{
    table->fixed_voice = voice;
    follow_settings(table);
    show_ply(table, table->ply);
}
