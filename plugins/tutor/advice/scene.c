#include "scene.h"

#include <rookery/support/fen.h>
#include <rookery/support/outcome.h>

#include <string.h>

static void inspect(scene *self)
{
    rk_position_info info;
    self->study->rules->inspect(self->study->rules, &self->position, &info);
    self->turn = info.turn;
    self->key = info.key;
}

static void remember(scene *self, const uint64_t *keys, size_t count)
{
    self->history_length = count < SCENE_HISTORY - 1 ? count : SCENE_HISTORY - 1;
    if (count)
        memcpy(self->history, keys + count - self->history_length,
               self->history_length * sizeof *keys);
}

scene scene_at(const rk_study *study, const rk_position *position)
{
    scene self = {.study = study, .position = *position};
    inspect(&self);
    return self;
}

scene scene_of(const rk_study *study)
{
    scene self = scene_at(study, study->position);
    remember(&self, study->history, study->history_length);
    return self;
}

scene scene_after(const scene *before, rk_move move)
{
    const rk_rules *rules = before->study->rules;
    scene after = {.study = before->study};
    rules->play(rules, &before->position, move, &after.position);
    remember(&after, before->history, before->history_length);
    after.history[after.history_length++] = before->key;
    inspect(&after);
    return after;
}

bool scene_pass(const scene *before, scene *passed)
{
    const rk_rules *rules = before->study->rules;
    char text[RK_FEN_SIZE];
    rk_fen fen;
    rules->write_fen(rules, &before->position, text);
    if (!rk_fen_read(rules, text, &fen, NULL))
        return false;
    fen.turn = rk_other(fen.turn);
    fen.en_passant = RK_NO_SQUARE;
    rk_fen_write(rules, &fen, text);

    *passed = (scene){.study = before->study};
    if (!rules->read_fen(rules, text, &passed->position, NULL))
        return false;
    inspect(passed);
    return true;
}

bool scene_has_occurred(const scene *self)
{
    for (size_t i = 0; i < self->history_length; i++)
        if (self->history[i] == self->key)
            return true;
    return false;
}

rk_outcome scene_outcome(const scene *self)
{
    return rk_outcome_after(self->study->rules, &self->position, self->history,
                            (uint32_t)self->history_length);
}

bool is_checkmate(rk_outcome outcome)
{
    return outcome.result != RK_ONGOING && strcmp(outcome.reason, "checkmate") == 0;
}

size_t scene_move_count(const scene *self)
{
    rk_move moves[RK_MAX_MOVES];
    return self->study->rules->moves(self->study->rules, &self->position, moves);
}

rk_move_info board_move(const rk_rules *rules, const rk_position *position, rk_move move)
{
    rk_move_info info;
    rules->describe(rules, position, move, &info);
    return info;
}

int32_t board_worth(const rk_rules *rules, const rk_position *position, rk_square square)
{
    int32_t kind = rk_kind_at(rules, position, square);
    if (kind == RK_NO_PIECE)
        return 0;
    return rules->pieces[kind].points ? rules->pieces[kind].points : KINGS_WORTH;
}

rk_squares board_king(const rk_rules *rules, const rk_position *position, rk_side side)
{
    rk_squares kings = 0;
    for (int32_t kind = 0; kind < (int32_t)rules->piece_count; kind++)
        if (rules->pieces[kind].points == 0)
            kings |= rules->squares_of(rules, position, side, kind);
    return kings;
}

rk_squares board_pawns(const rk_rules *rules, const rk_position *position)
{
    if (rules->pieces[0].set_piece != RK_SET_PAWN)
        return 0;
    return rules->squares_of(rules, position, RK_WHITE, 0) |
           rules->squares_of(rules, position, RK_BLACK, 0);
}

rk_squares board_threats(const rk_rules *rules, const rk_position *position, rk_side side)
{
    const rk_insight_extension *insight = board_insight(rules);
    return insight ? insight->threats(rules, position, side) : 0;
}

rk_squares board_newly_frozen(const rk_rules *rules, const rk_position *position,
                              const rk_position *other, rk_side side)
{
    return rk_marks(rules, position).frozen & ~rk_marks(rules, other).frozen &
           rk_army(rules, position, side);
}

rk_squares board_pinned(const rk_rules *rules, const rk_position *position, rk_side side)
{
    const rk_insight_extension *insight = board_insight(rules);
    rk_motif motifs[RK_MAX_MOTIFS];
    rk_squares pinned = 0;
    for (size_t i = insight ? insight->motifs(rules, position, rk_other(side), motifs) : 0;
         i-- > 0;)
        if (motifs[i].kind == RK_MOTIF_PIN)
            pinned |= rk_bit(motifs[i].through);
    return pinned;
}

rk_squares board_peril(const rk_rules *rules, const rk_position *position, rk_side side)
{
    rk_marked_squares marked = rk_marks(rules, position);
    return (marked.check | marked.endangered) & rk_army(rules, position, side);
}

const rk_insight_extension *board_insight(const rk_rules *rules)
{
    return rk_extension(&rules->component, RK_INSIGHT_EXTENSION);
}
