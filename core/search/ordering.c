#include "ordering.h"

/* A priority ends in the move's place in the list, so that finding the greatest takes no branch. */
enum { PLACES = RK_MAX_MOVES, HISTORY_PER_CENTIPAWN = 24 };

/* Roles rise with the piece, on a board of any size. Taken this coarsely, they only break ties. */
enum { ROLES_PER_RANK = 64 };

/* Most valuable victim, least valuable attacker (MVV-LVA), with the capture history. */
static void list_gaining(move_picker *picker)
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

static void list_quiet(move_picker *picker)
{
    const search_frame *frame = picker->frame;
    picker->next = picker->losing_count;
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
static game_move take_most_promising(move_picker *picker)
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

static game_move take_sound_gain(move_picker *picker)
{
    for (game_move move; (move = take_most_promising(picker));) {
        if (!game_loses_exchange(&picker->frame->position, move, 0))
            return move;
        picker->moves[picker->losing_count++] = move;
    }
    return 0;
}

static game_move take_killer(move_picker *picker)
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
    case MOVE_TT:
        return picker->tt_move;
    case MOVE_GAINING:
        list_gaining(picker);
        return 0;
    case MOVE_KILLER:
        return picker->skip_quiet ? 0 : take_killer(picker);
    case MOVE_QUIET:
        if (!picker->skip_quiet)
            list_quiet(picker);
        return 0;
    default:
        picker->next = 0;
        return 0;
    }
}

game_move picker_next(move_picker *picker)
{
    game_move move = 0;
    while (!move && picker->stage != MOVE_LOSING) {
        if (picker->stage == MOVE_GAINING)
            move = take_sound_gain(picker);
        else if (picker->stage == MOVE_QUIET && !picker->skip_quiet)
            move = take_most_promising(picker);
        if (!move)
            move = advance(picker);
    }
    if (move || picker->skip_losing || picker->next == picker->losing_count)
        return move;
    return picker->moves[picker->next++];
}
