#include <rookery/support/titles.h>
#include <rookery/support/words.h>

#include <stdio.h>
#include <string.h>

const rk_look_extension *rk_look_of(const rk_rules *rules)
{
    static const rk_look_extension like_chess;
    const rk_look_extension *look = rk_extension(&rules->component, RK_LOOK_EXTENSION);
    return look ? look : &like_chess;
}

const rk_local_notation_extension *rk_local_notation(const rk_rules *rules, const rk_voice *voice)
{
    const rk_local_notation_extension *local =
        voice ? rk_extension(&rules->component, RK_LOCAL_NOTATION_EXTENSION) : NULL;
    return local && strcmp(local->language, voice->language) == 0 ? local : NULL;
}

const char *rk_side_title(const rk_rules *rules, rk_side side, const rk_voice *voice)
{
    const char *own = rules ? rk_look_of(rules)->side_titles[side] : NULL;
    if (own)
        return rk_translate(voice, rules->component.domain, own);
    return side == RK_WHITE ? RK_TR(voice, "White") : RK_TR(voice, "Black");
}

const char *rk_piece_title(const rk_rules *rules, rk_side side, int32_t kind, const rk_voice *voice)
{
    if (kind < 0 || kind >= (int32_t)rules->piece_count)
        return RK_TR(voice, "piece");
    const char *const *blacks = side == RK_BLACK ? rk_look_of(rules)->black_titles : NULL;
    const char *title = blacks && blacks[kind] ? blacks[kind] : rules->pieces[kind].title;
    title = rk_translate(voice, rules->component.domain, title);
    const char *bar = strchr(title, '|');
    return bar ? bar + 1 : title;
}

static rk_short_text local_name(const rk_local_notation_extension *local, rk_grid grid,
                                rk_square square)
{
    const char *file = local->file_labels[rk_grid_file(grid, square)];
    const char *rank = local->rank_labels[rk_grid_rank(grid, square)];
    rk_short_text name;
    snprintf(name.text, sizeof name.text, "%s%s", local->rank_first ? rank : file,
             local->rank_first ? file : rank);
    return name;
}

rk_short_text rk_square_title(const rk_rules *rules, rk_square square, const rk_voice *voice)
{
    const rk_local_notation_extension *local = rk_local_notation(rules, voice);
    return local ? local_name(local, RK_GRID(rules), square) : rk_grid_name(RK_GRID(rules), square);
}

rk_square rk_square_named(const rk_rules *rules, const char *text)
{
    rk_grid grid = RK_GRID(rules);
    const char *end = text;
    rk_square square = rk_grid_read(grid, &end);
    if (square != RK_NO_SQUARE && !*end)
        return square;
    const rk_local_notation_extension *local =
        rk_extension(&rules->component, RK_LOCAL_NOTATION_EXTENSION);
    for (rk_squares rest = local ? rk_grid_all(grid) : 0; rest;)
        if (strcmp(local_name(local, grid, square = rk_take_first(&rest)).text, text) == 0)
            return square;
    return RK_NO_SQUARE;
}

void rk_move_title(const rk_rules *rules, const rk_position *position, rk_move move,
                   const rk_voice *voice, char text[RK_MOVE_TEXT_SIZE])
{
    const rk_local_notation_extension *local = rk_local_notation(rules, voice);
    if (local)
        local->write_move(rules, position, move, text);
    else
        rules->write_move(rules, position, move, RK_NOTATION_SAN, text);
}
