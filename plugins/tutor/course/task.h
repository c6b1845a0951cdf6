/* The kinds of task. Each has a file of its own, and scene.c lists them. */
#ifndef COURSE_TASK_H
#define COURSE_TASK_H

#include "remark.h"

/* A learner's try: a move; or a square, plus 1; or an answer's number. Never 0. */
typedef rk_move choice;

typedef enum progress {
    TRY_WRONG, /* and so not made */
    TRY_GOES_ON,
    TRY_SOLVES,
    TRY_FAILS /* the task is lost, and must be started again */
} progress;

struct task_kind {
    lesson_key key;
    rk_task input;

    /* Takes in the task's lines. */
    bool (*read)(scene *stage, const char *value, rk_problem *problem);

    /* Makes a try, and the other side's answer if the task has one. A wrong try changes nothing. */
    progress (*attempt)(scene *stage, choice tried);

    /* A try that leads to the goal, or 0 if none is found. */
    choice (*solution)(const scene *stage);

    /* Says what is wrong with a wrong try. */
    void (*explain)(const scene *stage, choice tried, remark *out);

    /* Says how it stands after a try that goes on, or fails. May be NULL. */
    void (*report)(const scene *stage, progress made, remark *out);

    /* What verification proves besides that the solutions solve it. May be NULL. */
    bool (*prove)(scene *stage, rk_problem *problem);
};

extern const task_kind task_point, task_reach, task_move, task_any, task_win, task_ask, task_play;

enum { MAX_ANSWERS = 8 };

/* The `right:` or `wrong:` of that number, from 1; or NULL. */
const entry *task_answer(const scene *stage, choice number);

/* Whether the move is the computer's. */
bool task_awaits_opponent(const scene *stage);

#endif
