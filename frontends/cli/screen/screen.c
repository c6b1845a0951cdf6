/* The loop: draw, sleep until something happens, act on it. */
#include "screen.h"

#include "actions.h"
#include "draw.h"
#include "menus.h"

#include <common/clock.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

static void draw_too_small(const screen *self, area window)
{
    canvas_wrap(&self->canvas, window, 0, INK_PLAIN,
                RK_TR(self->table.voice, "This window is too small for the board. "
                                         "Make it larger, or press F9 to quit."));
}

/* Returns the cell for the terminal's own cursor, or no cell. */
static area draw_table(screen *self, area window, int64_t now)
{
    const board_controller *board = &self->table.board;
    const layout *plan = &self->layout;
    canvas *on = &self->canvas;
    scene shown = {board,
                   self->table.voice,
                   &self->table.refusal,
                   rk_text_get(&self->typed),
                   now,
                   &self->scroll,
                   table_style(&self->table),
                   &self->tree,
                   &self->explored,
                   self->line,
                   self->sketch,
                   self->brush,
                   self->drawing};
    memcpy(on->side_colours, board->view->look.side_colours, sizeof on->side_colours);
    draw_board(on, &plan->board, &shown);
    if (board->view->engine.on)
        draw_evaluation(on, plan->bar, board);
    if (board->view->card.kind != RK_CARD_LESSON) {
        draw_player(on, plan->top_player, &shown, rk_other(board->bottom));
        draw_player(on, plan->bottom_player, &shown, board->bottom);
    }
    area caret = draw_panel(on, plan->panel, &shown);
    if (self->typed.length == 0 || board->option_count > 0)
        caret = (area){0};

    if (top_dialog(self)->title)
        caret = dialog_draw(top_dialog(self), on, window);
    else if (board->option_count > 0)
        draw_chooser(on, window, &plan->board, &shown);
    return caret;
}

static void draw(screen *self, int64_t now)
{
    rk_host *host = self->table.host;
    self->canvas.theme = host->board_theme(host->setting(host, "ui.board"));
    area window = canvas_clear(&self->canvas);
    area caret = {0};
    self->fits = layout_plan(&self->layout, &self->canvas, window, self->table.view);
    if (self->fits)
        caret = draw_table(self, window, now);
    else
        draw_too_small(self, window);
    canvas_show(caret);
}

/* Until something on the screen moves by itself. */
static int time_to_wait(const rk_view *view, int64_t now)
{
    int tick = clock_next_change(&view->clock, now);
    if (view->thinking || view->card.busy || view->engine.busy)
        return tick < 0 ? BEAT_MS : smaller(tick, BEAT_MS);
    return tick < 0 ? WAIT_FOREVER : tick;
}

static void run(screen *self)
{
    rk_host *host = self->table.host;
    while (!self->done) {
        int64_t now = rk_now_milliseconds();
        screen_follow_prompt(self);
        draw(self, now);
        /* One event a frame, so that each click meets the screen that the one before it left. */
        event input;
        if (terminal_read(&input))
            screen_handle(self, &input);
        else if (!terminal_wait(host->event_descriptor(host), time_to_wait(self->table.view, now)))
            return;
        host->dispatch(host);
    }
}

static void on_game_changed(void *context)
{
    screen *self = context;
    if (!self->dialog.menu)
        return;
    dialog old = self->dialog;
    self->dialog = (dialog){0};
    old.menu(self);
    dialog_keep_place(&self->dialog, &old);
    dialog_close(&old);
}

bool screen_run(rk_host *host, rk_problem *problem)
{
    screen self = {.sketch.from = RK_NO_SQUARE};
    if (!table_open(&self.table, host, RK_SESSION_PACED, problem))
        return false;
    if (!terminal_open(problem)) {
        table_close(&self.table);
        return false;
    }
    canvas_start(&self.canvas, terminal_is_unicode());
    self.table.coloured = self.canvas.depth == MANY_COLOURS;
    if (!self.canvas.unicode)
        table_fix_voice(&self.table, host->voice(host, "en"));
    table_listen(&self.table, on_game_changed, &self);
    const rk_action *first = host->first_action(self.table.session);
    if (first)
        action_take(
            &self, &(rk_action){first->name, "", "", "", "", .kind = first->kind, .enabled = true});
    run(&self);
    dialog_close(&self.dialog);
    dialog_close(&self.question);
    menu_forget_lists(&self);
    action_forget(&self);
    free(self.tree.places);
    rk_text_free(&self.typed);
    rk_text_free(&self.scroll.text);
    rk_text_free(&self.scroll.feedback);
    table_close(&self.table);
    terminal_leave_screen();
    host->finish_saving(host);
    terminal_close();
    return true;
}
