#include "modes/analysis.h"

#include "modes/advice.h"
#include "modes/analysis_history.h"
#include "modes/analysis_notes.h"
#include "modes/author/author.h"
#include "modes/editor.h"
#include "modes/engine/controls.h"
#include "modes/engine/thinker.h"
#include "modes/general.h"
#include "modes/library.h"
#include "modes/new_game.h"
#include "modes/open.h"
#include "modes/review.h"
#include "modes/variations.h"
#include "record/tree.h"
#include "session/changes.h"

#include <rookery/support/random.h>

#include <stdlib.h>
#include <string.h>

typedef struct analysis_mode {
    mode base;
    game line;
    node_id *way;
    node_id head; /* the game's, when it last changed */
    history edits;
} analysis_mode;

static const mode_kind analysis_kind;

static analysis_mode *analysis_of(const acting *act)
{
    return mode_find(act->session, &analysis_kind);
}

node_id analysed_node(const acting *act)
{
    return analysis_of(act)->way[act->call->ply];
}

/* The line to a node, and on by its main moves. If it fails, the old one stays. */
static bool show_line(analysis_mode *self, node_id through, rk_problem *problem)
{
    const record *kept = session_record(self->base.session);
    node_id leaf = tree_leaf(kept, through);
    game line;
    node_id *way = line_to_node(&line, kept, leaf, problem) ? tree_way(kept, leaf) : NULL;
    if (!way) {
        game_free(&line);
        return rk_out_of_memory(problem);
    }
    game_free(&self->line);
    free(self->way);
    self->line = line;
    self->base.board = &self->line;
    self->base.way = self->way = way;
    session_drop_cache(self->base.session);
    return true;
}

static bool go_to(acting *act, node_id id)
{
    analysis_mode *self = analysis_of(act);
    const record *kept = session_record(act->session);
    act->call->ply = tree_ply(kept, id);
    return self->way[self->line.ply] == tree_leaf(kept, id) || show_line(self, id, act->problem);
}

static bool go_to_subject(acting *act)
{
    node_id id;
    return read_node(act->session, act->call->subject, &id, act->problem) && go_to(act, id);
}

/* Editing */

bool analysis_edit(acting *act, tree_plan *plan, node_id then)
{
    bool changes = plan->forward.length > 0 || plan->forward.failed;
    node_id shown = analysed_node(act);
    bool done = !changes ||
                history_do(&analysis_of(act)->edits, act->session, plan, shown, then, act->problem);
    plan_free(plan);
    return done && (then == shown || go_to(act, then));
}

/* A study has no moves but those of its main line. */
static bool reshape(acting *act, tree_plan *plan, node_id then)
{
    if (plan->forward.length > 0 && session_is_study(act->session))
        plan_head_to_end(plan, session_record(act->session));
    return analysis_edit(act, plan, then) && go_to(act, then);
}

bool analysis_add_moves(acting *act, const rk_move *moves, uint32_t count)
{
    tree_plan plan = {0};
    node_id last;
    if (!plan_moves(&plan, session_record(act->session), analysed_node(act), moves, count,
                    session_is_study(act->session), &last, act->problem) ||
        !reshape(act, &plan, last))
        return false;
    sound_cue_move(act->session, act->call->ply);
    return true;
}

static bool takes_move(acting *act)
{
    return line_goes_on(session_board(act->session), act->call->ply, act->problem);
}

static bool read_move(acting *act, const game *line, uint32_t ply, rk_move *move)
{
    rk_position position;
    game_position_at(line, ply, &position);
    return position_read_move(line->rules, &position, act->call->subject ? act->call->subject : "",
                              move, act->problem);
}

static bool play_move(acting *act)
{
    rk_move move;
    return read_move(act, session_board(act->session), act->call->ply, &move) &&
           analysis_add_moves(act, &move, 1);
}

static rk_move find_pass(const acting *act)
{
    const game *line = session_board(act->session);
    rk_position position;
    game_position_at(line, act->call->ply, &position);
    return position_find_pass(line->rules, &position);
}

