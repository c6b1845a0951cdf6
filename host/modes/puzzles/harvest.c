#include "modes/puzzles/harvest.h"

#include "modes/verdicts.h"
#include "saving/library/me.h"
#include "saving/puzzles/mistakes.h"

static void keep_mistake(const tutor_job *review, const reviewed_move *move)
{
    const game *played = &review->game;
    puzzle_line line = {move->before, RK_NO_MOVE, move->before, {move->judgement->better}, 1};
    if (move->ply > 1 && played->moves[move->ply - 2] != RK_NO_MOVE) {
        line.lead = played->moves[move->ply - 2];
        game_position_at(played, move->ply - 2, &line.start);
    }
    puzzle_solver solver = {review->owner, rk_text_get(&review->profile), played->rules};
    mistake_add(&solver, &line, move->move, NULL);
}

static void harvest(const tutor_job *review)
{
    for (reviewed_move move = {0}; !review->profile.failed && review_next(review, &move);)
        if (review->harvested[move.side] && move.judgement->verdict >= RK_MISTAKE && move.better[0])
            keep_mistake(review, &move);
}

/* Of a stored game between two people at one board, both sides are the profile's. */
static bool is_own_side(rk_session *session, rk_side side)
{
    if (session_is_seated(session))
        return seating_plays(session, side);
    const game_file *file = &session->game->file;
    bool is_stored = !(session->flags & RK_SESSION_UNSTORED) || session->app->launch.resume;
    bool is_shared =
        file->setup.origin == RK_ORIGIN_PLAYED && count_computers(file->setup.players) == 0;
    return session->app->connection &&
           ((is_stored && is_shared) || me_plays(session->app, file, side));
}

tutor_job *review_and_harvest(rk_session *session, tutor_job_handler *handler, void *context,
                              rk_problem *problem)
{
    tutor_job *review =
        tutor_job_review(session->app, session_record(session), handler, context, problem);
    if (!review)
        return NULL;
    rated_forfeit(session, UNRATED_REVIEW);
    review->harvest = harvest;
    review->harvested[RK_WHITE] = is_own_side(session, RK_WHITE);
    review->harvested[RK_BLACK] = is_own_side(session, RK_BLACK);
    rk_text_add(&review->profile, session_profile(session));
    return review;
}
