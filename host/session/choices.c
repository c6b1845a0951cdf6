#include "session/choices.h"

#include "base/board_themes.h"
#include "base/settings_file.h"
#include "base/time_control.h"
#include "seats/scripts.h"
#include "session/even_match.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct offering {
    const rk_voice *voice;
    bool names_only; /* spares running the scripts */
    rk_choice_visitor *visit;
    void *context;
} offering;

static void offer(const offering *to, const char *name, const char *title, const char *description)
{
    rk_text clean_title = {0};
    rk_text clean_description = {0};
    rk_text_add_harmless(&clean_title, title);
    rk_text_add_harmless(&clean_description, description);
    to->visit(to->context,
              &(rk_choice){name, rk_text_get(&clean_title), rk_text_get(&clean_description)});
    rk_text_free(&clean_title);
    rk_text_free(&clean_description);
}

static void offer_fixed(const offering *to, setting_id id, const rk_rules *rules)
{
    static const struct {
        setting_id id;
        const char *name, *title;
    } fixed[] = {
        {SETTING_OPPONENT, "computer", RK_N("Play the computer")},
        {SETTING_OPPONENT, "human", RK_N("Two players")},
        {SETTING_OPPONENT, REMOTE_OPPONENT, RK_N("A friend on another device")},
        {SETTING_COLOUR, "random", RK_N("Coin toss")},
        {SETTING_CLOCK, NO_TIME_CONTROL, RK_N("No clock")},
        {SETTING_CLOCK, "1+0", RK_N("1+0 bullet")},
        {SETTING_CLOCK, "3+2", RK_N("3+2 blitz")},
        {SETTING_CLOCK, "5+3", RK_N("5+3 blitz")},
        {SETTING_CLOCK, "10+5", RK_N("10+5 rapid")},
        {SETTING_CLOCK, "15+10", RK_N("15+10 rapid")},
        {SETTING_CLOCK, "90+30", RK_N("90+30 classical")},
        {SETTING_LANGUAGE, "auto", RK_N("Automatic")},
        {SETTING_PIECES, "auto", RK_N("Automatic")},
        {SETTING_THEME, "auto", RK_N("Automatic")},
        {SETTING_THEME, "light", RK_N("Light")},
        {SETTING_THEME, "dark", RK_N("Dark")},
    };
    for (rk_side side = RK_WHITE; id == SETTING_COLOUR && side <= RK_BLACK; side++)
        offer(to, side_name(side), rk_side_title(rules, side, to->voice), "");
    for (size_t i = 0; i < RK_COUNT(fixed); i++)
        if (fixed[i].id == id)
            offer(to, fixed[i].name, RK_TR(to->voice, fixed[i].title), "");
    if (setting_specs[id].type == TYPE_BOOLEAN) {
        offer(to, "true", RK_TR(to->voice, "On"), "");
        offer(to, "false", RK_TR(to->voice, "Off"), "");
    }
}

/* Each catalog translates "English" as the name of its own language. */
static void offer_languages(const offering *to, const voices *all)
{
    for (const language *each = &all->english; each; each = each->next) {
        const char *title = RK_TR(&each->voice, "English");
        bool named = each == &all->english || strcmp(title, "English") != 0;
        offer(to, each->code, named ? title : each->code, "");
    }
}

static void offer_components(const offering *to, const loader *plugins, rk_kind kind)
{
    for (const loaded_component *each = plugins->components; each; each = each->next)
        if (each->component->kind == kind)
            offer(to, each->component->name, component_title(each->component, to->voice), "");
}

static void offer_piece_styles(const offering *to, const loader *plugins)
{
    for (const loaded_component *each = plugins->components; each; each = each->next) {
        const rk_component *component = each->component;
        const rk_look_extension *look =
            component->kind == RK_KIND_RULES ? rk_look_of((const rk_rules *)component) : NULL;
        for (uint32_t i = 0; look && i < look->style_count; i++)
            offer(to, look->styles[i].name,
                  rk_translate(to->voice, component->domain, look->styles[i].title), "");
    }
}

typedef struct file_offering {
    const offering *to;
    const loader *plugins;
    rk_kind kind;
} file_offering;

