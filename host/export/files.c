#include "export/files.h"

#include "export/diagram.h"
#include "export/markup.h"
#include "modes/people/class.h"
#include "view/list_class.h"
#include "view/view.h"

#include <rookery/support/words.h>

#include <stdio.h>
#include <string.h>

/* Says where each piece stands, for someone who cannot see the picture. */
static void add_description(rk_text *svg, const rk_view *view)
{
    rk_text words = {0};
    for (rk_squares rest = rk_grid_all(RK_GRID(view)); rest;) {
        const rk_view_square *square = &view->squares[rk_take_first(&rest)];
        if (square->kind != RK_NO_PIECE)
            rk_text_printf(&words, "%s%s", words.length ? "; " : "", square->spoken);
    }
    markup_add_element(svg, "title", view->fen);
    markup_take_element(svg, "desc", &words);
}

/* The view's position, with what is drawn on it, as an SVG file. */
static void export_picture(rk_text *svg, rk_session *session, const rk_view *view, rk_side bottom)
{
    const game *board = session_board(session);
    rk_position position = board->start;
    rk_move_info last = {.from = RK_NO_SQUARE};
    if (view->ply > 0) {
        game_position_at(board, view->ply - 1, &position);
        last = position_describe(board->rules, &position, board->moves[view->ply - 1]);
        position_advance(board->rules, &position, board->moves[view->ply - 1]);
    }
    artist painter = {svg, session->app, board->rules, &view->look, .bottom = bottom};
    diagram_begin(&painter, "xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"");
    add_description(svg, view);
    diagram_add_board(&painter);
    diagram_add_position(&painter, &position, &last);
    diagram_add_shapes(&painter, view->shapes, view->shape_count);
    diagram_add_pictures(&painter);
    rk_text_add(svg, "</svg>\n");
}

static bool offers(const rk_view *view, const char *name)
{
    for (const rk_action *each = view->menu; each < view->menu + view->menu_count; each++)
        if (each->kind == RK_ACTION_FILE && each->enabled && strcmp(each->name, name) == 0)
            return true;
    return false;
}

/* A board cannot wait for a review, so the page has only one that is stored whole. */
static void write_page(rk_text *html, rk_session *session, const rk_view *view, rk_side bottom,
                       const rk_voice *voice)
{
    tutor_job *review = tutor_job_review(session->app, session_record(session), NULL, NULL,
                                         &(rk_problem){.voice = voice});
    export_page(html, session, view, review && review->done ? review : NULL, bottom, voice);
    tutor_job_release(review);
}

static bool write_file(rk_session *session, const rk_view *view, const rk_file_request *request,
                       rk_file *file, rk_problem *problem)
{
    bool is_page = strcmp(request->name, "html") == 0;
    rk_text text = {0};
    if (is_page)
        write_page(&text, session, view, request->bottom, rk_voice_of(problem));
    else
        export_picture(&text, session, view, request->bottom);
    *file = (rk_file){.media_type = is_page ? "text/html" : "image/svg+xml",
                      .text = rk_text_take(&text)};
    snprintf(file->name, sizeof file->name, "%s.%s", is_page ? "game" : "position", request->name);
    return file->text || rk_out_of_memory(problem);
}

static bool write_results(rk_session *session, rk_file *file, rk_problem *problem)
{
    rk_text csv = {0};
    if (!session_allows(session, results_action.name, RK_LATEST_PLY, problem) ||
        !class_write_csv(&csv, session->app, problem))
        return false;
    *file = (rk_file){"class.csv", "text/csv", rk_text_take(&csv)};
    return file->text || rk_out_of_memory(problem);
}

bool export_file(rk_session *session, const rk_file_request *request, rk_file *file,
                 rk_problem *problem)
{
    if (strcmp(request->name, results_action.name) == 0)
        return write_results(session, file, problem);
    const rk_view *view = view_of_session(session, request->ply, rk_voice_of(problem));
    if (!view)
        return rk_out_of_memory(problem);
    bool written =
        offers(view, request->name)
            ? write_file(session, view, request, file, problem)
            : RK_FAIL(problem, "not_found", "\"{1}\" cannot be chosen now.", request->name);
    view_free(view);
    return written;
}
