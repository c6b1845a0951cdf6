#include "view/draft.h"

#include "base/game.h"
#include "view/view.h"

#include <rookery/support/fen.h>
#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <stdlib.h>

typedef struct owned_draft {
    rk_draft draft;
    rk_switch switches[RK_MAX_SWITCHES];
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

/* Empties a square, and returns the set that its piece was in, or NULL. */
static rk_squares *lift(rk_fen *fen, rk_square square)
{
    rk_side side;
    int32_t kind = rk_fen_piece_at(fen, square, &side);
    if (kind == RK_NO_PIECE)
        return NULL;
    fen->pieces[side][kind] &= ~rk_bit(square);
    return &fen->pieces[side][kind];
}

static void drop(rk_fen *fen, rk_squares *set, rk_square square)
{
    if (set) {
        lift(fen, square);
        *set |= rk_bit(square);
    }
}

static void apply(rk_fen *fen, const rk_draft_request *request)
{
    switch (request->edit) {
    case RK_EDIT_NONE:
        return;
    case RK_EDIT_PUT:
        drop(fen, &fen->pieces[request->side][request->kind], request->square);
        break;
    case RK_EDIT_REMOVE:
        lift(fen, request->square);
        break;
    case RK_EDIT_MOVE:
        drop(fen, lift(fen, request->square), request->to);
        break;
    case RK_EDIT_TURN:
        fen->turn = request->side;
        break;
    case RK_EDIT_CLEAR:
        *fen = (rk_fen){.turn = fen->turn, .en_passant = RK_NO_SQUARE, .move_number = 1};
        break;
    }
    /* An edited position has no past that could count towards a draw. */
    fen->quiet_plies = 0;
}

static void say_prospect(rk_text *words, const rk_rules *rules, const rk_position *position,
                         const rk_voice *voice)
{
    game unplayed;
    game_init(&unplayed, rules, position);
    rk_outcome outcome = game_outcome(&unplayed);
    game_free(&unplayed);
    if (outcome.result == RK_ONGOING)
        RK_SAY(words, voice, "This position can be played.");
    else
        RK_SAY(words, voice, "In this position the game is already over: {1}.",
               rk_translate(voice, rules->component.domain, outcome.title));
}

static bool fill(owned_draft *owned, app *owner, const rk_rules *rules, const rk_fen *fen,
                 const rk_voice *voice)
{
    rk_draft *draft = &owned->draft;
    char text[RK_FEN_SIZE];
    rk_fen_write(rules, fen, text);
    const rk_switches_extension *extension = rk_extension(&rules->component, RK_SWITCHES_EXTENSION);
    if (extension) {
        extension->fit(rules, text);
        draft->switch_count = (uint32_t)extension->list(rules, text, voice, owned->switches);
    }

    rk_position position;
    rk_problem refusal = {.voice = voice};
    rk_text status = {0};
    draft_picture picture = {.rules = rules, .placement = fen, .fen = text};
    draft->playable = rules->read_fen(rules, text, &position, &refusal);
    if (draft->playable) {
        rules->write_fen(rules, &position, text);
        picture.marked = position_marks(rules, &position);
        say_prospect(&status, rules, &position, voice);
    } else {
        rk_text_add(&status, refusal.detail);
    }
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
    apply(&fen, request);

    owned_draft *owned = calloc(1, sizeof *owned);
    if (!owned || !fill(owned, owner, rules, &fen, rk_voice_of(problem))) {
        free(owned);
        rk_out_of_memory(problem);
        return NULL;
    }
    owned->draft.size = sizeof owned->draft;
    owned->draft.switches = owned->switches;
    return &owned->draft;
}

void draft_free(const rk_draft *draft)
{
    if (draft)
        view_free(draft->view);
    free((owned_draft *)draft);
}
