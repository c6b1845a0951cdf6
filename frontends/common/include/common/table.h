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

typedef void table_listener(void *context);

/* Anyone may read it. It must not be moved while it is open. */
typedef struct game_table {
    rk_host *host;
    const rk_voice *voice;
    const rk_voice *fixed_voice; /* or NULL */
    uint32_t flags;              /* of rk_session_flag, for every game at this table */
    rk_session *session;
    bool in_lesson;      /* the session is a lesson; a mistake tried again is none */
    rk_session *aside;   /* the game that waits during a lesson, or NULL */
    const rk_view *view; /* never NULL while the table is open */
    uint32_t ply;        /* the one asked for; RK_LATEST_PLY follows the game */
    board_controller board;
    rk_problem refusal; /* its code and detail are empty when there is none to show */

    table_listener *listener;
    void *context;
} game_table;

typedef enum table_step { TABLE_FIRST, TABLE_PREVIOUS, TABLE_NEXT, TABLE_LAST } table_step;

/* Opens the game that the launch asks for. If that fails, there is nothing to close. */
bool table_open(game_table *table, rk_host *host, uint32_t flags, rk_problem *problem);
void table_close(game_table *table);

/* The listener is called from the host's dispatch(), when the game has changed by itself. */
void table_listen(game_table *table, table_listener *listener, void *context);

/* The request's `size` and `flags` are filled in here. NULL asks for a game like this one. */
bool table_new_game(game_table *table, const rk_game_request *request);
bool table_resume(game_table *table, const char *id);

/* Starts from a position, with the players of the game: never those of a lesson. */
bool table_set_up(game_table *table, const char *variant, const char *fen);

/* Keeps the level that answers the host's welcome(), and starts the game again against it. The
 * answer RK_WELCOME_LEARN is the lowest level, and puts that game aside for the course. */
bool table_answer_welcome(game_table *table, const char *answer);

/* Opens a lesson, or for NULL the next one of the course. */
bool table_learn(game_table *table, const char *id);

/* Goes back to the game that was put aside, or else to the last unfinished one, or a new one. */
bool table_leave_lesson(game_table *table);

/* Presses a button of the view's card, or takes up one of its offers. */
bool table_press(game_table *table, const char *button);

/* Plays the move that the controller asks for, or puts its refusal into words. */
bool table_follow(game_table *table, board_intent intent);

bool table_play(game_table *table, const char *move);
bool table_undo(game_table *table);

/* Shows the position after `ply` moves. From the last one on, the board follows the game again. */
void table_go_to(game_table *table, uint32_t ply);
void table_take_step(game_table *table, table_step step);

/* Changes a setting through the host, and follows ui.language, ui.show_moves and ui.coach. On the
 * refusal "not_written" the setting holds for this run all the same. */
bool table_change_setting(game_table *table, const char *key, const char *value);

/* Keeps to one voice whatever ui.language says, for a display that can show no other. */
void table_fix_voice(game_table *table, const rk_voice *voice);

void table_clear_refusal(game_table *table);

#endif
