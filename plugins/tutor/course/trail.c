#include "trail.h"

#include <rookery/support/outcome.h>
#include <rookery/support/words.h>

void trail_begin(trail *game, const board *start)
{
    game->start = start->position;
    game->now = *start;
    game->count = 0;
}

void trail_add(trail *game, rk_move move)
{
    game->keys[game->count] = board_info(&game->now).key;
    game->moves[game->count++] = move;
    game->now = board_after(&game->now, move);
}

rk_outcome trail_outcome(const trail *game)
{
    return rk_outcome_after(game->now.rules, &game->now.position, game->keys,
                            (uint32_t)game->count);
}

bool take_move(const char **rest, const rk_school *school, const board *at, rk_move *move,
               rk_problem *problem)
{
    word text = take_word(rest);
    rk_problem refusal = {.voice = rk_voice_of(problem)};
    return school->read_move(at->rules, &at->position, text.text, move, &refusal) ||
           RK_FAIL(problem, "bad_lesson", "“{1}” cannot be played: {2}", text.text, refusal.detail);
}

bool take_moves(const char **rest, const rk_school *school, trail *game, rk_problem *problem)
{
    while (**rest && **rest != ':') {
        rk_move move;
        if (game->count == MAX_WRITTEN_PLIES)
            return RK_FAIL(problem, "bad_lesson",
                           "A step may spell out at most {1} moves in a row.",
                           rk_number(MAX_WRITTEN_PLIES).text);
        if (!take_move(rest, school, &game->now, &move, problem))
            return false;
        trail_add(game, move);
    }
    return true;
}
