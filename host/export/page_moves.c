#include "export/page_moves.h"

#include "export/markup.h"
#include "modes/verdicts.h"
#include "record/shapes.h"

#include <stdlib.h>

/* Of the main line, and of its variations. Each takes over a kilobyte. */
enum { MOST_POSITIONS = 1500 };

static const char *tone_class(rk_tone tone)
{
    return tone == RK_TONE_GOOD ? "praised" : tone == RK_TONE_BAD ? "blamed" : "";
}

/* `judged` may be NULL. The signs of the game's own annotator come first. */
static void add_move(rk_text *html, const rk_view_node *each, const reviewed_move *judged,
                     bool numbered)
{
    rk_verdict verdict = judged ? judged->judgement->verdict : RK_UNJUDGED;
    rk_text_printf(html, "<a class=\"move %s\" data-node=\"%u\" data-parent=\"%u\">",
                   is_fault(verdict) ? verdict_name(verdict) : tone_class(each->tone), each->id,
                   each->parent);
    markup_add_element(html, "small", numbered ? each->label : "");
    markup_add_text(html, each->move.written);
    markup_add_text(html, *each->move.signs ? each->move.signs : verdict_sign(verdict));
    rk_text_add(html, "</a>");
}

static void add_comment(rk_text *html, const char *comment)
{
    rk_text_add(html, *comment ? " " : "");
    markup_add_element(html, "span class=\"comment\"", comment);
}

static void add_finding(rk_text *html, const reviewed_move *move, const rk_voice *voice)
{
    rk_verdict verdict = move->judgement->verdict;
    rk_text why = {0};
    say_why(&why, move, voice);
    rk_text_printf(html, "<p class=\"finding %s\">", verdict_name(verdict));
    markup_add_element(html, "strong", verdict_title(verdict, voice));
    rk_text_add(html, " ");
    markup_take_element(html, "span", &why);
    rk_text_add(html, "</p>");
}

void page_add_moves(rk_text *html, const rk_view_tree *tree, const tutor_job *review)
{
    reviewed_move move = {0};
    bool interrupted = false;
    add_comment(html, tree->comment);
    for (const rk_view_node *each = tree->nodes; each < tree->nodes + tree->node_count; each++) {
        bool judged = review && each->played && review_next(review, &move);
        rk_text_add(html, each->opens ? "\n<div class=\"variation\">" : "");
        add_comment(html, each->intro);
        rk_text_add(html, "\n");
        add_move(html, each, judged ? &move : NULL, each->numbered || interrupted);
        add_comment(html, each->move.comment);
        interrupted = judged && is_fault(move.judgement->verdict);
        if (interrupted)
            add_finding(html, &move, review->voice);
        for (uint32_t i = 0; i < each->closes; i++)
            rk_text_add(html, "</div>");
    }
}

static void add_position(artist *painter, const record *kept, node_id id,
                         const rk_position *position, const rk_move_info *last)
{
    rk_text_printf(painter->svg, "<g id=\"n%u\" class=\"position%s\">", id,
                   id == kept->head ? " shown" : "");
    diagram_add_position(painter, position, last);
    shapes drawn;
    shapes_read(&drawn, RK_GRID(painter->rules), rk_text_get(&record_notes(kept, id)->comment));
    diagram_add_shapes(painter, drawn.of, drawn.count);
    rk_text_add(painter->svg, "</g>\n");
}

void page_add_positions(artist *painter, const rk_view_tree *tree, const record *kept)
{
    const rk_rules *rules = painter->rules;
    rk_position *after = calloc(kept->count + 1, sizeof *after);
    painter->svg->failed |= !after;
    if (!after)
        return;
    after[ROOT] = kept->line.start;
    add_position(painter, kept, ROOT, &after[ROOT], NULL);
    uint32_t drawn[2] = {0};
    for (const rk_view_node *each = tree->nodes; each < tree->nodes + tree->node_count; each++) {
        rk_move move = record_node(kept, each->id)->move;
        rk_move_info last = position_describe(rules, &after[each->parent], move);
        after[each->id] = after[each->parent];
        position_advance(rules, &after[each->id], move);
        if (drawn[each->depth > 0]++ < MOST_POSITIONS || each->id == kept->head)
            add_position(painter, kept, each->id, &after[each->id], &last);
    }
    free(after);
}
