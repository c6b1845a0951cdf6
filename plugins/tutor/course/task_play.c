/* play: play it out against the computer. */
#include "task.h"

enum { WIN, DRAW, PROMOTE };

/* In centipawns. A move is taken back if it goes from beyond the one to within the other. */
enum { DECISIVE = 400, UNDECIDED = 60 };

static bool read_task(scene *stage, const char *value, rk_problem *problem)
{
    static const char *const goals[] = {
        [WIN] = "win", [DRAW] = "draw", [PROMOTE] = "promote", NULL};
    static const char *const levels[] = {"beginner", "easy", "normal", "hard", NULL};
    if (!scene_check_real(stage, problem) || !read_name(value, goals, &stage->aim, problem))
        return false;
    size_t level;
    const char *against = scene_read(stage, KEY_AGAINST);
    if (against && !read_name(against, levels, &level, problem))
        return false;
    const char *within = scene_read(stage, KEY_WITHIN);
    stage->number = MAX_WITHIN;
    return !within || (take_number(&within, MAX_WITHIN, &stage->number, problem) &&
                       check_end(within, problem));
}

bool task_awaits_opponent(const scene *stage)
{
    return stage->kind == &task_play && board_info(&stage->game.now).turn != stage->learner;
}

static int32_t score_of(const scene *stage, const trail *game)
{
    const rk_search_report *report = mind_search(stage->mind, game, EFFORT_GLANCE);
    return report ? report->lines[0].score : 0;
}

static bool meets_goal(const scene *stage, rk_result result)
{
    return result == rk_win_for(stage->learner) || (result == RK_DRAW && stage->aim == DRAW);
}

static bool throws_away(const scene *stage, rk_move move)
{
    trail after = stage->game;
    trail_add(&after, move);
    rk_result result = trail_outcome(&after).result;
    if (result != RK_ONGOING)
        return !meets_goal(stage, result);

    int32_t score = -score_of(stage, &after);
    if (stage->aim == DRAW)
        return score < -DECISIVE && score_of(stage, &stage->game) > -UNDECIDED;
    return score < UNDECIDED && score_of(stage, &stage->game) > DECISIVE;
}

static bool promotes(const scene *stage, rk_move move)
{
    return stage->aim == PROMOTE && board_describe(&stage->game.now, move).choice != RK_NO_PIECE;
}

static progress attempt(scene *stage, choice tried)
{
    bool own = !task_awaits_opponent(stage), promoted = own && promotes(stage, tried);
    if (own &&
        (throws_away(stage, tried) || (promoted && board_punishment(&stage->game.now, tried))))
        return TRY_WRONG;
    trail_add(&stage->game, tried);
    rk_result result = trail_outcome(&stage->game).result;
    if (promoted || meets_goal(stage, result))
        return TRY_SOLVES;
    if (result != RK_ONGOING)
        return TRY_FAILS;
    if (scene_moves_made(stage) < stage->number || (own && stage->aim == DRAW))
        return TRY_GOES_ON;
    return stage->aim == DRAW ? TRY_SOLVES : TRY_FAILS;
}

/* The search is in no hurry to promote a pawn that cannot be stopped. */
static rk_move safe_promotion(const scene *stage)
{
    rk_move legal[RK_MAX_MOVES];
    for (size_t i = 0, count = board_moves(&stage->game.now, legal); i < count; i++)
        if (promotes(stage, legal[i]) && !board_punishment(&stage->game.now, legal[i]) &&
            !throws_away(stage, legal[i]))
            return legal[i];
    return RK_NO_MOVE;
}

static choice solution(const scene *stage)
{
    bool own = !task_awaits_opponent(stage);
    rk_move promotion = own ? safe_promotion(stage) : RK_NO_MOVE;
    if (promotion)
        return promotion;
    const rk_search_report *report =
        mind_search(stage->mind, &stage->game, own ? EFFORT_THOUGHT : EFFORT_GLANCE);
    return report ? report->lines[0].moves[0] : RK_NO_MOVE;
}

static void explain(const scene *stage, choice tried, remark *out)
{
    const board *at = &stage->game.now;
    if (!remark_on_end(out, &stage->game, tried) && !remark_on_defeat(out, at, tried) &&
        !remark_on_mistake(out, stage, tried))
        SAY(out, "That lets the goal slip. Look for a better move.");
}

static void report(const scene *stage, progress made, remark *out)
{
    rk_outcome outcome = trail_outcome(&stage->game);
    if (outcome.result != RK_ONGOING)
        SAY(out, "The game has ended by {1}. Try again from the start.",
            rk_translate(out->voice, stage->game.now.rules->component.domain, outcome.title));
    else if (made == TRY_FAILS)
        SAY(out, "You have used all your moves. Try again from the start.");
    else if (entry_find(stage->step, KEY_WITHIN))
        SAY(out, "Moves left: {1}.", rk_number(stage->number - scene_moves_made(stage)).text);
}

const task_kind task_play = {KEY_PLAY, RK_TASK_MOVE, read_task, attempt,
                             solution, explain,      report,    NULL};
