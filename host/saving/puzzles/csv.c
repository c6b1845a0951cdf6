#include "saving/puzzles/csv.h"

#include "base/paths.h"
#include "base/report.h"
#include "base/text_stream.h"
#include "saving/puzzles/cells.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { COLUMN_ID, COLUMN_FEN, COLUMN_MOVES, COLUMN_RATING, COLUMN_THEMES, COLUMN_COUNT };

typedef struct layout {
    uint32_t cell[COLUMN_COUNT]; /* MAX_CELLS for a column that is not there */
} layout;

void puzzle_csv_write(rk_text *text, const puzzle *written)
{
    rk_text_printf(text, "%s,%s,%s,%d,,,,%s,,\n", written->id, written->fen, written->moves,
                   written->rating, written->themes);
}

/* A header may come anywhere, as it does in files that were joined. */
static bool read_header(const cells *row, layout *columns)
{
    static const char *const names[COLUMN_COUNT] = {"PuzzleId", "FEN", "Moves", "Rating", "Themes"};
    layout found;
    for (size_t column = 0; column < COLUMN_COUNT; column++) {
        found.cell[column] = MAX_CELLS;
        for (uint32_t i = 0; i < row->count; i++)
            if (strcasecmp(row->texts[i], names[column]) == 0)
                found.cell[column] = i;
    }
    if (found.cell[COLUMN_FEN] == MAX_CELLS || found.cell[COLUMN_MOVES] == MAX_CELLS)
        return false;
    if (found.cell[COLUMN_ID] == MAX_CELLS)
        found.cell[COLUMN_ID] = 0;
    *columns = found;
    return true;
}

/* '00008 and ="00008" are how a spreadsheet is told that digits are text. The signs are for an id
 * that it has made into a number or a date. */
static bool read_id(const char *text, puzzle *read, rk_problem *problem)
{
    static const char allowed[] =
        "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-+.,/";
    text += *text == '\'' || *text == '=';
    if (!*text)
        return RK_FAIL(problem, "bad_puzzle", "The puzzle has no id.");
    return (!text[strspn(text, allowed)] && rk_copy(read->id, sizeof read->id, text)) ||
           RK_FAIL(problem, "bad_puzzle", "An id is up to {1} letters and digits.",
                   rk_number(PUZZLE_ID_SIZE - 1).text);
}

/* Also as 1,810 or 1810,00 or 1.81E+03. No rating is under ten, so none of those is ambiguous. */
static bool read_rating(const char *text, puzzle *read, rk_problem *problem)
{
    char plain[PUZZLE_ID_SIZE], *end;
    size_t length = 0;
    const char *rest = text;
    for (uint32_t each; length + 1 < sizeof plain && (each = rk_utf8_next(&rest)) != 0;) {
        bool is_gap = each == ' ' || each == '\'' || each == 0xa0 || each == 0x202f;
        bool before_thousands = length == 1 && (each == ',' || each == '.') &&
                                strspn(rest, "0123456789") == 3 && !strpbrk(rest, "eE");
        if (!is_gap && !before_thousands)
            plain[length++] = (char)(each == ',' ? '.' : each < 0x80 ? each : '?');
    }
    plain[length] = '\0';
    double rating = strtod(plain, &end);
    if (length == 0 || *end || *rest || !(rating >= 0 && rating <= PUZZLE_MAX_RATING))
        return RK_FAIL(problem, "bad_puzzle", "The rating must be a number from 0 to {1}.",
                       rk_number(PUZZLE_MAX_RATING).text);
    read->rating = (int32_t)lround(rating);
    return true;
}

static bool read_row(const cells *row, const layout *columns, const rk_rules *rules, puzzle *read,
                     rk_problem *problem)
{
    const char *fen = cells_at(row, columns->cell[COLUMN_FEN]);
    const char *moves = cells_at(row, columns->cell[COLUMN_MOVES]);
    if (!*fen || !*moves)
        return RK_FAIL(problem, "bad_puzzle", "A row needs an id, a FEN, moves and a rating.");
    if (!rk_copy(read->fen, sizeof read->fen, fen) ||
        !rk_copy(read->moves, sizeof read->moves, moves))
        return RK_FAIL(problem, "bad_puzzle", "The FEN or the solution is too long.");
    const char *themes = cells_at(row, columns->cell[COLUMN_THEMES]);
    read->themes[0] = read->played[0] = '\0';
    for (char name[PUZZLE_THEME_SIZE]; themes_next(&themes, name);)
        puzzle_add_theme(read, name);
    puzzle_line line;
    if (rules && !puzzle_read_line(read, rules, &line, problem))
        return false;
    if (rules && !puzzle_write_line(read, rules, &line))
        return RK_FAIL(problem, "bad_puzzle", "The solution is too long.");
    return read_id(cells_at(row, columns->cell[COLUMN_ID]), read, problem) &&
           read_rating(cells_at(row, columns->cell[COLUMN_RATING]), read, problem);
}

static bool take_line(const text_stream *stream, char *line, layout *columns,
                      const puzzle_csv_reader *reader, rk_problem *problem)
{
    cells row = cells_split(line);
    if (row.count == 0 || (row.count == 1 && strcasecmp(row.texts[0], "sep=") == 0) ||
        read_header(&row, columns))
        return true;
    puzzle read;
    rk_problem why = {.voice = rk_voice_of(problem)};
    if (read_row(&row, columns, reader->rules, &read, &why))
        return reader->take(reader->context, &read, problem);
    problem_locate_line(&why, text_stream_name(stream), text_stream_line_number(stream));
    if (reader->refuse)
        reader->refuse(reader->context, &why);
    return true;
}

bool puzzle_csv_read(const char *path, const puzzle_csv_reader *reader, rk_problem *problem)
{
    enum { LINES_OF_SHARE = 1000 };
    text_stream *stream = text_stream_open_file(path, "bad_puzzle", problem);
    if (!stream)
        return false;
    text_stream_allow_long_lines(stream, true);
    text_stream_forgive_damage(stream);
    layout columns = {{0, 1, 2, 3, 7}};
    rk_text copy = {0};
    bool going = true;
    size_t length;
    for (const char *line; going && (line = text_stream_line(stream, &length, problem)) != NULL;) {
        if (reader->share && text_stream_line_number(stream) % LINES_OF_SHARE == 0)
            *reader->share = text_stream_share(stream);
        rk_text_cut(&copy, 0);
        rk_text_add_bytes(&copy, line, length);
        if (copy.failed)
            going = rk_out_of_memory(problem);
        else if (length > 0)
            going = take_line(stream, copy.bytes, &columns, reader, problem);
    }
    going = going && !text_stream_failed(stream);
    rk_text_free(&copy);
    text_stream_close(stream);
    return going;
}

void puzzle_csv_complain(void *context, const rk_problem *why)
{
    (void)context;
    report_message(why->detail);
}

static char *path_below(char *(*folder)(const char *), const char *variant)
{
    rk_text name = {0};
    rk_text_printf(&name, "puzzles/%s.csv", variant);
    char *path = name.failed ? NULL : folder(name.bytes);
    rk_text_free(&name);
    return path;
}

char *puzzle_csv_bundled_path(const char *variant)
{
    return path_below(path_of_bundled_data, variant);
}

char *puzzle_csv_mined_path(const char *variant)
{
    return path_below(path_of_user_data, variant);
}
