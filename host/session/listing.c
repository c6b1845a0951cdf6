#include "session/listing.h"

#include "base/game.h"
#include "session/setup.h"
#include "view/names.h"

#include <rookery/support/json.h>
#include <rookery/support/words.h>

#include <time.h>

typedef struct listing {
    const app *owner;
    const rk_voice *voice;
    rk_record_line_visitor *visit_line;
    rk_summary_visitor *visit_summary;
    void *context;
} listing;

/* A game whose plugin is gone is still listed, by its name. */
static const char *variant_title(const listing *self, const char *variant)
{
    const rk_component *rules = loader_find(&self->owner->plugins, RK_KIND_RULES, variant);
    return rules ? component_title(rules, self->voice) : variant;
}

static const char *profile_or_default(const app *owner, const char *profile)
{
    return profile ? profile : settings_text(&owner->settings, SETTING_PROFILE);
}

static void visit_row(void *context, const rk_record_row *row)
{
    const listing *self = context;
    rk_side side = person_side(row->players);
    const rk_stored_player *opponent = &row->players[rk_other(side)];
    rk_text title = {0};
    if (is_computer(opponent))
        name_player(&title, row->players, rk_other(side), self->voice);
    else
        RK_SAY(&title, self->voice, "Two players");

    rk_record_line line = {
        .size = sizeof line,
        .variant = row->variant,
        .computer = is_computer(opponent),
        .difficulty = opponent->level,
        .personality = opponent->personality,
        .colour = side,
        .wins = side == RK_WHITE ? row->white_wins : row->black_wins,
        .losses = side == RK_WHITE ? row->black_wins : row->white_wins,
        .draws = row->draws,
        .variant_title = variant_title(self, row->variant),
        .opponent_title = rk_text_get(&title),
    };
    self->visit_line(self->context, &line);
    rk_text_free(&title);
}

bool record_each(app *owner, const char *profile, rk_record_line_visitor *visit, void *context,
                 rk_problem *problem)
{
    listing self = {owner, rk_voice_of(problem), .visit_line = visit, .context = context};
    return app_connect(owner, problem) &&
           owner->store->record(owner->connection, profile_or_default(owner, profile), visit_row,
                                &self, problem);
}

static void visit_game(void *context, const rk_stored_game *stored)
{
    const listing *self = context;
    rk_text names[2] = {{0}};
    name_tagged_player(&names[RK_WHITE], stored->players, stored->tags, RK_WHITE, self->voice);
    name_tagged_player(&names[RK_BLACK], stored->players, stored->tags, RK_BLACK, self->voice);
    rk_game_summary summary = {
        .size = sizeof summary,
        .game = stored,
        .variant_title = variant_title(self, stored->variant),
        .names = {rk_text_get(&names[RK_WHITE]), rk_text_get(&names[RK_BLACK])},
        .result_title = result_title(stored->result, self->voice),
    };
    self->visit_summary(self->context, &summary);
    rk_text_free(&names[RK_WHITE]);
    rk_text_free(&names[RK_BLACK]);
}

bool games_each(app *owner, const rk_games_query *query, rk_summary_visitor *visit, void *context,
                rk_problem *problem)
{
    listing self = {owner, rk_voice_of(problem), .visit_summary = visit, .context = context};
    rk_games_query complete = {sizeof complete, profile_or_default(owner, query->profile),
                               query->after, query->limit};
    return app_connect(owner, problem) &&
           owner->store->list(owner->connection, &complete, visit_game, &self, problem);
}

void record_line_write_json(rk_text *json, const rk_record_line *line)
{
    rk_json_begin_object(json, NULL);
    rk_json_string(json, "variant", line->variant);
    rk_json_string(json, "opponent", line->computer ? "computer" : "human");
    if (line->computer) {
        rk_json_string(json, "difficulty", line->difficulty);
        rk_json_string(json, "personality", line->personality);
        rk_json_string(json, "colour", side_name(line->colour));
    }
    rk_json_integer(json, line->computer ? "wins" : "white", (int64_t)line->wins);
    rk_json_integer(json, line->computer ? "losses" : "black", (int64_t)line->losses);
    rk_json_integer(json, "draws", (int64_t)line->draws);
    rk_json_end_object(json);
}

static void write_record_line(void *context, const rk_record_line *line)
{
    record_line_write_json(context, line);
}

bool record_write_json(rk_text *json, app *owner, const char *profile, rk_problem *problem)
{
    rk_json_begin_array(json, NULL);
    bool read = record_each(owner, profile, write_record_line, json, problem);
    rk_json_end_array(json);
    return read;
}

static void write_time(rk_text *json, const char *key, time_t seconds)
{
    char text[32];
    struct tm utc;
    bool known = gmtime_r(&seconds, &utc) && strftime(text, sizeof text, "%FT%TZ", &utc) > 0;
    rk_json_string(json, key, known ? text : NULL);
}

void summary_write_json(rk_text *json, const rk_game_summary *summary)
{
    const rk_stored_game *stored = summary->game;
    rk_json_begin_object(json, NULL);
    rk_json_string(json, "id", stored->id);
    rk_json_integer(json, "revision", stored->revision);
    rk_json_string(json, "variant", stored->variant);
    rk_json_begin_object(json, "players");
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        rk_json_string(json, side_name(side),
                       is_computer(&stored->players[side]) ? "computer" : "human");
    rk_json_end_object(json);
    rk_json_begin_object(json, "names");
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        rk_json_string(json, side_name(side), summary->names[side]);
    rk_json_end_object(json);
    rk_json_string(json, "origin", origin_name(stored->origin));
    rk_json_integer(json, "ply", stored->ply);
    rk_json_string(json, "result", result_name(stored->result));
    rk_json_string(json, "reason", *stored->reason ? stored->reason : NULL);
    write_time(json, "created", stored->created);
    write_time(json, "updated", stored->updated);
    rk_json_end_object(json);
}
