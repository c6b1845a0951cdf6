#include "describe.h"

#include "common/clock.h"

#include <rookery/support/diagram.h>
#include <rookery/support/words.h>

#include <inttypes.h>

static void add_item(rk_text *list, const char *separator, const char *item)
{
    rk_text_printf(list, "%s%s", list->length > 0 ? separator : "", item);
}

static void describe_list_of(rk_text *text, const game_table *table, const char *sentence,
                             rk_text *list, const char *owner)
{
    if (list->length > 0)
        RK_SAY_LINE(text, table->voice, sentence, rk_text_get(list), owner);
    text->failed |= list->failed;
    rk_text_free(list);
}

void describe_list(rk_text *text, const game_table *table, const char *sentence, rk_text *list)
{
    describe_list_of(text, table, sentence, list, "");
}

void describe_game(rk_text *text, const game_table *table)
{
    const rk_view *view = table->view;
    const rk_view_player *white = &view->players[RK_WHITE];
    const rk_view_player *black = &view->players[RK_BLACK];
    if (white->computer || black->computer || view->seat.taken)
        RK_SAY_LINE(text, table->voice, "{1:^}. {2}: {3}. {4}: {5}.", view->variant_title,
                    view->look.side_titles[RK_WHITE], white->name, view->look.side_titles[RK_BLACK],
                    black->name);
    else
        RK_SAY_LINE(text, table->voice, "{1:^}, two players.", view->variant_title);
    size_t length = text->length;
    say_profile(text, view, table->voice);
    rk_text_add(text, text->length > length ? "\n" : "");
}

void describe_clocks(rk_text *text, const game_table *table)
{
    const rk_view_clock *clock = &table->view->clock;
    if (!clock->shown)
        return;
    int64_t now = rk_now_milliseconds();
    clock_face white = clock_face_of(clock, RK_WHITE, now);
    clock_face black = clock_face_of(clock, RK_BLACK, now);
    const char *const *sides = table->view->look.side_titles;
    RK_SAY_LINE(text, table->voice, "Clocks: {1} {2}, {3} {4}.", sides[RK_WHITE], white.text,
                sides[RK_BLACK], black.text);
    if ((white.running && white.low) || (black.running && black.low))
        RK_SAY_LINE(text, table->voice, "{1} is low on time.", sides[clock->side]);
}

void describe_diagram(rk_text *text, const game_table *table)
{
    rk_diagram(text, table->view, table->board.bottom);
    const rk_view *view = table->view;
    if (*view->players[RK_WHITE].score && view->card.kind != RK_CARD_LESSON)
        RK_SAY_LINE(text, table->voice, "Points: {1} {2}, {3} {4}.",
                    view->look.side_titles[RK_WHITE], view->players[RK_WHITE].score,
                    view->look.side_titles[RK_BLACK], view->players[RK_BLACK].score);
}

/* Adds "rook a1, h1", if the side has any of that kind. */
static void list_kind(rk_text *list, const rk_view *view, rk_side side, int32_t kind)
{
    bool named = false;
    for (rk_square square = 0; square < RK_MAX_SQUARES; square++) {
        const rk_view_square *content = &view->squares[square];
        if (content->kind != kind || content->side != side)
            continue;
        if (!named)
            add_item(list, "; ", board_piece_title(view, square));
        add_item(list, named ? ", " : " ", content->title);
        named = true;
    }
}

void describe_pieces(rk_text *text, const game_table *table, rk_side side)
{
    rk_text pieces = {0};
    for (int32_t kind = (int32_t)table->view->piece_count - 1; kind >= 0; kind--)
        list_kind(&pieces, table->view, side, kind);
    describe_list_of(text, table, RK_N("{2}: {1}."), &pieces, table->view->look.side_titles[side]);
}

