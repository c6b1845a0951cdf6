#include "claims.h"

#include "task.h"

#include <rookery/insight.h>

#include <string.h>

typedef struct proof {
    const scene *stage;
    trail game;
    const char *rest; /* the words not yet read */
    rk_problem *problem;
} proof;

static bool next_move(proof *p, rk_move *move)
{
    return take_move(&p->rest, p->stage->mind->school, &p->game.now, move, p->problem);
}

/* As the lesson's file has it. */
static rk_short_text square_name(const proof *p, rk_square square)
{
    return rk_grid_name(RK_GRID(p->game.now.rules), square);
}

static bool prove_check(proof *p)
{
    return board_marked(&p->game.now).check ||
           RK_FAIL(p->problem, "false_claim", "The side to move is not in check.");
}

static bool prove_state(proof *p, const char *claimed)
{
    rk_outcome outcome = trail_outcome(&p->game);
    const char *state = outcome.result == RK_ONGOING ? "ongoing" : outcome.reason;
    return strcmp(state, claimed) == 0 ||
           RK_FAIL(p->problem, "false_claim", "The rules say “{1}”, not “{2}”.", state, claimed);
}

static bool prove_ended(proof *p)
{
    return prove_state(p, take_word(&p->rest).text);
}

static bool prove_ongoing(proof *p)
{
    return prove_state(p, "ongoing");
}

static bool prove_legal(proof *p)
{
    rk_move move;
    while (next_move(p, &move))
        if (!*p->rest)
            return true;
    return false;
}

static bool prove_refused(proof *p)
{
    word text = take_word(&p->rest), code = take_word(&p->rest);
    const board *at = &p->game.now;
    rk_problem refusal = {0};
    rk_move move;
    if (p->stage->mind->school->read_move(at->rules, &at->position, text.text, &move, &refusal))
        return RK_FAIL(p->problem, "false_claim", "{1} is legal.", text.text);
    return rk_problem_is(&refusal, code.text) ||
           RK_FAIL(p->problem, "false_claim", "The rules say “{1}”, not “{2}”.", refusal.code,
                   code.text);
}

static bool prove_only(proof *p)
{
    rk_move move, legal[RK_MAX_MOVES];
    if (!next_move(p, &move))
        return false;
    return board_moves(&p->game.now, legal) == 1 ||
           RK_FAIL(p->problem, "false_claim", "{1} is legal too.",
                   board_san(&p->game.now, legal[legal[0] == move]).text);
}

static bool prove_wins_in(proof *p)
{
    uint32_t moves;
    if (!take_number(&p->rest, MAX_WIN_MOVES, &moves, p->problem))
        return false;
    rk_move quicker = board_winning_move(&p->game.now, moves - 1);
    if (quicker)
        return RK_FAIL(p->problem, "false_claim", "{1} wins sooner.",
                       board_san(&p->game.now, quicker).text);
    return board_winning_move(&p->game.now, moves) ||
           RK_FAIL(p->problem, "false_claim", "There is no forced win in {1}.",
                   rk_number(moves).text);
}

static bool is_as_good(int32_t score, int32_t best)
{
    return score >= best - (rk_moves_to_win(best) ? 0 : AS_GOOD);
}

/* A learner who finds a move as good as the lesson's must not be told that it is wrong. */
static bool prove_no_rival(proof *p, const rk_search_report *report)
{
    if (p->stage->kind != &task_move || p->game.count != p->stage->lead)
        return true;
    for (uint32_t i = 0; i < report->line_count; i++) {
        scene trial = *p->stage;
        const rk_line *line = &report->lines[i];
        if (is_as_good(line->score, report->lines[0].score) &&
            task_move.attempt(&trial, line->moves[0]) == TRY_WRONG)
            return RK_FAIL(p->problem, "false_claim", "{1} is as good, but no “move” line has it.",
                           board_san(&p->game.now, line->moves[0]).text);
    }
    return true;
}

static bool prove_best(proof *p)
{
    rk_move move;
    if (!scene_check_real(p->stage, p->problem) || !next_move(p, &move))
        return false;
    const rk_search_report *report = mind_search(p->stage->mind, &p->game, EFFORT_PROOF);
    if (!report)
        return rk_out_of_memory(p->problem);
    const rk_line *best = report->lines;
    for (uint32_t i = 0; i < report->line_count; i++)
        if (report->lines[i].moves[0] == move && is_as_good(report->lines[i].score, best->score))
            return prove_no_rival(p, report);
    return RK_FAIL(p->problem, "false_claim", "{1} is better.",
                   board_san(&p->game.now, best->moves[0]).text);
}