static void offer_file(void *context, const char *path, const char *name)
{
    (void)path;
    const file_offering *self = context;
    if (!loader_find(self->plugins, self->kind, name))
        offer(self->to, name, name, "");
}

static void offer_on_demand(const offering *to, const loader *plugins, rk_kind kind)
{
    offer_components(to, plugins, kind);
    loader_each_file(plugins, kind, offer_file, &(file_offering){to, plugins, kind});
}

typedef struct described {
    const script *script;
    script_info info;
    struct described *next;
} described;

/* A broken script is still offered, with its error as its description. */
static void describe(described *entry, script_kind kind, const char *variant, const rk_voice *voice)
{
    rk_problem problem = {.voice = voice};
    if (!script_describe_in(entry->script->path, kind, variant, &entry->info, &problem)) {
        entry->info = (script_info){.order = INT32_MAX};
        rk_copy(entry->info.title, sizeof entry->info.title, entry->script->name);
        script_hide_folder(problem.detail, entry->script->path);
        rk_copy(entry->info.description, sizeof entry->info.description, problem.detail);
    }
    if (strcmp(entry->script->name, setting_specs[SETTING_PERSONALITY].fallback) == 0)
        entry->info.order = INT32_MIN;
}

static void offer_script(const offering *to, const described *entry)
{
    rk_text title = {0};
    rk_text_add(&title, script_words(entry->info.title, to->voice));
    if (entry->info.rating)
        rk_text_printf(&title, " (%d)", entry->info.rating);
    offer(to, entry->script->name, rk_text_get(&title),
          script_words(entry->info.description, to->voice));
    rk_text_free(&title);
}

static void offer_scripts(const offering *to, script_kind kind, const char *variant)
{
    arena memory = {0};
    described *in_order = NULL;
    for (const script *each = scripts_list(kind, &memory); each; each = each->next) {
        described *entry = arena_array(&memory, 1, sizeof *entry);
        if (!entry)
            break;
        entry->script = each;
        if (!to->names_only)
            describe(entry, kind, variant, to->voice);
        described **link = &in_order;
        while (*link && (*link)->info.order <= entry->info.order)
            link = &(*link)->next;
        entry->next = *link;
        *link = entry;
    }
    for (const described *each = in_order; each; each = each->next)
        if (!variant || script_plays(&each->info, variant))
            offer_script(to, each);
    arena_free(&memory);
}

static void offer_all(app *self, setting_id id, const char *variant, const offering *to)
{
    offer_fixed(to, id, variant ? app_rules(self, variant, NULL) : NULL);
    switch (id) {
    case SETTING_VARIANT:
        offer_components(to, &self->plugins, RK_KIND_RULES);
        break;
    case SETTING_DIFFICULTY:
        offer_scripts(to, SCRIPT_LEVEL, variant);
        break;
    case SETTING_PERSONALITY:
        offer_scripts(to, SCRIPT_PERSONALITY, variant);
        break;
    case SETTING_FRONTEND:
        offer_on_demand(to, &self->plugins, RK_KIND_FRONTEND);
        break;
    case SETTING_LANGUAGE:
        offer_languages(to, &self->voices);
        break;
    case SETTING_BOARD:
        for (const rk_board_theme *each = board_themes; each->name; each++)
            offer(to, each->name, RK_TR(to->voice, each->title), "");
        break;
    case SETTING_PIECES:
        offer_piece_styles(to, &self->plugins);
        break;
    case SETTING_STORE:
        offer_on_demand(to, &self->plugins, RK_KIND_STORE);
        break;
    default:
        break;
    }
}

void choices_each(app *self, setting_id id, const char *variant, const rk_voice *voice,
                  rk_choice_visitor *visit, void *context)
{
    offer_all(self, id, variant, &(offering){voice, false, visit, context});
}

typedef struct lookup {
    const char *wanted;
    bool found;
    rk_text names;
} lookup;

static void note_choice(void *context, const rk_choice *choice)
{
    lookup *self = context;
    self->found |= strcmp(choice->name, self->wanted) == 0;
    rk_text_printf(&self->names, "%s%s", self->names.length ? ", " : "", choice->name);
}

void choices_say(app *self, setting_id id, rk_text *names)
{
    lookup search = {.wanted = "", .names = *names};
    offer_all(self, id, NULL, &(offering){NULL, true, note_choice, &search});
    *names = search.names;
}

