#include "view/explorer.h"

#include "modes/library.h"

#include <stdlib.h>
#include <string.h>

typedef struct builder {
    const rk_rules *rules;
    const rk_position *position;
    arena *memory;
    const rk_voice *voice;
} builder;

static uint32_t total_of(const rk_move_count *count)
{
    return count->games[RK_ONGOING] + count->games[RK_WHITE_WINS] + count->games[RK_BLACK_WINS] +
           count->games[RK_DRAW];
}

static rk_explored_move describe_move(const builder *self, rk_move move, const rk_move_count *count)
{
    char uci[RK_MOVE_TEXT_SIZE], written[RK_MOVE_TEXT_SIZE];
    position_write_move(self->rules, self->position, move, RK_NOTATION_UCI, uci);
    position_title_move(self->rules, self->position, move, self->voice, written);
    const uint32_t *games = count->games;
    rk_text spoken = {0};
    RK_SAY(&spoken, self->voice, "{1}. Games: {2}. {3} won {4}, {5} won {6}, drawn {7}.", written,
           rk_number(total_of(count)).text, rk_side_title(self->rules, RK_WHITE, self->voice),
           rk_number(games[RK_WHITE_WINS]).text, rk_side_title(self->rules, RK_BLACK, self->voice),
           rk_number(games[RK_BLACK_WINS]).text, rk_number(games[RK_DRAW]).text);
    return (rk_explored_move){.uci = arena_text(self->memory, uci),
                              .written = arena_harmless(self->memory, written),
                              .spoken = arena_take(self->memory, &spoken),
                              .games = total_of(count),
                              .wins = {games[RK_WHITE_WINS], games[RK_BLACK_WINS]},
                              .draws = games[RK_DRAW]};
}

static int compare_moves(const void *left, const void *right)
{
    const rk_explored_move *a = left, *b = right;
    if (a->games != b->games)
        return a->games > b->games ? -1 : 1;
    return strcmp(a->written, b->written);
}

static void add_moves(const builder *self, rk_view_explorer *explorer, const explored *found)
{
    rk_explored_move *moves = arena_array(self->memory, found->count, sizeof *moves);
    if (!moves)
        return;
    for (uint32_t i = 0; i < found->count; i++)
        if (total_of(&found->counts[i]) > 0)
            moves[explorer->move_count++] = describe_move(self, found->moves[i], &found->counts[i]);
    qsort(moves, explorer->move_count, sizeof *moves, compare_moves);
    explorer->moves = moves;
}

static void add_actions(rk_view *view, arena *memory)
{
    static const char *const names[] = {EXPLORER_SIDE_ACTION, GAMES_HERE_ACTION};
    rk_action *actions = arena_array(memory, RK_COUNT(names), sizeof *actions);
    for (size_t i = 0; actions && i < RK_COUNT(names); i++)
        for (uint32_t at = 0; at < view->menu_count; at++)
            if (strcmp(view->menu[at].name, names[i]) == 0)
                actions[view->explorer.action_count++] = view->menu[at];
    view->explorer.actions = actions;
}

static const char *title_of(const builder *self, whose_games whose)
{
    if (whose == WHOSE_ANY)
        return RK_TR(self->voice, "In all saved games");
    rk_text title = {0};
    RK_SAY(
        &title, self->voice, "In your games as {1}",
        rk_side_title(self->rules, whose == WHOSE_MINE_WHITE ? RK_WHITE : RK_BLACK, self->voice));
    return arena_take(self->memory, &title);
}

void explorer_add(rk_view *view, const rk_session *session, const rk_position *position,
                  arena *memory, const rk_voice *voice)
{
    if (!explorer_is_shown(session) || view->card.kind == RK_CARD_LESSON)
        return;
    builder self = {session_board(session)->rules, position, memory, voice};
    whose_games whose = explorer_whose(session);
    rk_view_explorer *explorer = &view->explorer;
    explorer->shown = true;
    explorer->title = title_of(&self, whose);
    add_actions(view, memory);
    rk_problem problem = {.voice = voice};
    const explored *found = library_explore(session->app, session_profile(session), self.rules,
                                            position, whose, &problem);
    if (!found) {
        explorer->note = arena_harmless(memory, problem.detail);
        return;
    }
    add_moves(&self, explorer, found);
    if (explorer->move_count == 0)
        explorer->note = RK_TR(voice, "None of them went on from this position.");
}
