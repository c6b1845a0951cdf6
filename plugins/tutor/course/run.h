/* A learner's way through one lesson. It keeps what happened, and words it only when it is shown,
 * since each showing may be in another language. */
#ifndef COURSE_RUN_H
#define COURSE_RUN_H

#include "task.h"

typedef enum event { NOTHING, TRIED, HINTED } event;
typedef enum hint_level { NO_HINT, HINT_IDEA, HINT_PIECE, HINT_ALL } hint_level;

enum { MAX_BUTTONS = MAX_ANSWERS + 5 };

struct rk_lesson {
    uint32_t index;
    bool ended;
    scene stage;

    event last;
    progress made; /* by the latest try */
    choice tried;  /* 0 if it was refused */
    word typed;
    hint_level hinted;
    choice solution; /* from HINT_PIECE on */

    bool worded; /* `feedback` is up to date, in its voice */
    remark feedback;
    rk_step shown;
    rk_arrow arrows[RK_ADVICE_ARROWS + 1 + MAX_ARROWS]; /* the feedback's, then the step's */
    rk_button buttons[MAX_BUTTONS];
};

rk_lesson *run_start(mind *thinker, const lesson_file *lesson, uint32_t step, rk_problem *problem);
void run_end(rk_lesson *run);
bool run_play(rk_lesson *run, const char *text, rk_problem *problem);
bool run_press(rk_lesson *run, const char *button, rk_problem *problem);
const rk_step *run_show(rk_lesson *run, const rk_voice *voice);

rk_task run_task(const rk_lesson *run);
uint32_t run_buttons(const rk_lesson *run, const rk_voice *voice, rk_button buttons[MAX_BUTTONS]);

#endif
