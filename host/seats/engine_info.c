#include "seats/engine_info.h"

#include "base/game.h"

#include <stdlib.h>
#include <string.h>

const char *next_word(char **line)
{
    *line += strspn(*line, " \t");
    char *word = *line;
    *line += strcspn(word, " \t");
    if (**line)
        *(*line)++ = '\0';
    return word;
}

static int64_t within(int64_t number, int64_t most)
{
    return number > most ? most : number < -most ? -most : number;
}

/* No number is so great that a match's worth of them overflows. */
static int64_t next_number(char **line, int64_t most)
{
    return within(strtoll(next_word(line), NULL, 10), most);
}

static void read_field(engine_info *info, const char *name, char **line)
{
    if (strcmp(name, "multipv") == 0) {
        info->rank = (uint32_t)llabs(next_number(line, RK_MAX_MOVES));
    } else if (strcmp(name, "nodes") == 0) {
        info->nodes = next_number(line, (int64_t)1 << 38);
    } else if (strcmp(name, "depth") == 0) {
        info->depth = (uint32_t)llabs(next_number(line, RK_MAX_DEPTH));
    } else if (strcmp(name, "cp") == 0 || strcmp(name, "mate") == 0) {
        info->scored = true;
        info->is_mate = *name == 'm';
        info->score = (int32_t)next_number(line, MOST_ENGINE_SCORE);
    } else if (strcmp(name, "lowerbound") == 0 || strcmp(name, "upperbound") == 0) {
        info->is_bound = true;
    } else if (strcmp(name, "pv") == 0) {
        info->pv = *line;
        info->pv_end = *line + strlen(*line);
    }
}

engine_info engine_info_read(char *line)
{
    engine_info info = {0};
    for (const char *word; *(word = next_word(&line)) && strcmp(word, "string") != 0;)
        read_field(&info, word, &line);
    return info;
}

static int32_t search_score(const engine_info *info)
{
    if (!info->is_mate)
        return (int32_t)within(info->score, RK_SCORE_LIMIT);
    int32_t moves = (int32_t)within(info->score, (RK_SCORE_WIN - RK_SCORE_LIMIT) / 2 - 1);
    return moves > 0 ? RK_SCORE_WIN - (2 * moves - 1) : -RK_SCORE_WIN - 2 * moves;
}

static rk_line read_pv(const engine_info *info, const rk_rules *rules, rk_position position)
{
    rk_line line = {.score = search_score(info)};
    for (const char *word = info->pv; word < info->pv_end && line.length < RK_LINE_LENGTH;
         word += strlen(word) + 1) {
        word += strspn(word, " \t");
        if (!rules->read_move(rules, &position, word, &line.moves[line.length], NULL))
            break;
        position_advance(rules, &position, line.moves[line.length++]);
    }
    return line;
}

void engine_info_gather(const engine_info *info, const rk_rules *rules, const rk_position *position,
                        findings *coming, findings *found)
{
    uint32_t index = info->rank > 0 ? info->rank - 1 : 0;
    if (!info->scored || !info->pv || index > coming->count || index >= MOST_ENGINE_LINES)
        return;
    coming->count = index;
    coming->lines[index] = read_pv(info, rules, *position);
    if (coming->lines[index].length == 0 || (info->is_bound && found->count > 0))
        return;
    coming->count++;
    coming->depth = index == 0 ? info->depth : coming->depth;
    if (coming->count >= found->count)
        *found = *coming;
}
