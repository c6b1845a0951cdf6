#include "record/pgn/write.h"

#include "record/pgn/start.h"
#include "record/pgn/tags.h"
#include "view/names.h"

#include <rookery/support/words.h>

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { LINE_WIDTH = 79 };

static void write_pair(rk_text *pgn, pgn_tag tag)
{
    rk_text_printf(pgn, "[%.*s \"", (int)tag.name.length, tag.name.bytes);
    for (size_t i = 0; i < tag.value.length; i++) {
        const char *byte = &tag.value.bytes[i];
        rk_text_add(pgn, *byte == '"' || *byte == '\\' ? "\\" : "");
        rk_text_add_bytes(pgn, byte, 1);
    }
    rk_text_add(pgn, "\"]\n");
}

/* The value in `tags` comes first. */
static void write_tag(rk_text *pgn, const char *tags, const char *name, const char *value)
{
    rk_text clean = {0};
    rk_text_add_harmless(&clean, value);
    pgn_tag tag = {{name, strlen(name)}, pgn_tags_find(tags, name)};
    if (!tag.value.bytes)
        tag.value = (pgn_span){rk_text_get(&clean), clean.length};
    write_pair(pgn, tag);
    pgn->failed |= clean.failed;
    rk_text_free(&clean);
}

/* A game that was opened from a backup is a copy, and must not pass for the original. */
static void write_other_tags(rk_text *pgn, const char *tags)
{
    static const char *const written[] = {"Event", "Site",   "Date",    "Round", "White",
                                          "Black", "Result", "Variant", "SetUp", "FEN"};
    for (pgn_tag tag; pgn_tags_next(&tags, &tag);) {
        bool other = !pgn_tag_is_own(&tag);
        for (size_t i = 0; i < RK_COUNT(written); i++)
            other &= !pgn_tag_is(&tag, written[i]);
        if (other)
            write_pair(pgn, tag);
    }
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

static bool is_usual_start(const rk_rules *rules, const char *fen)
{
    rk_position usual;
    char usual_fen[RK_FEN_SIZE];
    bool exists = pgn_usual_start(rules, &usual);
    rules->write_fen(rules, &usual, usual_fen);
    return exists && strcmp(fen, usual_fen) == 0;
}

static void write_tags(rk_text *pgn, const game *played, const pgn_heading *heading)
{
    const rk_rules *rules = played->rules;
    const char *tags = heading->tags ? heading->tags : "";
    char date[16] = "????.??.??";
    struct tm local;
    if (!heading->tags && localtime_r(&(time_t){heading->date}, &local))
        strftime(date, sizeof date, "%Y.%m.%d", &local);
    char fen[RK_FEN_SIZE];
    rules->write_fen(rules, &played->start, fen);

    write_tag(pgn, tags, "Event", heading->event);
    write_tag(pgn, tags, "Site", heading->tags ? "?" : "Rookery");
    write_tag(pgn, tags, "Date", date);
    write_tag(pgn, tags, "Round", heading->round);
    write_tag(pgn, tags, "White", heading->players[RK_WHITE]);
    write_tag(pgn, tags, "Black", heading->players[RK_BLACK]);
    write_tag(pgn, "", "Result", result_name(heading->result));
    const char *label = heading->label ? heading->label : "";
    for (pgn_tag tag; pgn_tags_next(&label, &tag);)
        write_pair(pgn, tag);
    if (*rules->pgn_names[0])
        write_tag(pgn, "", "Variant", rules->pgn_names[0]);
    else if (pgn_tags_find(tags, "Variant").bytes)
        write_tag(pgn, tags, "Variant", "");
    if (!is_usual_start(rules, fen) || pgn_tags_find(tags, "FEN").bytes) {
        write_tag(pgn, "", "SetUp", "1");
        write_tag(pgn, "", "FEN", fen);
    }
    if (heading->termination)
        write_tag(pgn, "", "Termination", heading->termination);
    write_other_tags(pgn, tags);
}

/* A line that began with % or [ would be taken for an escape or a tag. */
static size_t unbreakable_length(const char *text)
{
    size_t length = strcspn(text, " ");
    while (text[length] && (text[length + 1] == '%' || text[length + 1] == '['))
        length += 1 + strcspn(text + length + 1, " ");
    return length;
}

static void write_wrapped(rk_text *pgn, const char *movetext)
{
    for (size_t column = 0; *movetext;) {
        size_t length = unbreakable_length(movetext);
        if (column > 0) {
            bool fits = column + 1 + length <= LINE_WIDTH;
            rk_text_add(pgn, fits ? " " : "\n");
            column = fits ? column + 1 : 0;
        }
        rk_text_add_bytes(pgn, movetext, length);
        column += length;
        movetext += length + (movetext[length] == ' ');
    }
    rk_text_add(pgn, "\n");
}

/* Returns whether the note interrupts the moves, so that the next needs its number. */
static bool add_note(rk_text *movetext, const pgn_note *note)
{
    if (note->glyphs.length > 0)
        rk_text_printf(movetext, "%s ", rk_text_get(&note->glyphs));
    if (note->comment.length > 0)
        rk_text_printf(movetext, "{%s} ", rk_text_get(&note->comment));
    if (note->variations.length > 0)
        rk_text_printf(movetext, "%s ", rk_text_get(&note->variations));
    return note->comment.length > 0 || note->variations.length > 0;
}

static void add_moves(rk_text *movetext, const game *played, const pgn_annotations *annotations)
{
    const rk_rules *rules = played->rules;
    rk_position position = played->start;
    add_note(movetext, pgn_annotations_at(annotations, 0));
    bool needs_number = true;
    for (uint32_t ply = 0; ply < played->ply; ply++) {
        rk_position_info info = position_inspect(rules, &position);
        if (info.turn == RK_WHITE || needs_number)
            pgn_move_number_add(movetext, info.move_number, info.turn);
        char san[RK_MOVE_TEXT_SIZE];
        rules->write_move(rules, &position, played->moves[ply], RK_NOTATION_SAN, san);
        rk_text_printf(movetext, "%s ", san);
        needs_number = add_note(movetext, pgn_annotations_at(annotations, ply + 1));
        position_advance(rules, &position, played->moves[ply]);
    }
}

void pgn_write_game(rk_text *pgn, const game *played, const pgn_heading *heading)
{
    write_tags(pgn, played, heading);
    rk_text_add(pgn, "\n");

    rk_text movetext = {0};
    add_moves(&movetext, played, heading->annotations);
    rk_text_add(&movetext, result_name(heading->result));
    write_wrapped(pgn, rk_text_get(&movetext));
    pgn->failed |= movetext.failed;
    rk_text_free(&movetext);
}

static void write_session(rk_text *pgn, const rk_session *session, const pgn_annotations *notes,
                          const char *label)
{
    rk_text white = {0};
    rk_text black = {0};
    add_player(&white, &session->setup, RK_WHITE);
    add_player(&black, &session->setup, RK_BLACK);
    bool imported = session->setup.origin == RK_ORIGIN_IMPORTED;
    pgn_heading heading = {
        .event = imported ? "?" : "Casual game",
        .round = imported ? "?" : "-",
        .date = session->created,
        .players = {rk_text_get(&white), rk_text_get(&black)},
        .result = session->outcome.result,
        .tags = imported ? rk_text_get(&session->tags) : NULL,
        .label = label,
        .annotations = notes,
    };
    pgn_write_game(pgn, &session->game, &heading);
    pgn->failed |= white.failed || black.failed;
    rk_text_free(&white);
    rk_text_free(&black);
}

void pgn_write_session(rk_text *pgn, const rk_session *session)
{
    write_session(pgn, session, &session->annotations, NULL);
}

void pgn_write_annotated(rk_text *pgn, const rk_session *session, const pgn_annotations *notes)
{
    write_session(pgn, session, notes, NULL);
}

void pgn_write_labelled(rk_text *pgn, const rk_session *session, const char *label)
{
    write_session(pgn, session, &session->annotations, label);
}
