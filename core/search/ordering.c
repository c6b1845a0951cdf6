#include "ordering.h"

/* A priority ends in the move's place in the list, so that finding the greatest takes no branch. */
enum { PLACES = RK_MAX_MOVES, HISTORY_PER_CENTIPAWN = 24 };

/* Roles rise with the piece, on a board of any size. Taken this coarsely, they only break ties. */
enum { ROLES_PER_RANK = 64 };

/* Most valuable victim, least valuable attacker (MVV-LVA), with the capture history. */
static void score_captures(move_picker *picker)
{
    const search_frame *frame = picker->frame;
    picker->end = game_gaining_moves(&frame->position, picker->moves);
    for (size_t i = 0; i < picker->end; i++) {
        game_move move = picker->moves[i];
        table_prefetch(picker->table, game_likely_key(&frame->position, move));
        int gain = game_gain(&frame->position, move);
        int rank = gain * HISTORY_PER_CENTIPAWN +
                   *capture_history(picker->history, frame, move, gain) -
                   (int)(game_move_role(&frame->position, move) / ROLES_PER_RANK);
        picker->priorities[i] = rank * PLACES + (int32_t)i;
    }
}

static void score_quiets(move_picker *picker)
{
    const search_frame *frame = picker->frame;
    picker->next = picker->bad_capture_count;
    picker->end = picker->next + game_quiet_moves(&frame->position, picker->moves + picker->next);
    for (size_t i = picker->next; i < picker->end; i++)
        picker->priorities[i] =
            quiet_history(picker->history, frame, picker->moves[i]) * PLACES + (int32_t)i;
}

static int32_t with_place(int32_t priority, size_t place)
{
    return (priority & -PLACES) + (int32_t)place;
}

/* Leaves out the moves that had a stage of their own. */
static game_move pick_best(move_picker *picker)
{
    while (picker->next < picker->end) {
        size_t first = picker->next++;
        int32_t highest = picker->priorities[first];
        for (size_t i = picker->next; i < picker->end; i++)
            highest = max_int(highest, picker->priorities[i]);

        size_t place = (size_t)(highest & (PLACES - 1));
        game_move move = picker->moves[place];
        picker->moves[place] = picker->moves[first];
        picker->priorities[place] = with_place(picker->priorities[first], place);
        if (move != picker->tt_move && move != picker->killer)
            return move;
    }
    return 0;
}

static game_move pick_good_capture(move_picker *picker)
{
    for (game_move move; (move = pick_best(picker));) {
        if (!game_loses_exchange(&picker->frame->position, move, 0))
            return move;
        picker->moves[picker->bad_capture_count++] = move;
    }
    return 0;
}

static game_move pick_killer(move_picker *picker)
{
    const search_frame *frame = picker->frame;
    game_move move = frame->killer ? game_move_of_code(&frame->position, frame->killer) : 0;
    if (move && move != picker->tt_move && !game_gain(&frame->position, move))
        picker->killer = move;
    return picker->killer;
}

/* Enters the next stage, and gives its move if it has only one. */
static game_move advance(move_picker *picker)
{
    switch (++picker->stage) {
    case STAGE_TT_MOVE:
        return picker->tt_move;
    case STAGE_GOOD_CAPTURES:
        score_captures(picker);
        return 0;
    case STAGE_KILLER:
        return picker->skip_quiets ? 0 : pick_killer(picker);
    case STAGE_QUIETS:
        if (!picker->skip_quiets)
            score_quiets(picker);
        return 0;
    default:
        picker->next = 0;
        return 0;
    }
}

game_move picker_next(move_picker *picker)
{
    game_move move = 0;
    while (!move && picker->stage != STAGE_BAD_CAPTURES) {
        if (picker->stage == STAGE_GOOD_CAPTURES)
            move = pick_good_capture(picker);
        else if (picker->stage == STAGE_QUIETS && !picker->skip_quiets)
            move = pick_best(picker);
        if (!move)
            move = advance(picker);
    }
    if (move || picker->skip_bad_captures || picker->next == picker->bad_capture_count)
        return move;
    return picker->moves[picker->next++];
}