static bool prove_captures(proof *p)
{
    rk_move move;
    rk_squares claimed;
    if (!next_move(p, &move) || !take_squares(&p->rest, p->game.now.rules, &claimed, p->problem))
        return false;
    rk_squares taken = board_describe(&p->game.now, move).captures;
    word san = board_san(&p->game.now, move);
    if (claimed & ~taken)
        return RK_FAIL(p->problem, "false_claim", "{1} captures nothing on {2}.", san.text,
                       square_name(p, rk_first(claimed & ~taken)).text);
    return taken == claimed || RK_FAIL(p->problem, "false_claim", "{1} also captures on {2}.",
                                       san.text, square_name(p, rk_first(taken & ~claimed)).text);
}

static bool prove_motif(proof *p)
{
    static const char *const motifs[] = {[RK_MOTIF_FORK] = "fork",
                                         [RK_MOTIF_PIN] = "pin",
                                         [RK_MOTIF_SKEWER] = "skewer",
                                         [RK_MOTIF_DISCOVERED_ATTACK] = "discovered_attack",
                                         [RK_MOTIF_LOOSE_PIECE] = "loose_piece",
                                         [RK_MOTIF_BACK_RANK] = "back_rank",
                                         NULL};
    const board *at = &p->game.now;
    size_t kind;
    rk_square attacker;
    if (!scene_check_real(p->stage, p->problem) ||
        !read_name(take_word(&p->rest).text, motifs, &kind, p->problem) ||
        !read_square(at->rules, take_word(&p->rest).text, &attacker, p->problem))
        return false;

    const rk_insight_extension *insight = rk_extension(&at->rules->component, RK_INSIGHT_EXTENSION);
    rk_side side = rk_has(board_pieces(at, RK_WHITE), attacker) ? RK_WHITE : RK_BLACK;
    rk_motif found[RK_MAX_MOTIFS];
    for (size_t i = insight ? insight->motifs(at->rules, &at->position, side, found) : 0; i-- > 0;)
        if (found[i].kind == kind && found[i].attacker == attacker)
            return true;
    return RK_FAIL(p->problem, "false_claim", "The rules see no “{1}” by a piece on {2}.",
                   motifs[kind], square_name(p, attacker).text);
}

static bool prove_frozen(proof *p)
{
    rk_squares claimed;
    if (!*p->rest)
        return RK_FAIL(p->problem, "bad_lesson", "“{1}” needs a square.", "frozen");
    if (!take_squares(&p->rest, p->game.now.rules, &claimed, p->problem))
        return false;
    rk_squares unfrozen = claimed & ~board_marked(&p->game.now).frozen;
    return !unfrozen || RK_FAIL(p->problem, "false_claim", "Nothing is frozen on {1}.",
                                square_name(p, rk_first(unfrozen)).text);
}

static bool prove_claim(proof *p);

static bool prove_after(proof *p)
{
    const char *colon = strchr(p->rest, ':');
    if (!colon || colon == p->rest || colon[-1] != ' ' || colon[1] != ' ')
        return RK_FAIL(p->problem, "bad_lesson",
                       "Write “after MOVES : CLAIM”, with spaces around the colon.");
    if (!take_moves(&p->rest, p->stage->mind->school, &p->game, p->problem))
        return false;
    take_word(&p->rest);
    return prove_claim(p);
}

static const struct {
    const char *name;
    bool (*prove)(proof *p);
} claims[] = {
    {"check", prove_check},     {"ended", prove_ended},     {"ongoing", prove_ongoing},
    {"legal", prove_legal},     {"refused", prove_refused}, {"only", prove_only},
    {"wins-in", prove_wins_in}, {"best", prove_best},       {"captures", prove_captures},
    {"motif", prove_motif},     {"frozen", prove_frozen},   {"after", prove_after},
};

static bool prove_claim(proof *p)
{
    const char *names[RK_COUNT(claims) + 1] = {0};
    for (size_t i = 0; i < RK_COUNT(claims); i++)
        names[i] = claims[i].name;
    size_t index;
    return read_name(take_word(&p->rest).text, names, &index, p->problem) && claims[index].prove(p);
}

bool claim_prove(const scene *stage, const char *claim, rk_problem *problem)
{
    proof p = {stage, stage->game, claim, problem};
    return prove_claim(&p) && check_end(p.rest, problem);
}