static bool check_listed(app *self, setting_id id, const char *value, rk_problem *problem)
{
    if (id == SETTING_DIFFICULTY && (level_asked_rating(value) || is_even_match(value)))
        return true;
    lookup search = {.wanted = value};
    offer_all(self, id, NULL, &(offering){NULL, true, note_choice, &search});
    if (!search.found && id == SETTING_FRONTEND && strcmp(value, "gtk") == 0)
        RK_FAIL(problem, "bad_config",
                "This Rookery has no window. Install the package rookery-gtk, or build again with "
                "GTK 4, libadwaita and librsvg. Or choose from: {1}.",
                rk_text_get(&search.names));
    else if (!search.found && id == SETTING_STORE &&
             strncmp(value, "postgres", strlen("postgres")) == 0)
        RK_FAIL(
            problem, "bad_config",
            "For PostgreSQL, set persistence.store to postgres, and persistence.url to the URL. "
            "It needs the package rookery-postgres, or a build with libpq. Choose from: {1}.",
            rk_text_get(&search.names));
    else if (!search.found && id == SETTING_DIFFICULTY)
        RK_FAIL(problem, "bad_config",
                "{1} cannot be \"{2}\". Choose from: {3}. Or give a rating from {4} to {5}, or "
                "{6} for the one nearest yours.",
                setting_specs[id].key, value, rk_text_get(&search.names),
                rk_number(RK_LEAST_RATING).text, rk_number(RK_MOST_RATING).text, EVEN_MATCH);
    else if (!search.found)
        RK_FAIL(problem, "bad_config", "{1} cannot be \"{2}\". Choose from: {3}.",
                setting_specs[id].key, value, rk_text_get(&search.names));
    rk_text_free(&search.names);
    return search.found;
}

bool choice_check(app *self, setting_id id, const char *value, rk_problem *problem)
{
    const setting_spec *spec = &setting_specs[id];
    if (spec->type == TYPE_SCRIPT && value[0] == '/')
        return access(value, F_OK) == 0 ||
               RK_FAIL(problem, "bad_config", "Cannot read {1}: {2}.", value, strerror(errno));
    if (spec->type != TYPE_NAME && spec->type != TYPE_SCRIPT)
        return true;
    return check_listed(self, id, value, problem);
}

void choice_respell(const app *self, setting_id id, char **value)
{
    const rk_voice *voice = id == SETTING_LANGUAGE ? voices_find(&self->voices, *value) : NULL;
    char *code = voice ? strdup(voice->language) : NULL;
    if (code) {
        free(*value);
        *value = code;
    }
}

char *choice_parse(app *self, setting_id id, const char *text, rk_problem *problem)
{
    char *value = setting_parse(id, text, NULL, problem);
    if (value)
        choice_respell(self, id, &value);
    if (value && !choice_check(self, id, value, problem)) {
        free(value);
        return NULL;
    }
    return value;
}

bool setting_change(app *self, const char *key, const char *text, rk_problem *problem)
{
    setting_id id;
    char *value = setting_find(key, &id, problem) ? choice_parse(self, id, text, problem) : NULL;
    if (!value)
        return false;
    settings_put(&self->settings, id, value, self->settings_path);
    return settings_write_value(self->settings_path, id, value, problem);
}

static bool is_offered(app *self, setting_id id, const char *variant)
{
    lookup search = {.wanted = settings_text(&self->settings, id)};
    choices_each(self, id, variant, NULL, note_choice, &search);
    rk_text_free(&search.names);
    return search.found;
}

bool setting_suit_variant(app *self, setting_id id, rk_problem *problem)
{
    return is_offered(self, id, settings_text(&self->settings, SETTING_VARIANT)) ||
           !is_offered(self, id, NULL) ||
           setting_change(self, setting_specs[id].key, setting_specs[id].fallback, problem);
}

char *choice_parse_listed(app *self, setting_id id, const char *text, rk_problem *problem)
{
    /* Refused as it was typed, so that the answer tells nothing about any file or folder. */
    if (setting_names_script_file(&setting_specs[id], text)) {
        check_listed(self, id, text, problem);
        return NULL;
    }
    return choice_parse(self, id, text, problem);
}
