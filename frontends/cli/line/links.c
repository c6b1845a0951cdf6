/* Any links of the host, as their addresses alone: a QR code is noise to a screen reader. */
#include "word.h"

bool links_run(word_call *call)
{
    rk_host *host = call->table->host;
    const rk_links *links = table_links(call->table, call->name, call->subject);
    if (!links)
        return relay_refusal(call);
    if (host->json) {
        narrate_links(&call->game->narrator, links);
    } else {
        for (const rk_link *each = links->links; each < links->links + links->link_count; each++)
            rk_text_printf(&call->reply, "%s: %s\n", each->title, each->url);
        rk_text_printf(&call->reply, "%s\n", links->note);
    }
    rk_people(host)->free_links(links);
    return true;
}