static bool can_pass(acting *act)
{
    if (!has_pass(act))
        return fail_as_no_action(act);
    return takes_move(act) &&
           (find_pass(act) || RK_FAIL(act->problem, "no_pass", "You cannot pass now."));
}

static bool pass(acting *act)
{
    return analysis_add_moves(act, &(rk_move){find_pass(act)}, 1);
}

static bool carry_out(acting *act, variation_planner *planner, node_id then)
{
    tree_plan plan = {0};
    return planner(&plan, act->session, analysed_node(act), act->problem) &&
           reshape(act, &plan, then);
}

static bool can_promote(acting *act)
{
    return plan_promotion(NULL, act->session, analysed_node(act), act->problem);
}

static bool promote(acting *act)
{
    return carry_out(act, plan_promotion, analysed_node(act));
}

static bool is_study(acting *act)
{
    return session_is_study(act->session);
}

static bool can_make_main_line(acting *act)
{
    return plan_main_line(NULL, act->session, analysed_node(act), act->problem);
}

static bool make_main_line(acting *act)
{
    return carry_out(act, plan_main_line, analysed_node(act));
}

static bool can_cut(acting *act)
{
    return plan_deletion(NULL, act->session, analysed_node(act), act->problem);
}

static bool cut(acting *act)
{
    return carry_out(act, plan_deletion, analysis_of(act)->way[act->call->ply - 1]);
}

static bool can_undo(acting *act)
{
    return history_has(&analysis_of(act)->edits, HISTORY_UNDO) ||
           RK_FAIL(act->problem, "nothing_to_undo", "You have made no change to undo.");
}

static bool can_redo(acting *act)
{
    return history_has(&analysis_of(act)->edits, HISTORY_REDO) ||
           RK_FAIL(act->problem, "nothing_to_redo", "You have undone no change.");
}

static bool travel(acting *act, history_way way)
{
    node_id then;
    return history_travel(&analysis_of(act)->edits, act->session, way, &then, act->problem) &&
           go_to(act, then);
}

static bool undo(acting *act)
{
    return travel(act, HISTORY_UNDO);
}

static bool redo(acting *act)
{
    return travel(act, HISTORY_REDO);
}

/* Getting about */

/* The last of the alternatives is followed by the first. */
static node_id alternative_after(const record *kept, node_id id)
{
    const node *own = record_node(kept, id);
    return own->sibling || id == ROOT ? own->sibling : kept->nodes[own->parent].child;
}

static bool has_alternative(acting *act)
{
    node_id id = analysed_node(act);
    return alternative_after(session_record(act->session), id) != id ||
           RK_FAIL(act->problem, "nothing_to_do", "No other move has been tried here.");
}

static bool go_to_next_alternative(acting *act)
{
    return go_to(act, alternative_after(session_record(act->session), analysed_node(act)));
}

static bool go_to_previous_alternative(acting *act)
{
    const record *kept = session_record(act->session);
    node_id shown = analysed_node(act);
    node_id other = shown;
    while (alternative_after(kept, other) != shown)
        other = alternative_after(kept, other);
    return go_to(act, other);
}

/* To where the line left the game. One that goes on is shown as it stands. */
static bool leave(acting *act)
{
    const record *kept = session_record(act->session);
    const node_id *way = analysis_of(act)->way;
    uint32_t ply = 0;
    while (ply < act->call->ply && way[ply + 1] == kept->nodes[way[ply]].child)
        ply++;
    bool stays = session_is_over(act->session) || session_is_study(act->session);
    act->call->ply = stays ? ply : RK_LATEST_PLY;
    mode_leave(act->mode);
    return true;
}

/* One that is open below already is only gone back to. */
static bool can_review(acting *act)
{
    return review_of(act->session) || advice_can_review(act);
}

static bool review(acting *act)
{
    leave(act);
    return review_of(act->session) || advice_review(act);
}

