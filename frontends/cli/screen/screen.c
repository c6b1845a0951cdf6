/* The loop: draw, sleep until something happens, act on it. */
#include "screen.h"

#include "draw.h"
#include "menus.h"

#include <rookery/support/clock.h>
#include <rookery/support/words.h>

enum { BEAT_MS = 120 };

static void draw_too_small(const screen *self, area window)
{
    canvas_wrap(&self->canvas, window, 0, INK_PLAIN,
                RK_TR(self->table.voice, "This window is too small for the board. "
                                         "Make it larger, or press F9 to quit."));
}

/* Returns the cell for the terminal's own cursor, or no cell. */
static area draw_table(screen *self, area window)
{
    const board_controller *board = &self->table.board;
    const layout *plan = &self->layout;
    canvas *on = &self->canvas;
    scene shown = {board,
                   self->table.voice,
                   &self->table.refusal,
                   self->typed,
                   (unsigned)(rk_now_milliseconds() / BEAT_MS),
                   &self->scroll,
                   self->table.in_lesson};
    draw_board(on, &plan->board, board);
    if (board->view->card.kind != RK_CARD_LESSON) {
        draw_player(on, plan->top_player, &shown, rk_other(board->bottom));
        draw_player(on, plan->bottom_player, &shown, board->bottom);
    }
    area caret = draw_panel(on, plan->panel, &shown);

    if (self->dialog.title)
        dialog_draw(&self->dialog, on, window);
    else if (board->option_count > 0)
        draw_chooser(on, window, &plan->board, &shown);
    else if (self->typed[0])
        return caret;
    return (area){0};
}

static void draw(screen *self)
{
    area window = canvas_clear(&self->canvas);
    area caret = {0};
    self->fits = layout_plan(&self->layout, &self->canvas, window, self->table.view);
    if (self->fits)
        caret = draw_table(self, window);
    else
        draw_too_small(self, window);
    canvas_show(caret);
}

static void run(screen *self)
{
    rk_host *host = self->table.host;
    while (!self->done) {
        draw(self);
        /* One event a frame, so that each click meets the screen that the one before it left. */
        event input;
        bool busy = self->table.view->thinking || self->table.view->card.busy;
        if (terminal_read(&input))
            screen_handle(self, &input);
        else if (!terminal_wait(host->event_descriptor(host), busy ? BEAT_MS : WAIT_FOREVER))
            return;
        host->dispatch(host);
    }
}

bool screen_run(rk_host *host, rk_problem *problem)
{
    screen self = {0};
    if (!table_open(&self.table, host, RK_SESSION_PACED, problem))
        return false;
    if (!terminal_open(problem)) {
        table_close(&self.table);
        return false;
    }
    canvas_start(&self.canvas, terminal_is_unicode());
    if (!self.canvas.unicode)
        table_fix_voice(&self.table, host->voice(host, "en"));
    if (host->launch_choice(host))
        menu_file(&self);
    else
        menu_welcome(&self);
    run(&self);
    dialog_close(&self.dialog);
    rk_text_free(&self.scroll.text);
    rk_text_free(&self.scroll.feedback);
    table_close(&self.table);
    terminal_leave_screen();
    host->finish_saving(host);
    terminal_close();
    return true;
}
