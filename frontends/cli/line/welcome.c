#include "welcome.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdio.h>
#include <string.h>

typedef struct answers {
    int count;
    rk_text list;
    const char *typed;
    char chosen[RK_CODE_SIZE];
} answers;

static void add_answer(void *context, const rk_choice *answer)
{
    answers *self = context;
    rk_text_printf(&self->list, "  %d. %s\n", ++self->count, answer->title);
    if (strcmp(self->typed, rk_number(self->count).text) == 0)
        rk_copy(self->chosen, sizeof self->chosen, answer->name);
}

void welcome_ask(line_game *game)
{
    const game_table *table = &game->table;
    answers offered = {.typed = ""};
    const char *question = table->host->welcome(table->session, table->voice, add_answer, &offered);
    if (question)
        printf("%s\n%s%s\n", question, rk_text_get(&offered.list),
               RK_TR(table->voice, "Type its number, or just play."));
    rk_text_free(&offered.list);
}

bool welcome_answer(line_game *game, const input_line *line)
{
    game_table *table = &game->table;
    answers offered = {.typed = line->text};
    table->host->welcome(table->session, table->voice, add_answer, &offered);
    rk_text_free(&offered.list);
    if (!offered.chosen[0])
        return false;
    if (!table_answer_welcome(table, offered.chosen))
        narrate_problem(&game->narrator, &table->refusal);
    narrate_new_game(&game->narrator);
    return true;
}
