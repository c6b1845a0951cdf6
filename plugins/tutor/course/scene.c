#include "scene.h"

#include "task.h"

#include <rookery/support/words.h>

#include <ctype.h>
#include <string.h>

static const task_kind *const kinds[] = {&task_point, &task_reach, &task_move, &task_any,
                                         &task_win,   &task_ask,   &task_play};

const char *scene_read(scene *stage, lesson_key key)
{
    const entry *found = entry_find(stage->step, key);
    stage->reading = found ? found : stage->reading;
    return found ? found->value : NULL;
}

bool scene_check_real(const scene *stage, rk_problem *problem)
{
    return !stage->practice ||
           RK_FAIL(problem, "bad_lesson", "This needs a position with both kings.");
}

static bool find_task(scene *stage, rk_problem *problem)
{
    for (size_t i = 0; i < RK_COUNT(kinds); i++) {
        if (!scene_read(stage, kinds[i]->key))
            continue;
        if (stage->kind)
            return RK_FAIL(problem, "bad_lesson",
                           "A step has one task, but here are “{1}” and “{2}”.",
                           key_names[stage->kind->key], key_names[kinds[i]->key]);
        stage->kind = kinds[i];
        stage->task = stage->reading;
    }
    return true;
}

static bool suits_task(const task_kind *kind, lesson_key key)
{
    switch (key) {
    case KEY_RIGHT:
    case KEY_WRONG:
        return kind == &task_ask;
    case KEY_WITHIN:
        return kind == &task_reach || kind == &task_play;
    case KEY_AGAINST:
        return kind == &task_play;
    case KEY_TRY:
        return kind && kind != &task_ask;
    case KEY_HINT:
    case KEY_DONE:
        return kind != NULL;
    default:
        return true;
    }
}

static bool check_keys(scene *stage, rk_problem *problem)
{
    for (const entry *each = stage->step + 1; each->key != KEY_SECTION; each++) {
        stage->reading = each;
        if (!suits_task(stage->kind, each->key))
            return RK_FAIL(problem, "bad_lesson", "This step has no task that uses “{1}”.",
                           key_names[each->key]);
    }
    return true;
}

/* Where kings are captured, a missing one may be the point of the step. */
static bool shows_an_end(const scene *stage)
{
    for (const entry *claim = stage->step; (claim = entry_find(claim, KEY_CLAIM));)
        if (strcmp(take_word(&(const char *){claim->value}).text, "ended") == 0)
            return true;
    return false;
}

static bool read_board(board *start, const rk_rules *rules, const char *fen, rk_problem *problem)
{
    start->rules = rules;
    return rules->read_fen(rules, fen, &start->position, problem);
}

static bool read_start(scene *stage, const rk_rules *rules, board *start, rk_problem *problem)
{
    const rk_practice_extension *practice = rk_extension(&rules->component, RK_PRACTICE_EXTENSION);
    const char *fen = scene_read(stage, KEY_FEN);
    if (!fen || strcmp(fen, "start") == 0) {
        start->rules = rules;
        rules->start(rules, 0, &start->position);
        return true;
    }
    if (practice && !shows_an_end(stage)) {
        if (!read_board(start, practice->rules, fen, problem))
            return false;
        stage->practice = stage->kind == &task_reach || rk_count(board_kings(start)) < 2;
    }
    return stage->practice || read_board(start, rules, fen, problem);
}

static bool read_position(scene *stage, rk_problem *problem)
{
    const rk_school *school = stage->mind->school;
    const char *variant = lesson_variant(stage->lesson);
    const rk_rules *rules = school->rules(school, variant);
    if (!rules) {
        const entry *named = entry_find(stage->lesson->entries, KEY_VARIANT);
        stage->reading = named ? named : stage->step;
        return RK_FAIL(problem, "bad_lesson", "No game called “{1}” is installed.", variant);
    }
    board start = {0};
    if (!read_start(stage, rules, &start, problem))
        return false;
    trail_begin(&stage->game, &start);
    const char *moves = scene_read(stage, KEY_MOVES);
    if (moves && !(take_moves(&moves, school, &stage->game, problem) && check_end(moves, problem)))
        return false;
    stage->lead = stage->game.count;
    stage->learner = board_info(&stage->game.now).turn;
    return true;
}

