#include "pgn/write.h"

#include "view/names.h"

#include <rookery/support/words.h>

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { LINE_WIDTH = 79 };

static void write_tag(rk_text *pgn, const char *name, const char *value)
{
    rk_text clean = {0};
    rk_text_add_harmless(&clean, value);
    rk_text_printf(pgn, "[%s \"", name);
    for (const char *byte = rk_text_get(&clean); *byte; byte++) {
        rk_text_add(pgn, *byte == '"' || *byte == '\\' ? "\\" : "");
        rk_text_add_bytes(pgn, byte, 1);
    }
    rk_text_add(pgn, "\"]\n");
    pgn->failed |= clean.failed;
    rk_text_free(&clean);
}

static void add_player(rk_text *name, const game_setup *setup, rk_side side)
{
    bool named_profile = strcmp(setup->profile, setting_specs[SETTING_PROFILE].fallback) != 0;
    if (is_computer(&setup->players[side]))
        name_player(name, setup->players, side, NULL);
    else if (count_computers(setup->players) == 1)
        rk_text_add(name, named_profile ? setup->profile : "Player");
    else
        rk_text_add(name, "?");
}

/* A game with several start positions has no usual one. */
static bool is_usual_start(const rk_rules *rules, const char *fen)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        rk_position usual;
        char usual_fen[RK_FEN_SIZE];
        rules->start(rules, seed, &usual);
        rules->write_fen(rules, &usual, usual_fen);
        if (strcmp(fen, usual_fen) != 0)
            return false;
    }
    return true;
}

static void write_tags(rk_text *pgn, const game *played, const pgn_heading *heading)
{
    const rk_rules *rules = played->rules;
    char date[16] = "????.??.??";
    struct tm local;
    if (localtime_r(&(time_t){heading->date}, &local))
        strftime(date, sizeof date, "%Y.%m.%d", &local);
    char fen[RK_FEN_SIZE];
    rules->write_fen(rules, &played->start, fen);

    write_tag(pgn, "Event", heading->event);
    write_tag(pgn, "Site", "Rookery");
    write_tag(pgn, "Date", date);
    write_tag(pgn, "Round", heading->round);
    write_tag(pgn, "White", heading->players[RK_WHITE]);
    write_tag(pgn, "Black", heading->players[RK_BLACK]);
    write_tag(pgn, "Result", result_name(heading->result));
    if (*rules->pgn_names[0])
        write_tag(pgn, "Variant", rules->pgn_names[0]);
    if (!is_usual_start(rules, fen)) {
        write_tag(pgn, "SetUp", "1");
        write_tag(pgn, "FEN", fen);
    }
}

/* Adds a space, or a line end where the token would not fit. */
static void write_token(rk_text *pgn, size_t *column, const char *token)
{
    if (*column > 0) {
        bool fits = *column + 1 + strlen(token) <= LINE_WIDTH;
        rk_text_add(pgn, fits ? " " : "\n");
        *column = fits ? *column + 1 : 0;
    }
    rk_text_add(pgn, token);
    *column += strlen(token);
}

void pgn_write_game(rk_text *pgn, const game *played, const pgn_heading *heading)
{
    write_tags(pgn, played, heading);
    rk_text_add(pgn, "\n");

    const rk_rules *rules = played->rules;
    rk_position position = played->start;
    size_t column = 0;
    for (uint32_t ply = 0; ply < played->ply; ply++) {
        rk_position_info info;
        rules->inspect(rules, &position, &info);
        char token[RK_MOVE_TEXT_SIZE];
        if (info.turn == RK_WHITE || ply == 0) {
            snprintf(token, sizeof token, "%u%s", info.move_number,
                     info.turn == RK_WHITE ? "." : "...");
            write_token(pgn, &column, token);
        }
        rules->write_move(rules, &position, played->moves[ply], RK_NOTATION_SAN, token);
        write_token(pgn, &column, token);
        position_advance(rules, &position, played->moves[ply]);
    }
    write_token(pgn, &column, result_name(heading->result));
    rk_text_add(pgn, "\n");
}

void pgn_write_session(rk_text *pgn, const rk_session *session)
{
    rk_text white = {0};
    rk_text black = {0};
    add_player(&white, &session->setup, RK_WHITE);
    add_player(&black, &session->setup, RK_BLACK);
    pgn_heading heading = {
        .event = "Casual game",
        .round = "-",
        .date = session->created,
        .players = {rk_text_get(&white), rk_text_get(&black)},
        .result = session->outcome.result,
    };
    pgn_write_game(pgn, &session->game, &heading);
    pgn->failed |= white.failed || black.failed;
    rk_text_free(&white);
    rk_text_free(&black);
}
