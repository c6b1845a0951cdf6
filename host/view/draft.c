#include "view/draft.h"

#include "base/game.h"
#include "base/placement.h"
#include "view/view.h"

#include <rookery/support/fen.h>
#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <stdlib.h>

typedef struct owned_draft {
    rk_draft draft;
    fitted_placement fitted;
} owned_draft;

static bool read_source(app *owner, const rk_rules *rules, const char *typed, rk_fen *fen,
                        rk_problem *problem)
{
    if (!typed) {
        rk_position start;
        char text[RK_FEN_SIZE];
        rules->start(rules, rk_random(&owner->random), &start);
        rules->write_fen(rules, &start, text);
        return rk_fen_read(rules, text, fen, problem);
    }
    rk_text bare = {0};
    fen_unwrap(&bare, typed);
    bool read = bare.failed ? rk_out_of_memory(problem)
                            : rk_fen_read(rules, rk_text_get(&bare), fen, problem);
    rk_text_free(&bare);
    return read;
}

static bool can_apply(const rk_rules *rules, const rk_draft_request *request)
{
    bool has_side = request->side == RK_WHITE || request->side == RK_BLACK;
    switch (request->edit) {
    case RK_EDIT_PUT:
        return rk_grid_has(RK_GRID(rules), request->square) && has_side &&
               (uint32_t)request->kind < rules->piece_count;
    case RK_EDIT_REMOVE:
        return rk_grid_has(RK_GRID(rules), request->square);
    case RK_EDIT_MOVE:
        return rk_grid_has(RK_GRID(rules), request->square) &&
               rk_grid_has(RK_GRID(rules), request->to);
    case RK_EDIT_TURN:
        return has_side;
    case RK_EDIT_NONE:
    case RK_EDIT_CLEAR:
        return true;
    }
    return false;
}

static bool fill(owned_draft *owned, app *owner, const rk_rules *rules, const rk_fen *fen,
                 const rk_voice *voice)
{
    rk_draft *draft = &owned->draft;
    fitted_placement *fitted = &owned->fitted;
    rk_text status = {0};
    placement_fit(fitted, rules, fen, &status, voice);
    draft->playable = fitted->playable;
    draft->switch_count = fitted->switch_count;
    draft_picture picture = {.rules = rules, .placement = fen, .fen = fitted->fen};
    if (fitted->playable)
        picture.marked = rk_marks(rules, &fitted->position);
    picture.status = rk_text_get(&status);
    draft->view = status.failed ? NULL : view_of_draft(&picture, owner, voice);
    rk_text_free(&status);
    return draft->view;
}

const rk_draft *draft_make(app *owner, const rk_draft_request *request, rk_problem *problem)
{
    const char *variant =
        request->variant ? request->variant : settings_text(&owner->settings, SETTING_VARIANT);
    const rk_rules *rules = app_rules(owner, variant, problem);
    rk_fen fen;
    if (!rules || !read_source(owner, rules, request->fen, &fen, problem))
        return NULL;
    if (!can_apply(rules, request)) {
        RK_FAIL(problem, "bad_request", "This game has no such square or piece.");
        return NULL;
    }
    placement_edit(&fen, request);

    owned_draft *owned = calloc(1, sizeof *owned);
    if (!owned || !fill(owned, owner, rules, &fen, rk_voice_of(problem))) {
        free(owned);
        rk_out_of_memory(problem);
        return NULL;
    }
    owned->draft.size = sizeof owned->draft;
    owned->draft.switches = owned->fitted.switches;
    return &owned->draft;
}

void draft_free(const rk_draft *draft)
{
    if (draft)
        view_free(draft->view);
    free((owned_draft *)draft);
}
