#include "commands/personalities.h"

#include "base/columns.h"
#include "base/report.h"
#include "json_values.h"
#include "seats/scripts.h"
#include "seats/turn_copy.h"
#include "session/choices.h"
#include "session/even_match.h"
#include "verify/personality.h"

#include <rookery/support/words.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct figure {
    char text[24];
} figure;

/* Each of these is NaN for a script that never searched. */
static double speed_share(const personality_findings *found)
{
    double scripted = (double)found->scripted.nodes * (double)found->native.microseconds;
    double native = (double)found->native.nodes * (double)found->scripted.microseconds;
    return native > 0 ? scripted / native : NAN;
}

static double mean(int64_t sum, const personality_findings *found)
{
    return found->compared ? (double)sum / found->compared : NAN;
}

static json_t *findings_json(const rk_rules *rules, const personality_findings *found)
{
    return OBJECT_OF({"variant", json_text(rules->component.name)},
                     {"positions", json_integer(found->positions)},
                     {"speed", json_figure(speed_share(found))},
                     {"other_move", json_figure(mean(found->other_moves, found))},
                     {"mean_difference", json_figure(mean(found->difference_sum, found))},
                     {"mean_distance", json_figure(mean(found->distance_sum, found))},
                     {"largest_difference",
                      json_figure(found->compared ? (double)found->largest_difference : NAN)},
                     {"largest_fen", json_text_or_null(found->largest_fen)});
}

static figure rounded(double value, const char *unit)
{
    figure shown = {"-"};
    if (!isnan(value))
        snprintf(shown.text, sizeof shown.text, "%ld%s", lround(value), unit);
    return shown;
}

static void describe_findings(columns *rows, const rk_rules *rules,
                              const personality_findings *found)
{
    COLUMNS_ROW(rows, rules->component.name, rk_number(found->positions).text,
                rounded(100 * speed_share(found), "%").text,
                rounded(100 * mean(found->other_moves, found), "%").text,
                rounded(mean(found->difference_sum, found), "").text,
                rounded(mean(found->distance_sum, found), "").text,
                rounded(found->compared ? (double)found->largest_difference : NAN, "").text);
}

/* No error, since a script may be written for a plugin that is not here. */
static void warn_of_absent_games(const app *owner, const char *path, script_info info)
{
    for (char *rest = info.variants; rest && *rest;) {
        const char *variant = strsep(&rest, " ");
        if (loader_find(&owner->plugins, RK_KIND_RULES, variant))
            continue;
        rk_text words = {0};
        RK_SAY(&words, app_voice(owner), "{1} was not tried in {2}, which is no loaded game.", path,
               variant);
        report_message(rk_text_get(&words));
        rk_text_free(&words);
    }
}

/* Adds to the JSON `array`, or else to `rows`. */
static bool try_games(const app *owner, opponent_turn player, json_t **array, columns *rows,
                      rk_problem *problem)
{
    script_info info;
    if (!script_describe(player.personality_path, SCRIPT_PERSONALITY, &info, problem))
        return false;
    bool tried = false;
    for (const loaded_component *each = owner->plugins.components; each; each = each->next) {
        const rk_rules *rules = rules_played(&info, each);
        if (!rules)
            continue;
        personality_findings found;
        player.search = app_search(owner, rules, problem);
        const char *terms[MOST_KNOWN_TERMS + 1] = {0};
        list_known_terms(terms, player.search, &owner->plugins);
        player.all_terms = terms;
        if (!player.search || !verify_personality(rules, &player, &found, problem))
            return false;
        if (array)
            *array = json_with(*array, findings_json(rules, &found));
        else
            describe_findings(rows, rules, &found);
        tried = true;
    }
    if (tried)
        warn_of_absent_games(owner, player.personality_path, info);
    return tried || RK_FAIL(problem, "script_error", "{1} plays no loaded game, only {2}.",
                            player.personality_path, info.variants);
}

static bool report_as_json(const app *owner, const char *name, opponent_turn player, rk_text *out,
                           rk_problem *problem)
{
    json_t *variants = json_array();
    bool passed = try_games(owner, player, &variants, NULL, problem);
    json_write(out,
               OBJECT_OF({"name", json_text(name)}, {"file", json_text(player.personality_path)},
                         {"variants", variants}));
    return passed;
}

static bool report_in_words(const app *owner, const char *name, opponent_turn player, rk_text *out,
                            rk_problem *problem)
{
    const rk_voice *voice = app_voice(owner);
    columns rows = {.right_aligned = ~1U};
    COLUMNS_ROW(&rows, RK_TR(voice, "Game"), RK_TR(voice, "Positions"), RK_TR(voice, "Speed"),
                RK_TR(voice, "Other move"), RK_TR(voice, "Mean difference"),
                RK_TR(voice, "Mean distance"), RK_TR(voice, "Largest"));
    bool passed = try_games(owner, player, NULL, &rows, problem);
    RK_SAY_LINE(out, voice, "{1} ran without an error.", name);
    rk_text_add(out, "\n");
    columns_finish(&rows, out);
    rk_text_add(out, "\n");
    RK_SAY_LINE(out, voice, "All is beside the native evaluation. Scores are in centipawns.");
    return passed;
}

/* The file that a setting's value names, for the caller to free(). */
static char *find_script(app *owner, script_kind kind, const char *value, rk_problem *problem)
{
    setting_id id = kind == SCRIPT_LEVEL ? SETTING_DIFFICULTY : SETTING_PERSONALITY;
    char *name = setting_parse(id, value, NULL, problem);
    char *path = name ? script_find(kind, name) : NULL;
    if (name && !path && choice_check(owner, id, name, problem))
        rk_out_of_memory(problem);
    free(name);
    return path;
}

bool personalities_verify(app *owner, const char *name, rk_text *out, rk_problem *problem)
{
    arena memory = {0};
    const char *difficulty =
        usual_level(owner, settings_text(&owner->settings, SETTING_VARIANT), &memory);
    char *level = find_script(owner, SCRIPT_LEVEL, difficulty, problem);
    char *personality = level ? find_script(owner, SCRIPT_PERSONALITY, name, problem) : NULL;
    char *log_path = script_log_path(owner);
    opponent_turn player = {
        .log_path = log_path,
        .books = owner->books,
        .level_path = level,
        .personality_path = personality,
        .rating = level_asked_rating(difficulty),
        .seed = owner->seeded ? owner->random : 1,
    };
    bool passed = personality && (owner->host.json ? report_as_json : report_in_words)(
                                     owner, name, player, out, problem);
    free(log_path);
    arena_free(&memory);
    free(personality);
    free(level);
    return passed;
}
