#include "commands/command.h"
#include "commands/table.h"
#include "session/listing.h"
#include "view/names.h"

#include <rookery/support/words.h>

typedef struct record_tables {
    table against_computer, between_people;
    const rk_voice *voice;
} record_tables;

static void add_row(void *context, const rk_record_line *line)
{
    record_tables *self = context;
    rk_short_text wins = rk_number((int64_t)line->wins);
    rk_short_text losses = rk_number((int64_t)line->losses);
    rk_short_text draws = rk_number((int64_t)line->draws);
    const rk_voice *voice = self->voice;
    if (line->computer) {
        if (self->against_computer.row_count == 0)
            TABLE_ROW(&self->against_computer, RK_TR(voice, "Game"), RK_TR(voice, "Opponent"),
                      RK_TR(voice, "My colour"), RK_TR(voice, "Wins"), RK_TR(voice, "Losses"),
                      RK_TR(voice, "Draws"));
        TABLE_ROW(&self->against_computer, line->variant_title, line->opponent_title,
                  side_title(line->colour, voice), wins.text, losses.text, draws.text);
    } else {
        if (self->between_people.row_count == 0)
            TABLE_ROW(&self->between_people, RK_TR(voice, "Two players"),
                      RK_TR(voice, "White wins"), RK_TR(voice, "Black wins"),
                      RK_TR(voice, "Draws"));
        TABLE_ROW(&self->between_people, line->variant_title, wins.text, losses.text, draws.text);
    }
}

static bool describe_record(rk_text *out, app *owner, rk_problem *problem)
{
    record_tables tables = {
        {.right_aligned = ~0U << 3}, {.right_aligned = ~0U << 1}, problem->voice};
    bool read = record_each(owner, NULL, add_row, &tables, problem);
    table_finish(&tables.against_computer, out);
    rk_text_add(out, out->length > 0 && tables.between_people.row_count > 0 ? "\n" : "");
    table_finish(&tables.between_people, out);
    if (out->length == 0)
        RK_SAY(out, problem->voice, "No game has been finished yet.");
    return read;
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    (void)given;
    rk_text out = {0};
    bool read = owner->host.json ? record_write_json(&out, owner, NULL, problem)
                                 : describe_record(&out, owner, problem);
    bool printed = read && command_print(&out, problem);
    rk_text_free(&out);
    return printed;
}

const command stats_command = {
    "stats",
    "",
    RK_N("show your wins, losses and draws"),
    .run = run,
};
