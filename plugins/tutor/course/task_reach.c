/* reach: visit the stars while the other side stands still. */
#include "task.h"
#include "tour.h"

static bool go_solo(scene *stage, rk_problem *problem)
{
    const rk_school *school = stage->mind->school;
    const rk_rules *rules = school->rules(school, lesson_variant(stage->lesson));
    const rk_practice_extension *practice = rk_extension(&rules->component, RK_PRACTICE_EXTENSION);
    if (!practice)
        return RK_FAIL(problem, "bad_lesson",
                       "This game has no practice rules, which “reach” needs.");
    const board *now = &stage->game.now;
    char fen[RK_FEN_SIZE];
    now->rules->write_fen(now->rules, &now->position, fen);
    board start = {.rules = practice->solo};
    if (!start.rules->read_fen(start.rules, fen, &start.position, problem))
        return false;
    trail_begin(&stage->game, &start);
    stage->lead = 0;
    stage->practice = true;
    return true;
}

static bool read_task(scene *stage, const char *value, rk_problem *problem)
{
    if (!go_solo(stage, problem) ||
        !take_squares(&value, stage->game.now.rules, &stage->targets, problem))
        return false;
    const char *within = scene_read(stage, KEY_WITHIN);
    return !within || (take_number(&within, MAX_WITHIN, &stage->number, problem) &&
                       check_end(within, problem));
}

static uint32_t moves_left(const scene *stage)
{
    return (stage->number ? stage->number : MAX_PLIES) - stage->game.count;
}

static rk_squares stars_after(const scene *stage, rk_move move)
{
    return stage->targets & ~tour_visits(&stage->game.now, move);
}

static bool strands(const scene *stage, rk_move move, uint32_t moves)
{
    board after = board_after(&stage->game.now, move);
    rk_squares stars = stars_after(stage, move);
    rk_move next;
    return stars && tour_plan(&after, stars, moves, &next) == TOUR_IMPOSSIBLE;
}

static progress attempt(scene *stage, choice tried)
{
    if (strands(stage, tried, moves_left(stage) - 1))
        return TRY_WRONG;
    stage->targets = stars_after(stage, tried);
    trail_add(&stage->game, tried);
    if (!stage->targets)
        return TRY_SOLVES;
    return moves_left(stage) ? TRY_GOES_ON : TRY_FAILS;
}

static choice solution(const scene *stage)
{
    rk_move first = RK_NO_MOVE;
    tour_plan(&stage->game.now, stage->targets, moves_left(stage), &first);
    return first;
}

static void explain(const scene *stage, choice tried, remark *out)
{
    const board *at = &stage->game.now;
    rk_move_info move = board_describe(at, tried);
    const char *piece = board_piece_title(at, move.from, out->voice);
    rk_short_text to = remark_square(out, move.to), left = rk_number(moves_left(stage));
    bool several = rk_count(stage->targets) > 1;
    if (move.pass)
        SAY(out, "A pass does not solve this task. Move a piece.");
    else if (!stage->number)
        SAY(out, "After the {1} goes to {2}, there is a star that you could never reach.", piece,
            to.text);
    else if (moves_left(stage) == 1)
        SAY(out, "The {1} stops on {2}, but the star is on {3}. One move is enough to get there.",
            piece, to.text, remark_square(out, rk_first(stars_after(stage, tried))).text);
    else if (several)
        SAY(out, "You can collect the stars in {3} moves, but not if the {1} goes to {2} now.",
            piece, to.text, left.text);
    else
        SAY(out, "You can reach the star in {3} moves, but not if the {1} goes to {2} now.", piece,
            to.text, left.text);
}

static void report(const scene *stage, progress made, remark *out)
{
    (void)made;
    SAY(out, "Stars left: {1}.", rk_number(rk_count(stage->targets)).text);
    if (stage->number)
        SAY(out, "Moves left: {1}.", rk_number(moves_left(stage)).text);
}

static bool prove(scene *stage, rk_problem *problem)
{
    rk_move first;
    return tour_plan(&stage->game.now, stage->targets, moves_left(stage), &first) !=
               TOUR_TOO_HARD ||
           RK_FAIL(problem, "bad_lesson",
                   "There are too many ways to try. Use fewer pieces or stars.");
}

const task_kind task_reach = {KEY_REACH, RK_TASK_MOVE, read_task, attempt,
                              solution,  explain,      report,    prove};
