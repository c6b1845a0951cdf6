/* The mode of a session that sets one puzzle after another, and has no game. Boards know it as a
 * lesson, whose id is its place: "puzzles/GAME/THEME/ID", of which the end may be left out. */
#ifndef HOST_MODES_PUZZLES_TRAINING_H
#define HOST_MODES_PUZZLES_TRAINING_H

#include "saving/puzzles/history.h"
#include "session/door.h"

#define TRAINING_PLACE "puzzles"

bool is_training_place(const char *id);

/* As lesson_session(). */
rk_session *training_session(app *owner, const char *place, const char *profile, uint32_t flags,
                             rk_problem *problem);

/* Its subject is "THEME" for the game on the board, or "GAME/THEME". */
extern const rk_action train_action;
action_function training_open;

/* In place of a theme: each puzzle has one of the weakest, as they are then. */
#define THEME_WEAKEST "weakest"
extern const rk_action train_weakest_action;
action_function training_open_weakest;

enum { WEAKEST_THEMES = 3 };

/* Keeps only those of the record's themes, among the ones that have a title and a failure. */
bool weakest_themes_read(const puzzle_solver *solver, puzzle_record *read, rk_problem *problem);

/* For one of the adviser's themes, or one that stands in their place. Otherwise NULL. */
const char *title_of_theme(const app *owner, const rk_rules *rules, const char *name,
                           const rk_voice *voice);

/* Adds the titles of those themes that have one, with commas between. */
void say_themes(rk_text *words, const app *owner, const rk_rules *rules, const char *themes,
                const rk_voice *voice);

#endif
