/* One step of a lesson, set up on a board, and how far its task has come. */
#ifndef COURSE_SCENE_H
#define COURSE_SCENE_H

#include "lesson.h"
#include "mind.h"

enum { MAX_ARROWS = 32, MAX_WITHIN = 100 };

typedef struct task_kind task_kind;

typedef struct scene {
    mind *mind;
    const lesson_file *lesson;
    const entry *step;
    const task_kind *kind; /* NULL with no task */
    const entry *task;
    const entry *reading; /* the line to blame for a problem */

    trail game;
    bool practice; /* the rules are not the game's own, so no search can help */
    uint32_t lead; /* how many moves were played before the task */
    rk_side learner, bottom;
    rk_squares marks;
    rk_arrow arrows[MAX_ARROWS];
    uint32_t arrow_count;
    rk_shape shapes[MAX_ARROWS + RK_MAX_SQUARES]; /* the arrows and marks that have a colour */
    uint32_t shape_count;

    /* What these mean is up to the task. */
    size_t aim;
    uint32_t number;
    rk_squares targets, found;
} scene;

/* Fails with the file and line of what makes no sense. */
bool scene_open(scene *stage, mind *thinker, const lesson_file *lesson, uint32_t index,
                rk_problem *problem);

/* The value of a key in this step, or NULL. From now on, problems are blamed on its line. */
const char *scene_read(scene *stage, lesson_key key);

/* Fails if the step is on practice rules. */
bool scene_check_real(const scene *stage, rk_problem *problem);

/* The learner's moves so far, where the sides take turns. */
static inline uint32_t scene_moves_made(const scene *stage)
{
    return (stage->game.count - stage->lead + 1) / 2;
}

#endif
