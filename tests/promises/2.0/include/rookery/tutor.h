/* A tutor gives lessons, advice, or both. It knows no front end: the host makes views of what it
 * says. The host lists the lessons of every tutor, and asks the first that gives advice. */
#ifndef ROOKERY_TUTOR_H
#define ROOKERY_TUTOR_H

#include <rookery/card.h>
#include <rookery/search.h>

/* Advice */

enum { RK_ADVICE_SIZE = 768, RK_ADVICE_ARROWS = 8, RK_MAX_THEMES = 12 };

/* Words about a position, and what they point at. */
typedef struct rk_advice {
    char text[RK_ADVICE_SIZE];
    rk_squares squares;
    rk_arrow arrows[RK_ADVICE_ARROWS];
    uint32_t arrow_count;
} rk_advice;

/* A position to think about, and the means to. */
typedef struct rk_study {
    uint32_t size;
    const rk_rules *rules;
    const rk_position *position; /* it has a legal move */
    const uint64_t *history;     /* as in rk_search_request */
    size_t history_length;
    const rk_voice *voice;
    bool for_beginner; /* moves are said in words, and chances are not given in figures */

    const rk_search *search;
    rk_searcher *searcher;
    uint64_t nodes; /* for one ordinary search, of which an answer may take several */
    void *context;
    bool (*should_stop)(void *context); /* or NULL. After a stop, the answer is thrown away */
} rk_study;

typedef struct rk_threat {
    uint32_t size;
    char uci[RK_MOVE_TEXT_SIZE], san[RK_MOVE_TEXT_SIZE]; /* the other side's move, or empty */
    rk_advice why;
} rk_threat;

/* What a line proves, the most telling first: "fork", "deflection", "mate". The names are static,
 * never change, and are lichess's where it has one. */
typedef struct rk_themes {
    const char *names[RK_MAX_THEMES];
    uint32_t count;
} rk_themes;

typedef struct rk_idea {
    uint32_t size;
    rk_advice why; /* one sentence, which names the line's first move */
    rk_themes themes;
    rk_advice hint; /* as the `idea` of an rk_hint; may be empty */
} rk_idea;

typedef struct rk_hint {
    uint32_t size;
    rk_move move;
    rk_advice idea;  /* names and marks neither the piece to move nor its square */
    rk_advice piece; /* names the piece, but not where it goes */
    rk_advice why;   /* the move, and the reason for it */
    rk_themes themes;
} rk_hint;

typedef struct rk_judgement {
    uint32_t size;
    rk_verdict verdict;
    int32_t best_score, score; /* for the mover: with the best move, and with this one */
    double chances;            /* the mover's expected share of the point after it, 0 to 1 */
    rk_move better;            /* or RK_NO_MOVE, if none is better */
    rk_advice fault;           /* what the move does or allows; gives no better move away */
    rk_advice remedy;          /* what the better move does; empty without one */
    double cost;               /* the share of the point that it counts as giving away, 0 to 1 */
} rk_judgement;

/* [any thread] Each fills an answer that arrives zeroed, but for its size, and writes nothing
 * beyond that size. The same study always gets the same answer. */
typedef struct rk_adviser {
    uint32_t size;
    void (*hint)(const rk_study *study, rk_hint *hint);

    /* What the other side would do if it were to move, or that it threatens nothing. */
    void (*threat)(const rk_study *study, rk_threat *threat);

    void (*judge)(const rk_study *study, rk_move move, rk_judgement *judgement);

    /* What a line of legal moves is for. Any engine may have found it, and its score is trusted.
     * It need not be the best line. This takes up to about two ordinary searches. */
    void (*explain)(const rk_study *study, const rk_line *line, rk_idea *idea);

    /* A theme's title, which lasts as long as the voice; or NULL for an unknown name. */
    const char *(*theme_title)(const rk_rules *rules, const char *name, const rk_voice *voice);
} rk_adviser;

/* Lessons. Every function runs on the main thread, and is quick. */

typedef void rk_file_visitor(void *context, const char *path);
typedef void rk_problem_visitor(void *context, const rk_problem *problem);

/* What the host does for a tutor. It lasts as long as the course. */
typedef struct rk_school rk_school;
struct rk_school {
    uint32_t size;

