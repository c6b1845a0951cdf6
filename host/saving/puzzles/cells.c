#include "saving/puzzles/cells.h"

#include <string.h>

static char find_separator(const char *line)
{
    size_t commas = 0, semicolons = 0, tabs = 0;
    for (bool quoted = false; *line; line++) {
        quoted ^= *line == '"';
        commas += !quoted && *line == ',';
        semicolons += !quoted && *line == ';';
        tabs += !quoted && *line == '\t';
    }
    if (tabs > commas && tabs > semicolons)
        return '\t';
    return semicolons > commas ? ';' : ',';
}

/* `*rest` becomes NULL after the last cell. */
static char *cut_cell(char **rest, char separator)
{
    char *cell = *rest, *end = cell, *at = cell;
    for (bool quoted = false; *at && (quoted || *at != separator); at++) {
        if (*at != '"')
            *end++ = *at;
        else if (quoted && at[1] == '"')
            *end++ = *at++;
        else
            quoted = !quoted;
    }
    *rest = *at ? at + 1 : NULL;
    while (end > cell && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    *end = '\0';
    return cell + strspn(cell, " \t");
}

static cells split_once(char *line, char **first)
{
    cells found = {0};
    char separator = find_separator(line);
    for (uint32_t i = 0; line && i < MAX_CELLS; i++) {
        char *cell = cut_cell(&line, separator);
        found.texts[i] = cell;
        if (i == 0)
            *first = cell;
        if (*cell)
            found.count = i + 1;
    }
    return found;
}

cells cells_split(char *line)
{
    cells found = split_once(line, &line);
    /* A spreadsheet that expected another separator has put the whole row in its first cell. */
    return found.count == 1 ? split_once(line, &line) : found;
}

const char *cells_at(const cells *self, uint32_t index)
{
    return index < self->count ? self->texts[index] : "";
}
