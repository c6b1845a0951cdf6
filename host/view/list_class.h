/* The lists of a class, and its results as a file. */
#ifndef HOST_VIEW_LIST_CLASS_H
#define HOST_VIEW_LIST_CLASS_H

#include "modes/people/pupils.h"
#include "modes/people/tasks.h"
#include "view/list.h"

/* The value "variant" chooses the game whose ratings it has. */
bool list_class(list_draft *self, rk_problem *problem);

/* The lessons of the pupil who is its subject. */
bool list_pupil(list_draft *self, rk_problem *problem);

/* For a server: one row if the profile's board should open with a task, and otherwise none. */
bool list_task_due(list_draft *self, rk_problem *problem);

/* "finished, wrong tries: 2". Adds nothing for a lesson that has not been touched. */
void say_lesson_state(rk_text *words, const listed_lesson *lesson, const rk_voice *voice);

/* list_standings.c */
bool list_standings(list_draft *self, rk_problem *problem);

/* "2.5" */
rk_short_text points_text(uint32_t halves);

/* "won against Pupil 2" */
void say_round_entry(rk_text *words, app *owner, const round_entry *entry, const rk_voice *voice);

/* list_class_games.c: the pupils' games that are going on. */
bool list_class_games(list_draft *self, rk_problem *problem);

/* class_csv.c: a row for each pupil. */
bool class_write_csv(rk_text *csv, app *owner, rk_problem *problem);

#endif
