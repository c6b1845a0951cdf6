#include "combination.h"

#include "theme.h"

#include <rookery/support/utf8.h>

typedef struct names {
    phrase move, actors, victim, targets;
} names;

/* What a guard looks after may be an empty square. */
static phrase name_targets(const rk_study *study, const tactic *found)
{
    rk_square first = rk_first(found->targets);
    rk_side owner =
        rk_has(rk_army(study->rules, found->position, RK_WHITE), first) ? RK_WHITE : RK_BLACK;
    rk_squares friends = rk_army(study->rules, found->position, owner);
    if (rk_has(friends, first) && (!found->victim || friends & found->victim))
        return name_pieces(study, found->position, found->targets);
    return name_square(study, first);
}

static bool say_line_tactic(speech *out, tactic_kind kind, const names *of)
{
    const char *move = of->move.text, *actors = of->actors.text;
    const char *victim = of->victim.text, *targets = of->targets.text;
    if (kind == TACTIC_DOUBLE_CHECK)
        SAY(out, "{1} is a double check, from {2}.", move, actors);
    else if (kind == TACTIC_DISCOVERED_CHECK)
        SAY(out, "{1} is a discovered attack: it uncovers check from {2}.", move, actors);
    else if (kind == TACTIC_DISCOVERY)
        SAY(out, "{1} is a discovered attack: it opens the line from {2} to {3}.", move, actors,
            targets);
    else if (kind == TACTIC_SKEWER)
        SAY(out, "{1} is a skewer: when {2} moves away, {3} falls.", move, victim, targets);
    else if (kind == TACTIC_PIN)
        SAY(out, "{1} pins {2} to {3}.", move, victim, targets);
    else if (kind == TACTIC_PINNED_TARGET)
        SAY(out, "{1} attacks {2}, which is pinned to {3}.", move, victim, targets);
    else if (kind == TACTIC_PINNED_DEFENDER)
        SAY(out, "{1} works because {2} is pinned to {3}.", move, victim, targets);
    else
        return false;
    return true;
}

static void say_tactic(speech *out, tactic_kind kind, const names *of)
{
    const char *move = of->move.text, *victim = of->victim.text, *targets = of->targets.text;
    if (say_line_tactic(out, kind, of))
        return;
    if (kind == TACTIC_FORK)
        SAY(out, "{1} forks {2}.", move, targets);
    else if (kind == TACTIC_ATTRACTION)
        SAY(out, "{1} is a decoy: it draws {2} to {3}.", move, victim, targets);
    else if (kind == TACTIC_DEFLECTION)
        SAY(out, "{1} deflects {2} from guarding {3}.", move, victim, targets);
    else if (kind == TACTIC_CAPTURING_DEFENDER)
        SAY(out, "{1} removes the defender: {2} was guarding {3}.", move, victim, targets);
    else if (kind == TACTIC_INTERFERENCE)
        SAY(out, "{1} is an interference: it gets {2} cut off from {3}.", move, victim, targets);
    else if (kind == TACTIC_TRAP)
        SAY(out, "{1} leaves {2} trapped, with nowhere safe to go.", move, targets);
    else if (kind == TACTIC_DOUBLE_ATTACK)
        SAY(out, "{1} is a double attack: it threatens both mate and {2}.", move, targets);
    else
        SAY(out, "{1} takes {2}, and nothing can take back.", move, targets);
}

static void show_tactic(speech *out, const tactic *found)
{
    out->advice->squares |= found->targets | found->victim;
    for (rk_squares actors = found->actors; actors;) {
        rk_square actor = rk_take_first(&actors);
        for (rk_squares targets = found->targets; targets;)
            speech_arrow(out, actor, rk_take_first(&targets), RK_TONE_PLAIN);
    }
}

/* Whether its move takes and keeps more than all else that the line wins, and the tactic's own
 * words would not say so. */
static bool hides_its_prize(const line *played, const tactic *found)
{
    size_t ply = found->ply, answered = ply + 2 < played->length ? ply + 2 : played->length;
    rk_squares taken = played->steps[ply].captures;
    rk_side side = line_side(played, ply);
    int32_t before = line_gain(played, side, ply);
    int32_t kept = line_gain(played, side, answered) - before;
    return taken && !((found->victim | found->targets) & taken) && kept > 1 &&
           2 * kept > line_payoff(played, side).points - before;
}

/* "After Rxf7 Kxf7, Ng5+ forks…": the moves from `told` on lead up to the tactic. */
static void tell_tactic(speech *out, const line *played, size_t told, const tactic *found)
{
    const rk_study *study = played->study;
    names of = {name_move(played, found->ply), name_pieces(study, found->position, found->actors),
                name_pieces(study, found->position, found->victim), name_targets(study, found)};
    if (told > found->ply) {
        rk_copy(of.move.text, sizeof of.move.text, RK_TR(study->voice, "It"));
    } else if (hides_its_prize(played, found)) {
        rk_text words = {0};
        rk_squares taken = played->steps[found->ply].captures;
        RK_SAY(&words, study->voice, "{1}, which takes {2},", of.move.text,
               name_pieces(study, &played->positions[found->ply], taken).text);
        of.move = phrase_from(&words);
    }
    speech alone = speech_begin(study, out->advice);
    say_tactic(&alone, found->kind, &of);
    phrase sentence = phrase_from(&alone.text);
    if (told < found->ply)
        SAY(out, "After {1}, {2}", name_moves(played, told, found->ply).text, sentence.text);
    else
        rk_text_add(speech_sentence(out), sentence.text);
}

void combination_tell(speech *out, const line *played, size_t ply, size_t told,
                      const combination *found)
{
    for (const tactic *each = found->tactics; each < found->tactics + found->count; each++) {
        if (themes_have(&out->themes, (int)each->kind))
            continue;
        tell_tactic(out, played, told, each);
        told = each->ply + 1;
        themes_add(&out->themes, (int)each->kind);
        if (each->kind == TACTIC_DISCOVERED_CHECK)
            themes_add(&out->themes, TACTIC_DISCOVERY);
        if (each->ply == ply)
            show_tactic(out, each);
    }
}