    /* The loaded game of that name and its search, or NULL. */
    const rk_rules *(*rules)(const rk_school *school, const char *variant);
    const rk_search *(*search)(const rk_school *school, const rk_rules *rules);

    /* Reads a move as people type it. */
    bool (*read_move)(const rk_rules *rules, const rk_position *position, const char *text,
                      rk_move *move, rk_problem *problem);

    /* The files in the lesson folders whose names end so: the bundled ones, then the user's, each
     * in the order of their paths. */
    void (*files)(const rk_school *school, const char *ending, rk_file_visitor *visit,
                  void *context);

    /* A text file in any encoding, as UTF-8 with \n after each line. Release it with free(). */
    char *(*read_text)(const char *path, rk_problem *problem);

    /* Whether there is a catalog for a language code. */
    bool (*speaks)(const rk_school *school, const char *language);
};

enum { RK_MAX_STEPS = 100 };

typedef struct rk_course rk_course;
typedef struct rk_lesson rk_lesson;

typedef struct rk_lesson_info {
    uint32_t size;
    const char *id; /* see <rookery/support/lesson_id.h> */
    const char *variant;
    const char *chapter, *title;
    uint32_t step_count, task_count; /* at most RK_MAX_STEPS */
} rk_lesson_info;

typedef void rk_lesson_visitor(void *context, const rk_lesson_info *info);

/* Open. */
typedef enum rk_task {
    RK_TASK_NONE,    /* only the buttons lead on */
    RK_TASK_MOVE,    /* the learner is to move */
    RK_TASK_SQUARE,  /* the learner is to point at a square */
    RK_TASK_OPPONENT /* the host is to let `level` move, and pass that move to play() */
} rk_task;

/* A lesson as it stands. */
typedef struct rk_step {
    uint32_t size;
    uint32_t index, count; /* from 0 */
    bool ended;            /* the learner has gone past the last step, solved or not */
    bool has_task, solved; /* a step that is left with its task unsolved is skipped */

    const rk_rules *rules; /* the game's, or its practice rules */
    rk_position start;
    const rk_move *moves; /* played from `start` */
    uint32_t move_count;
    rk_side bottom;

    rk_task task;
    const char *level;
    const char *title, *text;
    const char *feedback; /* on the last try, or empty */
    rk_tone tone;
    rk_squares pointed, goals;
    rk_squares wrong; /* where the last try went, if it was wrong */
    const rk_arrow *arrows;
    uint32_t arrow_count;
    const rk_button *buttons;
    uint32_t button_count;
    const rk_shape *shapes; /* what the author drew in colour */
    uint32_t shape_count;
} rk_step;

typedef struct rk_teacher {
    uint32_t size;

    /* Loads the lessons, and reports each fault in a file in `voice`. Release the result with
     * close(), after its lessons. Returns NULL when out of memory. */
    rk_course *(*open)(const rk_school *school, const rk_voice *voice, rk_problem_visitor *report,
                       void *context);
    void (*close)(rk_course *course);

    /* In the order in which to take them. */
    void (*list)(rk_course *course, const rk_voice *voice, rk_lesson_visitor *visit, void *context);

    /* Proves what the lessons claim: those in one file, or with a NULL path, all that are loaded.
     * Visits each lesson that it could read, and reports each fault. May be slow. */
    void (*verify)(rk_course *course, const char *path, const rk_voice *voice,
                   rk_lesson_visitor *visit, rk_problem_visitor *report, void *context);

    /* Starts at a step, or as ended if there is no such step. Release the result with end(). */
    rk_lesson *(*start)(rk_course *course, const char *id, uint32_t step, rk_problem *problem);
    void (*end)(rk_lesson *lesson);

    /* The result lasts until the next call on this lesson. Returns NULL when out of memory. */
    const rk_step *(*show)(rk_lesson *lesson, const rk_voice *voice);

    /* A move as typed, or for RK_TASK_SQUARE a square's name. A wrong or illegal try is no failure:
     * the step's feedback answers it. Both fail if the step takes no such input. */
    bool (*play)(rk_lesson *lesson, const char *text, rk_problem *problem);
    bool (*press)(rk_lesson *lesson, const char *button, rk_problem *problem);
} rk_teacher;

typedef struct rk_tutor {
    rk_component component;
    const rk_teacher *teacher; /* or NULL */
    const rk_adviser *adviser; /* or NULL */
} rk_tutor;

#endif