static bool read_bottom(scene *stage, rk_problem *problem)
{
    static const char *const sides[] = {"white", "black", NULL};
    const char *name = scene_read(stage, KEY_BOTTOM);
    size_t side = stage->kind && stage->kind->input == RK_TASK_MOVE ? stage->learner : RK_WHITE;
    if (name && !read_name(name, sides, &side, problem))
        return false;
    stage->bottom = (rk_side)side;
    return true;
}

/* Steps past the letter of a colour, as in "Re2e4". A file's letter would have a digit after it. */
static bool take_colour(const char **text, rk_shape_colour *colour)
{
    static const char letters[] = RK_SHAPE_LETTERS;
    const char *letter = **text ? strchr(letters, **text) : NULL;
    if (!letter || !islower((unsigned char)(*text)[1]))
        return false;
    *colour = (rk_shape_colour)(letter - letters);
    ++*text;
    return true;
}

static bool read_arrow(scene *stage, word text, rk_problem *problem)
{
    const rk_rules *rules = stage->game.now.rules;
    const char *rest = text.text;
    rk_shape arrow = {0};
    bool coloured = take_colour(&rest, &arrow.colour);
    arrow.from = rk_grid_read(RK_GRID(rules), &rest);
    if (arrow.from == RK_NO_SQUARE || !read_square(rules, rest, &arrow.to, NULL) ||
        arrow.from == arrow.to)
        return RK_FAIL(problem, "bad_lesson", "“{1}” is no arrow. An arrow is written like “e2e4”.",
                       text.text);
    if (coloured)
        stage->shapes[stage->shape_count++] = arrow;
    else
        stage->arrows[stage->arrow_count++] = (rk_arrow){arrow.from, arrow.to, RK_TONE_PLAIN};
    return true;
}

/* A square gets only its first circle. */
static bool read_marks(scene *stage, rk_problem *problem)
{
    rk_squares circled = 0;
    for (const char *marks = scene_read(stage, KEY_MARK); marks && *marks;) {
        word text = take_word(&marks);
        const char *rest = text.text;
        rk_shape_colour colour;
        rk_square square;
        bool coloured = take_colour(&rest, &colour);
        if (!read_square(stage->game.now.rules, rest, &square, problem))
            return false;
        if (coloured && !(circled & rk_bit(square)))
            stage->shapes[stage->shape_count++] = (rk_shape){square, square, colour};
        *(coloured ? &circled : &stage->marks) |= rk_bit(square);
    }
    return true;
}

static bool read_drawings(scene *stage, rk_problem *problem)
{
    if (!read_marks(stage, problem))
        return false;
    const char *arrows = scene_read(stage, KEY_ARROWS);
    for (uint32_t count = 0; arrows && *arrows; count++) {
        if (count == MAX_ARROWS)
            return RK_FAIL(problem, "bad_lesson", "A step may have at most {1} arrows.",
                           rk_number(MAX_ARROWS).text);
        if (!read_arrow(stage, take_word(&arrows), problem))
            return false;
    }
    return true;
}

bool scene_open(scene *stage, mind *thinker, const lesson_file *lesson, uint32_t index,
                rk_problem *problem)
{
    const entry *step = lesson_step(lesson, index);
    *stage = (scene){.mind = thinker, .lesson = lesson, .step = step, .reading = step};
    return (find_task(stage, problem) && check_keys(stage, problem) &&
            read_position(stage, problem) && read_bottom(stage, problem) &&
            read_drawings(stage, problem) &&
            (!stage->kind ||
             stage->kind->read(stage, scene_read(stage, stage->kind->key), problem))) ||
           lesson_blame(lesson, stage->reading->line, problem);
}
