/* Shows any links of the host, one at a time. */
#include "menus.h"

#include <rookery/support/words.h>

static void show_link(screen *self, uint32_t index)
{
    dialog *menu = &self->dialog;
    menu->link = index % menu->links->link_count;
    dialog_set_footnote(menu, "", false);
}

static void show_previous(screen *self)
{
    show_link(self, self->dialog.link + self->dialog.links->link_count - 1);
}

static void show_next(screen *self)
{
    show_link(self, self->dialog.link + 1);
}

static void copy(screen *self)
{
    dialog *menu = &self->dialog;
    terminal_copy(menu->links->links[menu->link].url);
    dialog_set_footnote(
        menu, RK_TR(self->table.voice, "Sent to the clipboard, if your terminal allows that."),
        false);
}

void menu_links(screen *self)
{
    const rk_voice *voice = self->table.voice;
    const rk_links *links = table_links(&self->table, rk_text_get(&self->chosen.name),
                                        rk_text_get(&self->chosen.subject));
    if (!links)
        return;
    dialog *menu = &self->dialog;
    dialog_open(menu, links->title, 0);
    menu->host = self->table.host;
    menu->links = links;
    RK_SAY(&menu->note, voice, "A larger window would show a QR code.");
    if (links->link_count > 1) {
        dialog_add_button(menu, RK_TR(voice, "Previous"), show_previous, NULL);
        dialog_add_button(menu, RK_TR(voice, "Next"), show_next, NULL);
    }
    dialog_add_button(menu, RK_TR(voice, "Copy"), copy, NULL);
    dialog_add_button(menu, RK_TR(voice, "Close"), menu_close, NULL);
    menu->button = 1; /* the next link, or the way out */
}
