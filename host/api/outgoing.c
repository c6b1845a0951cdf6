#include "api/outgoing.h"
#include "base/names.h"
#include "modes/lesson_list.h"
#include "modes/open.h"
#include "record/pgn/title.h"
#include "view/forms.h"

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

bool outgoing_record(rk_host *host, const char *profile, rk_record_line_visitor *visit,
                     void *context, rk_problem *problem)
{
    app *owner = (app *)host;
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

bool outgoing_games(rk_host *host, const rk_games_query *query, rk_summary_visitor *visit,
                    void *context, rk_problem *problem)
{
    app *owner = (app *)host;
    listing self = {owner, rk_voice_of(problem), .visit_summary = visit, .context = context};
    rk_games_query complete = {sizeof complete, profile_or_default(owner, query->profile),
                               query->after, query->limit, false};
    return app_connect(owner, problem) &&
           owner->store->list(owner->connection, &complete, visit_game, &self, problem);
}

char *outgoing_record_line_json(const rk_record_line *line)
{
    rk_text *json = &(rk_text){0};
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
    return rk_text_take(json);
}

static void write_time(rk_text *json, const char *key, time_t seconds)
{
    char text[32];
    struct tm utc;
    bool known = gmtime_r(&seconds, &utc) && strftime(text, sizeof text, "%FT%TZ", &utc) > 0;
    rk_json_string(json, key, known ? text : NULL);
}

char *outgoing_summary_json(const rk_game_summary *summary)
{
    rk_text *json = &(rk_text){0};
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
    return rk_text_take(json);
}

bool outgoing_lessons(rk_host *host, const char *profile, const rk_voice *voice,
                      rk_lesson_summary_visitor *visit, void *context, rk_problem *problem)
{
    lesson_list list;
    bool read = lesson_list_read(&list, (app *)host, profile, voice, problem);
    for (const listed_lesson *each = list.first; read && each; each = each->next)
        visit(context, &each->summary);
    lesson_list_free(&list);
    return read;
}

char *outgoing_lesson_json(const rk_lesson_summary *lesson)
{
    rk_text *json = &(rk_text){0};
    rk_json_begin_object(json, NULL);
    rk_json_string(json, "id", lesson->id);
    rk_json_string(json, "title", lesson->title);
    rk_json_string(json, "variant", lesson->variant);
    rk_json_string(json, "variant_title", lesson->variant_title);
    rk_json_string(json, "chapter", lesson->chapter);
    rk_json_integer(json, "steps", lesson->steps);
    rk_json_integer(json, "steps_done", lesson->steps_done);
    rk_json_boolean(json, "finished", lesson->finished);
    rk_json_boolean(json, "next", lesson->next);
    rk_json_end_object(json);
    return rk_text_take(json);
}

static void visit_pgn(const pgn_game *recorded, rk_pgn_visitor *visit, void *context)
{
    rk_text title = {0};
    pgn_say_title(&title, recorded, recorded->problem.voice);
    rk_pgn_entry entry = {
        .size = sizeof entry,
        .number = recorded->number,
        .line = recorded->line,
        .title = rk_text_get(&title),
        .problem = recorded->bad ? &recorded->problem : NULL,
    };
    visit(context, &entry);
    rk_text_free(&title);
}

bool outgoing_pgn_games(rk_host *host, const rk_pgn_source *source, uint32_t first, uint32_t limit,
                        rk_pgn_visitor *visit, void *context, rk_problem *problem)
{
    pgn_reader *reader = pgn_reader_open((app *)host, source, problem);
    if (!reader)
        return false;
    const pgn_game *each = pgn_reader_seek(reader, first);
    for (uint32_t count = 1; each; count++, each = pgn_reader_next(reader)) {
        visit_pgn(each, visit, context);
        if (count == limit)
            break;
    }
    bool listed = each || pgn_reader_ended_well(reader, problem);
    pgn_reader_close(reader);
    return listed;
}

const rk_pgn_source *outgoing_launch_choice(rk_host *host)
{
    return launch_pgn((app *)host);
}

const char *outgoing_welcome(rk_session *session, const rk_voice *voice, rk_choice_visitor *visit,
                             void *context)
{
    const rk_form *form =
        form_make(session, &(rk_form_request){.name = "welcome", .ply = RK_LATEST_PLY},
                  &(rk_problem){.voice = voice});
    for (uint32_t i = 0; form && i < form->fields[0].choice_count; i++)
        visit(context, &form->fields[0].choices[i]);
    const char *title = form ? form->title : NULL;
    form_free(form);
    return title;
}
