#include "switches.h"

#include "rules.h"
#include "setup.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

typedef struct switch_list {
    const rk_rules *rules;
    const rk_voice *voice;
    chess_position position;
    rk_switch *switches;
    size_t count;
} switch_list;

static void add(switch_list *list, rk_text *title, bool on, const chess_position *thrown)
{
    rk_switch *added = &list->switches[list->count++];
    rk_copy(added->title, sizeof added->title, rk_text_get(title));
    added->on = on;
    position_write_fen(list->rules, thrown, added->fen);
    rk_text_free(title);
}

static void add_castling(switch_list *list, rk_side side, bool kingside)
{
    static const char *const titles[2][2] = {
        [RK_WHITE] = {RK_N("White may castle queenside"), RK_N("White may castle kingside")},
        [RK_BLACK] = {RK_N("Black may castle queenside"), RK_N("Black may castle kingside")},
    };
    const chess_position *position = &list->position;
    rk_bitboard rooks = position_possible_castling(position, side, is_chess960(list->rules)) &
                        position_wing(position, side, kingside);
    rk_bitboard granted = position->castling_rooks & rooks;
    for (rk_bitboard left = rooks; left;) {
        rk_square rook = rk_bb_take_first(&left);
        chess_position thrown = *position;
        position_toggle_castling(&thrown, granted | rk_bb_bit(rook));

        rk_text title = {0};
        rk_text_add(&title, RK_TR(list->voice, titles[side][kingside]));
        if (rk_several(rooks))
            rk_text_printf(&title, " (%s)", rk_square_name(rook).text);
        add(list, &title, rk_bb_has(granted, rook), &thrown);
    }
}

static void add_en_passant(switch_list *list, rk_square crossed)
{
    const chess_position *position = &list->position;
    if (!position_allows_en_passant(position, crossed))
        return;
    bool on = position->en_passant == crossed;
    chess_position thrown = *position;
    thrown.en_passant = on ? RK_NO_SQUARE : crossed;

    rk_text title = {0};
    RK_SAY(&title, list->voice, "The pawn on {1} may be taken en passant",
           rk_square_name(crossed - forward(position->turn)).text);
    add(list, &title, on, &thrown);
}

static void fit(const rk_rules *rules, char fen[RK_FEN_SIZE])
{
    chess_position position;
    if (position_read_draft(rules, fen, &position, NULL))
        position_write_fen(rules, &position, fen);
}

static size_t list_switches(const rk_rules *rules, const char *fen, const rk_voice *voice,
                            rk_switch switches[RK_MAX_SWITCHES])
{
    switch_list list = {.rules = rules, .voice = voice, .switches = switches};
    if (!position_read_draft(rules, fen, &list.position, NULL))
        return 0;
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        if (position_has_one_king(&list.position, side)) {
            add_castling(&list, side, true);
            add_castling(&list, side, false);
        }
    }
    for (rk_bitboard crossed = own_rank(list.position.turn, RANK_6); crossed;)
        add_en_passant(&list, rk_bb_take_first(&crossed));
    return list.count;
}

const rk_switches_extension chess_switches = {fit, list_switches};