static bool add_variation(acting *act)
{
    const record *kept = session_record(act->session);
    const char *id = value_of(act->call->values, act->call->value_count, "parent");
    node_id parent;
    game line = {0};
    rk_move move;
    tree_plan plan = {0};
    bool added = read_node(act->session, id, &parent, act->problem) &&
                 line_to_node(&line, kept, parent, act->problem) &&
                 line_goes_on(&line, line.ply, act->problem) &&
                 read_move(act, &line, line.ply, &move) &&
                 plan_moves(&plan, kept, parent, &move, 1, false, &act->call->node, act->problem) &&
                 ((plan.forward.length == 0 && !plan.forward.failed) ||
                  session_edit_tree(act->session, &plan.forward, act->problem));
    game_free(&line);
    plan_free(&plan);
    return added;
}

/* clang-format off */
static const action tree_actions[] = {
    {{.name = "move"}, takes_move, .run = play_move},
    {{.name = "node"}, .run = go_to_subject},
    {{.name = "variation"}, .run = add_variation},
    {{"game", RK_N("Back to the game"), NULL, RK_N("Goes back from the analysis to the game."),
      .key = "<", .shortcut = "<Control>b", .group = RK_GROUP_GAMES, .pinned = true}, .run = leave},
    {PASS_ACTION, can_pass, pass, .exists = has_pass},
    {{"undo", RK_N("Undo"), NULL, RK_N("Undoes your last change to the analysis."), UNDO_KEYS},
     can_undo, .run = undo},
    {{"redo", RK_N("Redo"), NULL, RK_N("Makes again the change that you undid."), REDO_KEYS},
     can_redo, .run = redo},
    {PLAY_FROM_HERE_ACTION, play_from_here_is_open, play_from_here_act, .opens = true},

    {{"promote", RK_N("Promote the variation"), RK_N("Promote"),
      RK_N("Puts this variation before its alternatives."), .key = "*",
      .shortcut = "<Control>Up", .group = RK_GROUP_STUDY}, can_promote, .run = promote},
    {{"main-line", RK_N("Make it the main line"), RK_N("Main line"),
      RK_N("Makes the line to this move the main line."),
      .shortcut = "<Control><Shift>Up", .group = RK_GROUP_STUDY},
     can_make_main_line, make_main_line, .exists = is_study},
    {{"cut", RK_N("Delete from here"), RK_N("Delete"),
      RK_N("Deletes this move and all that follows it. Undo brings them back."), .key = "^X",
      .shortcut = "<Control>Delete", .icon = "trash", .group = RK_GROUP_STUDY}, can_cut, .run = cut},

    {{"previous-variation", RK_N("Previous variation"), NULL,
      RK_N("Goes to the previous alternative to this move."), .key = "(", .shortcut = "<Alt>Up",
      .group = RK_GROUP_BOARD}, has_alternative, .run = go_to_previous_alternative},
    {{"next-variation", RK_N("Next variation"), NULL,
      RK_N("Goes to the next alternative to this move."), .key = ")", .shortcut = "<Alt>Down",
      .group = RK_GROUP_BOARD}, has_alternative, .run = go_to_next_alternative},

    {{REVIEW_WORDS}, can_review, review, .exists = advice_has_tutor},
    {.run = NULL},
};
/* clang-format on */

/* Of a review below, only its judgements show through. */
static void describe(mode *base, card *draft)
{
    const tutor_job *review = review_of(base->session);
    if (review && !base->below->kind->actions)
        review_add_judgements(review, draft);
}

/* The line stays as far as the tree still has it. */
static void changed(mode *base, mode_change change)
{
    analysis_mode *self = (analysis_mode *)base;
    const record *kept = session_record(base->session);
    if (change == CHANGE_REWOUND || (change == CHANGE_STUDIED && self->head != kept->head))
        modes_leave_below(base); /* a review of other moves */
    self->head = kept->head;
    history_follow(&self->edits, change);
    uint32_t ply = 0;
    while (ply < self->line.ply && tree_has_child(kept, self->way[ply], self->way[ply + 1]))
        ply++;
    if (!show_line(self, self->way[ply], NULL))
        game_rewind(&self->line, ply);
}

