#include "base/text_file.h"
#include "export/files.h"
#include "export/markup.h"
#include "export/page_moves.h"
#include "modes/verdicts.h"
#include "record/openings.h"
#include "view/tree.h"

#include <rookery/support/words.h>

#include <stdlib.h>

enum { GRAPH_STEP = 10, GRAPH_HEIGHT = 1000 };

typedef struct page {
    rk_text *html;
    rk_session *session;
    const rk_view *view;
    const rk_view_tree *tree;
    const tutor_job *review; /* or NULL */
    const rk_voice *voice;
} page;

/* Without its style or its script, a page can still be read. */
static void add_bundled(page *self, const char *tag, const char *name)
{
    char *path = path_of_bundled_data(name);
    rk_text_printf(self->html, "<%s>\n", tag);
    if (path)
        text_file_read(path, "not_found", self->html, NULL);
    rk_text_printf(self->html, "</%s>\n", tag);
    free(path);
}

static void say_player(rk_text *words, const page *self, rk_side side)
{
    const rk_view_player *player = &self->view->players[side];
    rk_text_add(words, player->name);
    if (*player->rating)
        rk_text_printf(words, " (%s)", player->rating);
}

static void add_title(page *self, const char *tag)
{
    rk_text words = {0};
    say_player(&words, self, RK_WHITE);
    rk_text_add(&words, " – ");
    say_player(&words, self, RK_BLACK);
    markup_take_element(self->html, tag, &words);
}

static void add_head(page *self)
{
    rk_text_add(self->html, "<!DOCTYPE html>\n<html lang=\"");
    markup_add_text(self->html, self->voice ? self->voice->language : "en");
    rk_text_add(self->html,
                "\">\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                "img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n");
    add_title(self, "title");
    add_bundled(self, "style", "page/page.css");
}

static void add_header(page *self)
{
    const game *line = &session_record(self->session)->line;
    rk_text_add(self->html, "<header>");
    add_title(self, "h1");
    rk_text_add(self->html, "<p class=\"facts\">");
    markup_add_element(self->html, "span", self->view->variant_title);
    markup_add_element(self->html, "span", self->view->caption);
    markup_add_element(self->html, "span", opening_of(self->session->app, line, line->ply).name);
    markup_add_element(self->html, "span", self->view->result_title);
    rk_text_add(self->html, "</p></header>\n");
}

static void add_buttons(page *self)
{
    static const struct {
        const char *step, *sign, *title;
    } buttons[] = {{"first", "«", RK_N("Starting position")},
                   {"back", "‹", RK_N("Previous move")},
                   {"next", "›", RK_N("Next move")},
                   {"last", "»", RK_N("Last move")}};
    rk_text_add(self->html, "<nav hidden>");
    for (size_t i = 0; i < RK_COUNT(buttons); i++) {
        rk_text_printf(self->html, "<button data-step=\"%s\" aria-label=\"", buttons[i].step);
        markup_add_text(self->html, RK_TR(self->voice, buttons[i].title));
        rk_text_printf(self->html, "\">%s</button>", buttons[i].sign);
    }
    rk_text_add(self->html, "</nav>");
}

static void add_board(page *self, rk_side bottom)
{
    const record *kept = session_record(self->session);
    artist painter = {self->html, self->session->app, kept->line.rules, &self->view->look,
                      .bottom = bottom};
    rk_text_add(self->html, "<figure>");
    diagram_begin(&painter, "aria-hidden=\"true\"");
    diagram_add_board(&painter);
    page_add_positions(&painter, self->tree, kept);
    diagram_add_pictures(&painter);
    rk_text_add(self->html, "</svg>");
    add_buttons(self);
    rk_text_add(self->html, "</figure>\n");
}

static int height_of(const reviewed_move *move)
{
    return (int)((1 - whites_chances(move)) * GRAPH_HEIGHT);
}

/* White's chances, with a column for each move that leads to it. */
static void add_graph(page *self)
{
    const record *kept = session_record(self->session);
    uint32_t width = self->review->judged * GRAPH_STEP;
    rk_text_printf(self->html,
                   "<svg class=\"graph\" viewBox=\"0 0 %u %d\" preserveAspectRatio=\"none\" "
                   "aria-hidden=\"true\"><path class=\"chances\" d=\"M0 %dV%d",
                   width, GRAPH_HEIGHT, GRAPH_HEIGHT, GRAPH_HEIGHT / 2);
    for (reviewed_move move = {0}; review_next(self->review, &move);)
        rk_text_printf(self->html, "L%u %d", move.ply * GRAPH_STEP - GRAPH_STEP / 2,
                       height_of(&move));
    rk_text_printf(self->html, "H%uV%dz\"/><path class=\"level\" d=\"M0 %dH%u\"/>\n", width,
                   GRAPH_HEIGHT, GRAPH_HEIGHT / 2, width);
    node_id id = ROOT;
    for (reviewed_move move = {0}; review_next(self->review, &move);) {
        uint32_t right = move.ply * GRAPH_STEP;
        id = record_node(kept, id)->child;
        if (is_fault(move.judgement->verdict))
            rk_text_printf(self->html, "<path class=\"dot %s\" d=\"M%u %dv.1\"/>",
                           verdict_name(move.judgement->verdict), right - GRAPH_STEP / 2,
                           height_of(&move));
        rk_text_printf(self->html, "<rect data-node=\"%u\" x=\"%u\" width=\"%d\" height=\"%d\"/>\n",
                       id, right - GRAPH_STEP, GRAPH_STEP, GRAPH_HEIGHT);
    }
    rk_text_add(self->html, "</svg>\n");
}

static void add_review(page *self)
{
    markup_add_element(self->html, "h2", RK_TR(self->voice, "Review"));
    add_graph(self);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        rk_text words = {0};
        say_summary(&words, self->review, side, self->voice);
        markup_take_element(self->html, "p", &words);
    }
}

void export_page(rk_text *html, rk_session *session, const rk_view *view, const tutor_job *review,
                 rk_side bottom, const rk_voice *voice)
{
    shown_tree *tree = shown_tree_of(session, voice);
    html->failed |= !tree;
    if (!tree)
        return;
    page self = {html, session, view, &tree->shown, review, voice};
    add_head(&self);
    add_header(&self);
    add_board(&self, bottom);
    rk_text_add(html, "<main>");
    if (review && review->judged > 0)
        add_review(&self);
    markup_add_element(html, "h2", RK_TR(voice, "Moves"));
    rk_text_add(html, "<div class=\"moves\">");
    page_add_moves(html, self.tree, review);
    rk_text_add(html, "</div>");
    markup_add_element(html, "p class=\"result\"", view->result_title);
    rk_text_add(html, "</main>\n");
    add_bundled(&self, "script", "page/page.js");
    rk_text_add(html, "</html>\n");
    shown_tree_release(tree);
}
