#include "question.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES_LISTED = 20, MOST_DIGITS = 9 };

typedef struct levels {
    uint32_t count, wanted;
    rk_text list;
    char chosen[RK_CODE_SIZE];
} levels;

static void add_level(void *context, const rk_choice *answer)
{
    levels *self = context;
    rk_text_printf(&self->list, "  %u. %s\n", ++self->count, answer->title);
    if (self->count == self->wanted)
        rk_copy(self->chosen, sizeof self->chosen, answer->name);
}

static void print_game(void *context, const rk_pgn_entry *entry)
{
    (void)context;
    if (entry->number > GAMES_LISTED)
        puts("  ...");
    else
        printf("  %u. %s\n", entry->number, entry->problem ? entry->problem->detail : entry->title);
}

void question_ask(line_game *game)
{
    const game_table *table = &game->table;
    rk_host *host = table->host;
    const rk_pgn_source *file = host->launch_choice(host);
    levels offered = {0};
    const char *question = file ? RK_TR(table->voice, "The file holds several games.")
                                : host->welcome(table->session, table->voice, add_level, &offered);
    if (question) {
        printf("%s\n%s", question, rk_text_get(&offered.list));
        if (file)
            host->pgn_games(host, file, 1, GAMES_LISTED + 1, print_game, NULL,
                            &(rk_problem){.voice = table->voice});
        puts(RK_TR(table->voice, "Type its number, or just play."));
    }
    rk_text_free(&offered.list);
}

bool question_answer(line_game *game, const input_line *line)
{
    game_table *table = &game->table;
    if (table->view->card.kind != RK_CARD_NONE || line->length == 0)
        return false;
    if (line->length > MOST_DIGITS || strspn(line->text, "0123456789") < line->length)
        return false;
    levels offered = {.wanted = (uint32_t)strtoul(line->text, NULL, 10)};
    rk_game_request recorded = {.pgn = table->host->launch_choice(table->host),
                                .pgn_game = offered.wanted};
    table->host->welcome(table->session, table->voice, add_level, &offered);
    rk_text_free(&offered.list);
    if (!recorded.pgn && !offered.chosen[0])
        return false;

    if (recorded.pgn ? table_new_game(table, &recorded)
                     : table_answer_welcome(table, offered.chosen))
        narrate_new_game(&game->narrator);
    else
        narrate_problem(&game->narrator, &table->refusal);
    return true;
}
