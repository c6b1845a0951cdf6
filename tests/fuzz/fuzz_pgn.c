/* The input is a PGN file in any encoding, and also the tags and the text of a stored game. */
#include "fuzzing.h"

#include "host/record/trees.h"

#include "record/comment.h"
#include "record/merge.h"
#include "record/pgn/tags.h"
#include "record/pgn/title.h"
#include "record/pgn/write.h"

#include <rookery/support/random.h>

#include <string.h>

static pgn_reader *open_reader(const fuzz_input *input, const void *bytes, size_t length,
                               rk_problem *problem)
{
    rk_pgn_source source = {.size = sizeof source, .bytes = bytes, .length = length};
    return pgn_reader_open(input->owner, &source, problem);
}

static void export(rk_text *pgn, const record *kept)
{
    pgn_write(pgn, kept, &(pgn_heading){"?", "?", "?", .players = {"?", "?"}});
}

static void require_export_reads_back(const fuzz_input *input, const record *first)
{
    rk_text pgn = {0}, again = {0};
    export(&pgn, first);
    require_harmless(pgn.bytes, "\n");

    rk_problem problem = {0};
    pgn_reader *reader = open_reader(input, pgn.bytes, pgn.length, &problem);
    const pgn_game *second = reader ? pgn_reader_require(reader, 1, &problem) : NULL;
    REQUIRE(second, problem.detail);
    REQUIRE(second->record.line.ply == first->line.ply, pgn.bytes);
    export(&again, &second->record);
    require_same(pgn.bytes, again.bytes);
    REQUIRE(!pgn_reader_next(reader), pgn.bytes);
    pgn_reader_close(reader);
    rk_text_free(&pgn);
    rk_text_free(&again);
}

/* Frees the copy. */
static void require_same_tree(const record *kept, record *copy)
{
    rk_text wanted = {0}, got = {0};
    require_same(describe_tree(&wanted, kept, true), describe_tree(&got, copy, true));
    REQUIRE(record_outcome(copy).result == record_outcome(kept).result, rk_text_get(&got));
    if (record_outcome(kept).result != RK_ONGOING)
        require_same(record_outcome(kept).reason, record_outcome(copy).reason);
    rk_text_free(&wanted);
    rk_text_free(&got);
    record_free(copy);
}

static void require_tree_kept(const fuzz_input *input, const record *kept)
{
    rk_problem problem = {0};
    record copy = {0};
    REQUIRE(copy_by_store(&copy, kept, &problem), problem.detail);
    require_same_tree(kept, &copy);
    REQUIRE(copy_by_backup(&copy, input->owner, kept, &problem), problem.detail);
    require_same_tree(kept, &copy);
    REQUIRE(record_copy(&copy, kept, &problem), problem.detail);
    require_same_tree(kept, &copy);
}

/* One that a player could make. A move is often one that the record has there already. */
static edit any_edit(const record *kept, uint64_t *random)
{
    const game *line = &kept->line;
    uint64_t kind = rk_random_below(random, 6);
    if (kind < 2 || record_outcome(kept).result != RK_ONGOING)
        return (edit){EDIT_HEAD, .number = (int32_t)rk_random_below(random, line->ply + 3)};
    if (kind == 2 && line->ply > 0)
        return (edit){EDIT_END, .ending = {RK_BLACK_WINS, END_RESIGNATION}};
    node_id known = record_node(kept, kept->head)->child;
    if (known && kind == 3 && kept->nodes[known].sibling)
        known = kept->nodes[known].sibling;
    if (known && kind < 5 && kept->nodes[known].move != RK_NO_MOVE)
        return (edit){EDIT_MOVE, kept->nodes[known].move, .number = NO_CLOCK};
    rk_move moves[RK_MAX_MOVES];
    size_t count = line->rules->moves(line->rules, &line->position, moves);
    return (edit){EDIT_MOVE, moves[rk_random_below(random, count)],
                  .number = (int32_t)(rk_random(random) >> 33)};
}

/* The store then holds the game as it was imported, and a line for each edit. */
static void play_on(const fuzz_input *input, record *kept)
{
    enum { EDITS = 8 };
    rk_problem problem = {0};
    rk_text stored = {0};
    record_write(&stored, kept);
    uint64_t random = input->size;
    for (int i = 0; i < EDITS; i++) {
        edit change = any_edit(kept, &random);
        REQUIRE(record_apply(kept, &change, &stored, &problem), problem.detail);
    }
    record copy = {0};
    REQUIRE(read_stored(&copy, kept, stored.bytes, &problem), problem.detail);
    require_same_tree(kept, &copy);
    rk_text_free(&stored);
}

/* The pieces of a command that come together in a comment are read as one the next time. */
static bool has_loose_command(const record *kept)
{
    rk_text text = {0};
    const char *tree = describe_tree(&text, kept, false);
    bool loose = strstr(tree, "[%clk") || strstr(tree, "[%end");
    rk_text_free(&text);
    return loose;
}

static void try_game(const fuzz_input *input, record *kept)
{
    if (has_loose_command(kept))
        return;
    require_export_reads_back(input, kept);
    require_tree_kept(input, kept);
    play_on(input, kept);
    require_tree_kept(input, kept);
}

/* Skipping games must number them as reading them does. */
static void require_found(const fuzz_input *input, uint32_t number, uint64_t line)
{
    rk_problem problem = {.voice = input->voice}; /* which chooses the encoding */
    pgn_reader *reader = open_reader(input, input->bytes, input->size, &problem);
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
    for (pgn_game *each; reader && (each = pgn_reader_next(reader)); count++) {
        rk_text title = {0};
        pgn_say_title(&title, each, input->voice);
        require_harmless(rk_text_get(&title), "");
        rk_text_free(&title);
        if (each->bad)
            require_reason(&each->problem);
        else
            try_game(input, &each->record);
        last_line = each->line;
    }
    if (!reader || !pgn_reader_ended_well(reader, &problem))
        require_reason(&problem);
    pgn_reader_close(reader);
    if (count > 1)
        require_found(input, count, last_line);
}

/* A damaged store must give a reason, or a game that can be shown. */
static void read_as_stored(const fuzz_input *input)
{
    pgn_game stored = {0};
    record *kept = &stored.record;
    const rk_rules *rules = input->games[0];
    rk_position start;
    rules->start(rules, 0, &start);
    rk_text_add(&kept->tags, input->text);
    pgn_tags_remove(&kept->tags, "Result");
    record_set_out(kept, rules, &start);
    rk_problem problem = {.voice = input->voice};
    if (!record_read(kept, input->text, &problem))
        require_reason(&problem);

    rk_text words = {0};
    pgn_say_title(&words, &stored, input->voice);
    for (node_id id = ROOT; id < kept->count; id++)
        comment_say(&words, rk_text_get(&record_notes(kept, id)->comment));
    export(&words, kept);
    REQUIRE(strlen(words.bytes) == words.length, words.bytes);
    rk_text_free(&words);
    record_free(kept);
}

void fuzz(const fuzz_input *input)
{
    read_as_file(input);
    read_as_stored(input);
}
