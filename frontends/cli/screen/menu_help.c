#include "menus.h"

#include <common/typed.h>
#include <rookery/support/words.h>

enum { WIDTH = 74 };

static const struct {
    const char *topic, *text;
} entries[] = {
    {RK_N("Mouse"), RK_N("Drag a piece, or click it and then where it goes.")},
    {RK_N("Keyboard"), RK_N("Tab shows the green cursor and the arrows move it. Enter or Space "
                            "picks and drops, and Esc lets go.")},
    {RK_N("Typing"), RK_N("Type a move, such as {2} or {3}, and press Enter.")},
    {RK_N("Buttons"), RK_N("Click one, press its key, or type its name and press Enter. / lists "
                           "all that can be done, such as resigning.")},
    {RK_N("Earlier moves"), RK_N("PgUp, PgDn, Home, End, the wheel, or a click on a move.")},
    {RK_N("Menus"), RK_N("The arrows choose, Tab goes to the next button, Enter presses it, and "
                         "Esc closes the menu.")},
    {RK_N("Saving"), RK_N("Every move is saved. Quit at any time, and play on later.")},
    {RK_N("Tutor"), RK_N("? gives a hint, ! shows the threats, % reviews the game, and + lists "
                         "the lessons. The settings have a coach.")},
    {RK_N("Its card"), RK_N("Enter or > presses the lit button, and a digit another. The wheel, "
                            "[ and ] scroll a long text.")},
    {RK_N("Analysis"),
     RK_N("^A begins it, and < ends it. Move anywhere to make a variation. ← and → step, and ↑ and "
          "↓ go from fork to fork. The right button on a move opens its menu.")},
    {RK_N("Engine"),
     RK_N(
         "A digit chooses a line and shows its idea. Enter, or a click on a move, steps into it.")},
    {RK_N("Arrows"), RK_N("Drag with the right button, or press @ to draw with the cursor. # "
                          "changes the colour. Drawing a shape again rubs it out.")},
    {"", ""},
    {"> <", RK_N("The piece that you picked")},
    {"●  ( )", RK_N("Where it can go, and what it can capture (green)")},
    {"◆", RK_N("From here it captures a piece that stands elsewhere (red)")},
    {"' '", RK_N("The last move (yellow)")},
    {"! !", RK_N("In check, or about to be taken (red)")},
    {"! 0:09", RK_N("A clock that is low on time (red)")},
    {"* *", RK_N("Frozen")},
    {"( )  ★", RK_N("A place that the tutor speaks of, and one to reach")},
    {"↗", RK_N("An arrow. The card names its ends: ✓ good, ✗ bad")},
    {"?!  ?  ??", RK_N("An inaccuracy, a mistake, a blunder")},
    {RK_N("Graph"), RK_N("The higher a bar, the better {1}'s chances. Click one to go there.")},
};

void menu_help(screen *self)
{
    const rk_voice *voice = self->table.voice;
    dialog *menu = &self->dialog;
    sample_move sample = sample_move_of(self->table.view);
    dialog_open(menu, RK_TR(voice, "Help"), WIDTH);
    for (size_t i = 0; i < RK_COUNT(entries); i++) {
        if (*entries[i].topic) {
            rk_text_printf(&menu->text, "%s\t", RK_TR(voice, entries[i].topic));
            RK_SAY(&menu->text, voice, entries[i].text,
                   self->table.view->look.side_titles[RK_WHITE], sample.written, sample.uci);
        }
        rk_text_add(&menu->text, "\n");
    }
    dialog_add_button(menu, RK_TR(voice, "Close"), menu_close, NULL);
}
