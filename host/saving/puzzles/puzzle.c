#include "saving/puzzles/puzzle.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* A word that is too long is cut short. */
static bool next_word(const char **text, char *word, size_t size)
{
    *text += strspn(*text, " ");
    size_t length = strcspn(*text, " ");
    size_t kept = length < size ? length : size - 1;
    memcpy(word, *text, kept);
    word[kept] = '\0';
    *text += length;
    return length > 0;
}

static bool read_and_play(const rk_rules *rules, rk_position *position, const char *text,
                          rk_move *move, rk_problem *problem)
{
    if (!rules->read_move(rules, position, text, move, problem))
        return RK_FAIL(problem, "bad_puzzle", "The move {1} cannot be played. {2}", text,
                       problem ? problem->detail : "");
    position_advance(rules, position, *move);
    return true;
}

bool puzzle_read_line(const puzzle *self, const rk_rules *rules, puzzle_line *line,
                      rk_problem *problem)
{
    if (!rules->read_fen(rules, self->fen, &line->start, problem))
        return false;
    const char *rest = self->moves;
    char text[RK_MOVE_TEXT_SIZE];
    line->position = line->start;
    line->lead = RK_NO_MOVE;
    if (next_word(&rest, text, sizeof text) && strcmp(text, PUZZLE_NO_LEAD) != 0 &&
        !read_and_play(rules, &line->position, text, &line->lead, problem))
        return false;
    rk_position reached = line->position;
    for (line->count = 0; next_word(&rest, text, sizeof text); line->count++) {
        if (line->count == PUZZLE_MAX_PLIES)
            return RK_FAIL(problem, "bad_puzzle", "The solution is too long.");
        if (!read_and_play(rules, &reached, text, &line->moves[line->count], problem))
            return false;
    }
    return line->count % 2 == 1 ||
           RK_FAIL(problem, "bad_puzzle",
                   "The moves must begin with the opponent's and end with the solver's.");
}

bool puzzle_write_line(puzzle *self, const rk_rules *rules, const puzzle_line *line)
{
    rk_text moves = {0};
    rk_position position = line->start;
    if (line->lead == RK_NO_MOVE) {
        rk_text_add(&moves, PUZZLE_NO_LEAD);
    } else {
        position_write_line(&moves, rules, &position, &line->lead, 1);
        position_advance(rules, &position, line->lead);
    }
    rk_text_add(&moves, " ");
    position_write_line(&moves, rules, &position, line->moves, line->count);
    rules->write_fen(rules, &line->start, self->fen);
    bool fits = !moves.failed && rk_copy(self->moves, sizeof self->moves, moves.bytes);
    rk_text_free(&moves);
    return fits;
}

void puzzle_add_theme(puzzle *self, const char *name)
{
    size_t length = 0, used = strlen(self->themes);
    while ((unsigned char)name[length] < 0x80 && isalnum((unsigned char)name[length]))
        length++;
    if (length == 0 || name[length] || length >= PUZZLE_THEME_SIZE ||
        used + 1 + length >= sizeof self->themes || themes_include(self->themes, name))
        return;
    if (used > 0)
        self->themes[used++] = ' ';
    memcpy(self->themes + used, name, length + 1);
}

bool themes_next(const char **themes, char name[PUZZLE_THEME_SIZE])
{
    return next_word(themes, name, PUZZLE_THEME_SIZE);
}

bool themes_include(const char *themes, const char *name)
{
    for (char each[PUZZLE_THEME_SIZE]; themes_next(&themes, each);)
        if (strcmp(each, name) == 0)
            return true;
    return false;
}
