#include "saving/puzzles/history.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

typedef struct counting {
    rk_text prefix;
    puzzle_record *record;
} counting;

static void count_theme(puzzle_record *record, const char *name, bool solved)
{
    uint32_t i = 0;
    while (i < record->theme_count && strcmp(record->themes[i].name, name) != 0)
        i++;
    if (i == MAX_RECORDED_THEMES)
        return;
    if (i == record->theme_count)
        rk_copy(record->themes[record->theme_count++].name, PUZZLE_THEME_SIZE, name);
    record->themes[i].tried++;
    record->themes[i].solved += solved;
}

static void count_value(void *context, const char *profile, const char *name, const char *value)
{
    (void)profile;
    counting *self = context;
    if (strncmp(name, self->prefix.bytes, self->prefix.length) != 0)
        return;
    bool solved = strstr(value, "first=1") != NULL;
    self->record->tried++;
    self->record->solved += solved;
    const char *listed = strstr(value, "themes=");
    char themes[PUZZLE_THEMES_SIZE];
    rk_copy(themes, sizeof themes, listed ? listed + strlen("themes=") : "");
    for (char *rest = themes, *theme; (theme = strsep(&rest, ",")) != NULL && *theme;)
        count_theme(self->record, theme, solved);
}

/* The rule of succession, so that one failure does not make a theme the weakest. */
static double share_solved(const theme_record *theme)
{
    return (theme->solved + 1.0) / (theme->tried + 2.0);
}

static int weaker_first(const void *one, const void *other)
{
    double gap = share_solved(one) - share_solved(other);
    if (gap < 0 || gap > 0)
        return gap < 0 ? -1 : 1;
    return strcmp(((const theme_record *)one)->name, ((const theme_record *)other)->name);
}

bool puzzle_record_read(app *owner, const char *profile, const char *variant, puzzle_record *read,
                        rk_problem *problem)
{
    *read = (puzzle_record){0};
    counting self = {.record = read};
    rk_text_printf(&self.prefix, PUZZLE_HISTORY_PREFIX "%s/", variant);
    bool known = (!self.prefix.failed || rk_out_of_memory(problem)) &&
                 app_connect(owner, problem) &&
                 owner->store->list_values(owner->connection, profile, PUZZLE_HISTORY_PREFIX,
                                           count_value, &self, problem);
    rk_text_free(&self.prefix);
    qsort(read->themes, read->theme_count, sizeof *read->themes, weaker_first);
    return known;
}