void describe_marked(rk_text *text, const game_table *table, rk_mark mark, const char *sentence)
{
    rk_text squares = {0};
    for (rk_square square = 0; square < RK_MAX_SQUARES; square++)
        if (table->view->squares[square].marks & mark)
            add_item(&squares, ", ", table->view->squares[square].title);
    describe_list(text, table, sentence, &squares);
}

void describe_last_move(rk_text *text, const game_table *table)
{
    const rk_view *view = table->view;
    if (view->ply > 0)
        RK_SAY_LINE(text, table->voice, "Last move: {1}", view->moves[view->ply - 1].spoken);
}

void describe_side(rk_text *text, const game_table *table, rk_side side)
{
    const rk_view *view = table->view;
    const rk_view_player *player = &view->players[side];
    const char *title = view->look.side_titles[side];

    describe_pieces(text, table, side);

    rk_text taken = {0};
    for (uint32_t i = 0; i < player->captured_count; i++)
        add_item(&taken, ", ",
                 view->look.styles[0].faces[rk_other(side)][player->captured[i]].title);
    describe_list_of(text, table, RK_N("{2} has taken: {1}."), &taken, title);

    if (*player->score)
        RK_SAY_LINE(text, table->voice, "{1} has {2} points.", title, player->score);
    else if (player->lead > 0)
        RK_SAY_LINE(text, table->voice, "{1} leads on points by {2}.", title,
                    rk_number(player->lead).text);
}

void describe_square(rk_text *text, const game_table *table, rk_square square)
{
    const rk_view_square *content = &table->view->squares[square];
    rk_text_printf(text, "%s\n", content->spoken);
    if (*content->note)
        rk_text_printf(text, "%s\n", content->note);
    if (content->kind != RK_NO_PIECE && *table->view->pieces[content->kind].help)
        rk_text_printf(text, "%s\n", table->view->pieces[content->kind].help);
}

void describe_played_moves(rk_text *text, const game_table *table)
{
    const rk_view *view = table->view;
    if (view->move_count == 0)
        RK_SAY_LINE(text, table->voice, "No move has been played yet.");
    for (uint32_t i = 0; i < view->move_count; i++) {
        const rk_view_move *move = &view->moves[i];
        if (move->side == RK_WHITE || i == 0)
            rk_text_printf(text, "%" PRIu32 "%s", move->number,
                           move->side == RK_WHITE ? "." : "...");
        bool ends_line = move->side == RK_BLACK || i + 1 == view->move_count;
        rk_text_printf(text, " %s%s", move->written, move->signs);
        if (i < view->judgement_count && *view->judgements[i].sign)
            rk_text_printf(text, " (%s)", view->judgements[i].title);
        rk_text_add(text, ends_line ? "\n" : "");
    }
}

void describe_explorer(rk_text *text, const game_table *table)
{
    const rk_view_explorer *explorer = &table->view->explorer;
    if (!explorer->shown)
        return;
    rk_text_printf(text, "%s:\n", explorer->title);
    for (uint32_t i = 0; i < explorer->move_count; i++)
        rk_text_printf(text, "  %s\n", explorer->moves[i].spoken);
    if (*explorer->note)
        rk_text_printf(text, "  %s\n", explorer->note);
}

void describe_legal_moves(rk_text *text, const game_table *table, rk_square from)
{
    const rk_view *view = table->view;
    rk_text moves = {0};
    for (uint32_t i = 0; i < view->legal_count; i++) {
        if (from == RK_NO_SQUARE || (view->legal[i].from == from && !view->legal[i].pass))
            add_item(&moves, ", ", view->legal[i].written);
    }
    if (moves.length == 0 && from == RK_NO_SQUARE)
        RK_SAY_LINE(text, table->voice, "No move can be played.");
    else if (moves.length == 0)
        RK_SAY_LINE(text, table->voice, "No move can be played from {1}.",
                    view->squares[from].title);
    describe_list(text, table, RK_N("Legal moves: {1}."), &moves);
}
