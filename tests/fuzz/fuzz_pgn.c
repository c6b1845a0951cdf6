/* The input is a PGN file in any encoding, and also the tags and annotations of a stored game. */
#include "fuzzing.h"

#include "record/pgn/list.h"
#include "record/pgn/tags.h"
#include "record/pgn/write.h"

#include <string.h>

static pgn_reader *open_reader(const fuzz_input *input, const void *bytes, size_t length,
                               rk_problem *problem)
{
    rk_pgn_source source = {.size = sizeof source, .bytes = bytes, .length = length};
    return pgn_reader_open(input->owner, &source, problem);
}

static void export(rk_text *pgn, const pgn_game *recorded, const pgn_annotations *notes)
{
    pgn_heading heading = {.event = "?",
                           .round = "?",
                           .players = {"?", "?"},
                           .result = recorded->result,
                           .tags = rk_text_get(&recorded->tags),
                           .annotations = notes};
    pgn_write_game(pgn, &recorded->played, &heading);
}

/* By way of the form in which annotations are stored. */
static void export_stored(rk_text *pgn, const pgn_game *recorded)
{
    pgn_annotations stored;
    REQUIRE(pgn_annotations_copy(&stored, &recorded->annotations), "Out of memory.");
    export(pgn, recorded, &stored);
    pgn_annotations_free(&stored);
}

static void require_round_trip(const fuzz_input *input, const pgn_game *first)
{
    rk_text pgn = {0}, again = {0};
    export(&pgn, first, &first->annotations);
    require_harmless(pgn.bytes, "\n");

    rk_problem problem = {0};
    pgn_reader *reader = open_reader(input, pgn.bytes, pgn.length, &problem);
    const pgn_game *second = reader ? pgn_reader_require(reader, 1, &problem) : NULL;
    REQUIRE(second, problem.detail);
    REQUIRE(second->played.ply == first->played.ply, pgn.bytes);
    export_stored(&again, second);
    require_same(pgn.bytes, again.bytes);
    REQUIRE(!pgn_reader_next(reader), pgn.bytes);
    pgn_reader_close(reader);
    rk_text_free(&pgn);
    rk_text_free(&again);
}

/* Skipping games must number them as reading them does. */
static void require_found(const fuzz_input *input, uint32_t number, uint64_t line)
{
    pgn_reader *reader = open_reader(input, input->bytes, input->size, NULL);
    const pgn_game *found = pgn_reader_seek(reader, number);
    REQUIRE(found && found->line == line, "The last game is not where it was.");
    pgn_reader_close(reader);
}

static void read_as_file(const fuzz_input *input)
{
    rk_problem problem = {.voice = input->voice};
    pgn_reader *reader = open_reader(input, input->bytes, input->size, &problem);
    uint32_t count = 0;
    uint64_t last_line = 0;
    for (const pgn_game *each; reader && (each = pgn_reader_next(reader)); count++) {
        rk_text title = {0};
        pgn_say_title(&title, each, input->voice);
        require_harmless(rk_text_get(&title), "");
        rk_text_free(&title);
        if (each->bad)
            require_reason(&each->problem);
        else
            require_round_trip(input, each);
        last_line = each->line;
    }
    if (!reader || !pgn_reader_ended_well(reader, &problem))
        require_reason(&problem);
    pgn_reader_close(reader);
    if (count > 1)
        require_found(input, count, last_line);
}

static void read_as_stored(const fuzz_input *input)
{
    enum { PLIES = 40 };
    pgn_game stored = {0};
    const rk_rules *rules = input->games[0];
    rk_position start;
    rules->start(rules, 0, &start);
    game_init(&stored.played, rules, &start);
    rk_text_add(&stored.tags, input->text);
    pgn_tags_remove(&stored.tags, "Result");
    REQUIRE(pgn_annotations_unpack(&stored.annotations, input->text, PLIES), input->text);
    REQUIRE(stored.annotations.count <= PLIES + 1, input->text);

    rk_text words = {0};
    pgn_say_title(&words, &stored, input->voice);
    for (uint32_t ply = 0; ply < stored.annotations.count; ply++)
        pgn_comment_say(&words, rk_text_get(&stored.annotations.notes[ply].comment));
    export(&words, &stored, &stored.annotations);
    REQUIRE(strlen(words.bytes) == words.length, words.bytes);
    rk_text_free(&words);
    rk_text_free(&stored.tags);
    pgn_annotations_free(&stored.annotations);
    game_free(&stored.played);
}

void fuzz(const fuzz_input *input)
{
    read_as_file(input);
    read_as_stored(input);
}