static void release(mode *base)
{
    analysis_mode *self = (analysis_mode *)base;
    session_drop_cache(base->session);
    game_free(&self->line);
    free(self->way);
    history_free(&self->edits);
    thinker_close(base->session);
}

static const mode_kind analysis_kind = {
    (const action *const[]){COMMON_ACTIONS, note_actions, tree_actions, library_actions,
                            engine_actions, author_actions, NULL},
    describe, changed, .release = release};

/* Entering */

static bool open_at(rk_session *session, node_id id, rk_problem *problem)
{
    analysis_mode *self = mode_enter(session, &analysis_kind, sizeof *self, problem);
    if (!self)
        return false;
    self->head = session_record(session)->head;
    if (show_line(self, id, problem) && thinker_open(session, problem))
        return true;
    mode_leave(&self->base);
    return false;
}

bool analysis_open_study(acting *act, const rk_rules *rules, const rk_position *start)
{
    char fen[RK_FEN_SIZE];
    rules->write_fen(rules, start, fen);
    rk_game_request request = {sizeof request,
                               flags_for_next(act->session),
                               .variant = rules->component.name,
                               .profile = session_profile(act->session),
                               .white = "human",
                               .black = "human",
                               .clock = NO_TIME_CONTROL,
                               .fen = fen};
    rk_session *study = session_new(act->session->app, &request, act->problem);
    if (study && open_at(study, ROOT, act->problem))
        act->call->opened = study;
    else
        session_close(study);
    return act->call->opened != NULL;
}

bool analyse_position(acting *act)
{
    const rk_act *call = act->call;
    const char *variant = value_of(call->values, call->value_count, "variant");
    const char *fen = value_of(call->values, call->value_count, FEN_FIELD);
    const rk_rules *rules = variant ? app_rules(act->session->app, variant, act->problem)
                                    : session_board(act->session)->rules;
    if (!rules)
        return false;
    rk_position start;
    if (!fen || !*fen)
        rules->start(rules, rk_random(&act->session->app->random), &start);
    else if (!position_from_fen(rules, fen, &start, act->problem))
        return false;
    const char *edits = value_of(call->values, call->value_count, EDITOR_FIELD);
    return edits && strcmp(edits, "true") == 0 ? editor_open(act, rules, &start)
                                               : analysis_open_study(act, rules, &start);
}

/* A game that has not begun has no move to which PGN could tie a variation. */
static bool analyse(acting *act)
{
    const record *kept = session_record(act->session);
    if (!record_node(kept, ROOT)->child && !session_is_study(act->session))
        return analysis_open_study(act, kept->line.rules, &kept->line.start);
    return open_at(act->session, record_node_at(kept, act->call->ply), act->problem);
}

/* A move of the game itself can be looked at without the mode. */
static bool enter_at_subject(acting *act)
{
    const record *kept = session_record(act->session);
    node_id id;
    if (!read_node(act->session, act->call->subject, &id, act->problem))
        return false;
    act->call->ply = tree_ply(kept, id);
    return tree_is_played(kept, id) || open_at(act->session, id, act->problem);
}

const action analysis_entrances[] = {
    {{"analyse", RK_N("Analyse"), NULL,
      RK_N("Lets you try moves in any position and annotate them. The game stays as it is."),
      .key = "^A", .shortcut = "<Control><Shift>a", .icon = "analyse", .group = RK_GROUP_STUDY,
      .pinned = true},
     .run = analyse,
     .opens = true,
     .aids = true,
     .for_guests = true},
    {{.name = "node"}, .run = enter_at_subject, .aids = true},
    {{.name = "variation"}, .run = add_variation, .aids = true},
    {.run = NULL},
};
