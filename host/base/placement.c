#include "base/placement.h"

#include "base/game.h"

#include <rookery/support/words.h>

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

void placement_edit(rk_fen *fen, const rk_draft_request *request)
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

void placement_fit(fitted_placement *self, const rk_rules *rules, const rk_fen *fen,
                   rk_text *status, const rk_voice *voice)
{
    rk_fen_write(rules, fen, self->fen);
    self->switch_count = 0;
    const rk_switches_extension *extension = rk_extension(&rules->component, RK_SWITCHES_EXTENSION);
    if (extension) {
        extension->fit(rules, self->fen);
        self->switch_count = (uint32_t)extension->list(rules, self->fen, voice, self->switches);
    }
    rk_problem refusal = {.voice = voice};
    self->playable = rules->read_fen(rules, self->fen, &self->position, &refusal);
    if (self->playable) {
        rules->write_fen(rules, &self->position, self->fen);
        say_prospect(status, rules, &self->position, voice);
    } else {
        rk_text_add(status, refusal.detail);
    }
}
