/* A tutor with one lesson, whose answer it gets from the host's rules and search. */
#include <rookery/tutor.h>

struct rk_course {
    const rk_school *school;
};

struct rk_lesson {
    rk_step step;
    rk_move answer;
};

static rk_course course;
static rk_lesson lesson;
static const rk_arrow arrow = {0, 56, RK_TONE_GOOD};
static const rk_button button = {"ponder", "Ponder", RK_BUTTON_MAIN};

static rk_course *open_course(const rk_school *school, const rk_voice *voice,
                              rk_problem_visitor *report, void *context)
{
    course.school = school;
    return &course;
}

static void close_course(rk_course *self)
{
}

static void list(rk_course *self, const rk_voice *voice, rk_lesson_visitor *visit, void *context)
{
    const rk_lesson_info info = {sizeof info, "sage", "chess", "Wisdom", "The sage", 1, 1};
    visit(context, &info);
}

static void verify(rk_course *self, const char *path, const rk_voice *voice,
                   rk_lesson_visitor *visit, rk_problem_visitor *report, void *context)
{
    if (!path)
        list(self, voice, visit, context);
}

/* With two threads, so that the search has to pass this version's request on. */
static rk_move best_move(const rk_search *search, const rk_step *step)
{
    rk_searcher *searcher = search->create(search, 1 << 20);
    const rk_search_request request = {.size = sizeof request,
                                       .rules = step->rules,
                                       .position = &step->start,
                                       .depth = 4,
                                       .lines = 1,
                                       .threads = 2};
    rk_move best = search->run(searcher, &request)->lines[0].moves[0];
    search->destroy(searcher);
    return best;
}

static rk_lesson *start(rk_course *self, const char *id, uint32_t step, rk_problem *problem)
{
    const rk_rules *rules = self->school->rules(self->school, "chess");
    lesson.step = (rk_step){.size = sizeof lesson.step,
                            .count = 1,
                            .has_task = true,
                            .rules = rules,
                            .moves = &lesson.answer,
                            .task = RK_TASK_MOVE,
                            .level = "",
                            .title = "The sage",
                            .text = "Give mate.",
                            .feedback = "",
                            .arrows = &arrow,
                            .arrow_count = 1,
                            .buttons = &button,
                            .button_count = 1};
    if (!rules->read_fen(rules, "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", &lesson.step.start, problem))
        return NULL;
    lesson.answer = best_move(self->school->search(self->school, rules), &lesson.step);
    return &lesson;
}

static void end(rk_lesson *self)
{
}

static const rk_step *show(rk_lesson *self, const rk_voice *voice)
{
    return &self->step;
}

static bool play(rk_lesson *self, const char *text, rk_problem *problem)
{
    rk_step *step = &self->step;
    rk_move move;
    step->solved = course.school->read_move(step->rules, &step->start, text, &move, NULL) &&
                     move == self->answer;
    step->ended = step->solved;
    step->feedback = step->solved ? "Wise." : "Unwise.";
    step->tone = step->solved ? RK_TONE_GOOD : RK_TONE_BAD;
    step->task = step->solved ? RK_TASK_NONE : RK_TASK_MOVE;
    step->move_count = step->solved;
    return true;
}

static bool press(rk_lesson *self, const char *name, rk_problem *problem)
{
    self->step.feedback = "Pondered.";
    return true;
}

static const rk_teacher teacher = {sizeof teacher, open_course, close_course, list, verify,
                                   start,          end,         show,         play, press};

static const rk_tutor tutor = {
    {sizeof tutor, RK_KIND_TUTOR, "sage", "Sage", NULL, NULL, NULL},
    &teacher,
    NULL,
};

static const rk_component *const components[] = {&tutor.component, NULL};

RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, NULL};
