/* A table joins a session to a board controller, so that a front end only draws and forwards:
 *
 *     table_follow(table, board_press(&table->board, square));
 *
 * Any call here, and the host's dispatch(), may replace `view`. A call that returns false has left
 * the game as it was, and the reason in `refusal`. */
#ifndef COMMON_TABLE_H
#define COMMON_TABLE_H

#include "common/board.h"

#include <rookery/frontend.h>
#include <rookery/people.h>

typedef void table_listener(void *context);

/* Anyone may read it. It must not be moved while it is open. */
typedef struct game_table {
    rk_host *host;
    const rk_voice *voice;
    const rk_voice *fixed_voice; /* or NULL */
    uint32_t flags;              /* of rk_session_flag, for every game at this table */
    rk_session *session;
    bool themed, coloured; /* as in rk_form_request; a board sets them after table_open() */
    const rk_view *view;   /* never NULL while the table is open */
    uint32_t ply;          /* the one asked for; RK_LATEST_PLY follows the game */
    board_controller board;
    rk_problem refusal;        /* its code and detail are empty when there is none to show */
    char prompted[RK_ID_SIZE]; /* the game whose prompt was taken last */

    table_listener *listener;
    void *context;
} game_table;

/* Opens the game that the launch asks for. If that fails, there is nothing to close. */
bool table_open(game_table *table, rk_host *host, uint32_t flags, rk_problem *problem);
void table_close(game_table *table);

/* The listener is called from the host's dispatch(), when the game has changed by itself. */
void table_listen(game_table *table, table_listener *listener, void *context);

/* Takes an action of the host in the position shown, and then follows the session that it opens and
 * the settings. The `size` and `ply` of `act` are filled in here. On the refusal "not_written" the
 * action has been taken all the same. Its texts may be those of the view. */
bool table_send(game_table *table, rk_act act);

/* Short for table_send(). What does not apply is NULL or 0. */
bool table_act(game_table *table, const char *name, const char *subject, const rk_value *values,
               uint32_t count);

/* The action of that name in the view's menu, or NULL. */
const rk_action *table_action(const game_table *table, const char *name);

/* The action that the view asks to have opened, once for each game; or NULL. */
const rk_action *table_take_prompt(game_table *table);

/* Adds "Profile: NAME", unless the board is the default profile's. */
void say_profile(rk_text *text, const rk_view *view, const rk_voice *voice);

/* The style of pieces that the settings choose among the view's. */
const rk_view_style *chosen_style(rk_host *host, const rk_view *view);
const rk_view_style *table_style(const game_table *table);

/* Takes one of the actions of kind RK_ACTION_BOARD that all boards share: "flip", "first", "back",
 * "next" and "last". For any other name it does nothing, and returns false. */
bool table_look(game_table *table, const char *name);
bool table_can_look(const char *name);

/* Each is for the host's free_links(), free_form() or free_list(), or else NULL with the reason in
 * `refusal`. The subject is a row's id, or else NULL or empty. */
const rk_links *table_links(game_table *table, const char *name, const char *subject);
const rk_form *table_form(game_table *table, const char *name, const char *subject,
                          const rk_value *values, uint32_t count);
const rk_list *table_list(game_table *table, const char *name, uint32_t limit,
                          const rk_pgn_source *pgn);

/* The same with the values of filters. The request's `size`, `session` and `ply` are filled in. */
const rk_list *table_request_list(game_table *table, rk_list_request request);

/* The request's `size` and `flags` are filled in here. */
bool table_new_game(game_table *table, const rk_game_request *request);

/* Starts from a position, with the players of the game: never those of a lesson. */
bool table_set_up(game_table *table, const char *variant, const char *fen);

/* Plays the move that the controller asks for, or puts its refusal into words. */
bool table_follow(game_table *table, board_intent intent);

bool table_play(game_table *table, const char *move);

/* Shows the position after `ply` moves. From the last one on, the board follows the game again. */
void table_go_to(game_table *table, uint32_t ply);

/* Keeps to one voice whatever ui.language says, for a display that can show no other. */
void table_fix_voice(game_table *table, const rk_voice *voice);

void table_clear_refusal(game_table *table);

#endif
