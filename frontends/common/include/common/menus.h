/* OUTGOING, but for button_for_line() and pasted_text_is_fen().
 *
 * What every front end's menus do alike. A call that returns false has left the game as it was,
 * and the reason in the table's `refusal`. */
#ifndef COMMON_MENUS_H
#define COMMON_MENUS_H

#include "common/table.h"

#include <rookery/support/text.h>

/* What is chosen for a new game, in the order of a menu. What can be chosen depends on the first,
 * and those from OPTION_DIFFICULTY on matter only against the computer. */
typedef enum game_option {
    OPTION_VARIANT,
    OPTION_OPPONENT,
    OPTION_COLOUR,
    OPTION_DIFFICULTY,
    OPTION_PERSONALITY,
    OPTION_COUNT
} game_option;

/* The setting that holds an option's default and lists its choices. */
const char *option_key(game_option option);

/* The options of the game on the board. They last until the next call of the table. */
void options_of_table(const game_table *table, const char *values[OPTION_COUNT]);

/* Here and below, a value may be NULL if there was nothing to choose from. */
bool option_matters(game_option option, const char *const values[OPTION_COUNT]);
bool options_start_game(game_table *table, const char *const values[OPTION_COUNT]);

/* If it is the game on the board or the one put aside, that makes way for a new one first. */
bool stored_game_delete(game_table *table, const char *id);

typedef struct calendar_day {
    char text[sizeof "2000-01-01"];
} calendar_day;

/* When it was last played, in local time. */
calendar_day stored_game_day(const rk_stored_game *game);

/* "As White: won 1, lost 2, drawn 0" */
void record_say_tally(rk_text *text, const rk_record_line *line, const rk_voice *voice);

/* While lessons are listed, keeps their heading in `chapter`: "Chess: The pieces". Returns whether
 * this lesson has changed it. */
bool lesson_opens_chapter(rk_text *chapter, const rk_lesson_summary *lesson);

/* "finished", "2 of 5 steps", and for the lesson with which the course goes on, "up next" too. */
void lesson_say_progress(rk_text *text, const rk_lesson_summary *lesson, const rk_voice *voice);

/* The button that a line names, by its name or its title: one of the card's. An
 * empty line names the card's main button. Returns NULL if there is none. */
const rk_button *button_for_line(const rk_view *view, const char *line);

/* The action of the view's menu that a line names, by its name, title or label; or NULL. */
const rk_action *action_for_line(const rk_view *view, const char *line);

/* Whether pasted text is meant as FEN rather than as PGN. It may still be a bad one. */
bool pasted_text_is_fen(const char *text);

#endif
