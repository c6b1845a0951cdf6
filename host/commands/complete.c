/* What the shells' completion scripts ask, so that they hold no list of their own. */
#include "commands/command_line.h"
#include "saving/people/profiles.h"
#include "session/choices.h"
#include "view/list.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LATEST_GAMES = 20 };

typedef struct completion {
    app *owner;
    const rk_voice *voice;
    const command *command; /* the one named so far, or NULL */
    const char *word;       /* the last, which is to be completed */
    const char *part;       /* its end, after what is settled: "--set=ai.difficulty=" */
    rk_text out;
} completion;

static void offer(completion *self, const char *name, const char *suffix, const char *description)
{
    if (strncmp(name, self->part, strlen(self->part)) != 0)
        return;
    rk_text_add_bytes(&self->out, self->word, (size_t)(self->part - self->word));
    rk_text_add_harmless(&self->out, name);
    rk_text_printf(&self->out, "%s\t", suffix);
    rk_text_add_harmless(&self->out, description);
    rk_text_add(&self->out, "\n");
}

/* The shell knows best how to list and quote them. */
static void offer_files(completion *self)
{
    rk_text_add(&self->out, ":files\n");
}

static void offer_choice(void *context, const rk_choice *choice)
{
    offer(context, choice->name, "", *choice->description ? choice->description : choice->title);
}

static void offer_rows(completion *self, const char *name, uint32_t limit)
{
    const rk_list *list = list_make(self->owner, &(rk_list_request){.name = name, .limit = limit},
                                    &(rk_problem){.voice = self->voice});
    for (uint32_t i = 0; list && i < list->row_count; i++)
        offer(self, list->rows[i].id, "", list->rows[i].cells[0]);
    list_free(list);
}

static void offer_games(completion *self)
{
    offer_rows(self, "games", *self->part ? 0 : LATEST_GAMES);
}

static void offer_filter(completion *self, const char *name)
{
    const rk_list *list = list_make(self->owner, &(rk_list_request){.name = "games", .limit = 1},
                                    &(rk_problem){.voice = self->voice});
    for (uint32_t i = 0; list && i < list->filter_count; i++) {
        const rk_field *filter = &list->filters[i];
        for (uint32_t at = 0; strcmp(filter->name, name) == 0 && at < filter->choice_count; at++)
            offer_choice(self, &filter->choices[at]);
    }
    list_free(list);
}

static void offer_profiles(completion *self)
{
    arena memory = {0};
    known_profile *each;
    if (profiles_read(self->owner, &memory, &each, &(rk_problem){0}))
        for (; each; each = each->next)
            offer(self, each->name, "", "");
    arena_free(&memory);
}

static void offer_setting(completion *self, setting_id id)
{
    setting_type type = setting_specs[id].type;
    const setting *variant = &self->owner->settings.of[SETTING_VARIANT];
    if (type == TYPE_PATH || type == TYPE_PATH_LIST ||
        (type == TYPE_SCRIPT && strpbrk(self->part, "/.~")))
        offer_files(self);
    else if (id == SETTING_PROFILE)
        offer_profiles(self);
    else
        choices_each(self->owner, id, variant->from_command_line ? variant->value : NULL,
                     self->voice, offer_choice, self);
}

/* Settles the part as far as `separator`, and gives that much for the caller to free(); or NULL. */
static char *settle(completion *self, char separator)
{
    const char *start = self->part;
    const char *end = strchr(start, separator);
    if (!end)
        return NULL;
    self->part = end + 1;
    return strndup(start, (size_t)(end - start));
}

static void offer_assignment(completion *self)
{
    char *key = settle(self, '=');
    setting_id named;
    for (setting_id id = 0; !key && id < SETTING_COUNT; id++)
        offer(self, setting_specs[id].key, "=", "");
    if (key && setting_find(key, &named, &(rk_problem){0}))
        offer_setting(self, named);
    free(key);
}

static void offer_player(completion *self)
{
    char *level = settle(self, ':');
    if (!level && self->command != &match_command)
        offer(self, "human", "", "");
    offer_setting(self, level ? SETTING_PERSONALITY : SETTING_DIFFICULTY);
    free(level);
}

static void offer_values(completion *self, const option *given)
{
    if (strcmp(given->value, "FILE") == 0)
        offer_files(self);
    else if (strcmp(given->value, "ID") == 0)
        offer_games(self);
    else if (strcmp(given->value, "PLAYER") == 0)
        offer_player(self);
    else if (strcmp(given->value, "THEME") == 0)
        offer_rows(self, "puzzles", 0);
    else if (strcmp(given->value, "RESULT") == 0 || strcmp(given->value, "WHOSE") == 0)
        offer_filter(self, given->name + strlen("--"));
    else if (strcmp(given->name, "--link") == 0 || strcmp(given->name, "--revoke") == 0 ||
             strcmp(given->name, "--rename") == 0 || strcmp(given->name, "--delete") == 0)
        offer_profiles(self);
    else if (strcmp(given->name, "--set") == 0)
        offer_assignment(self);
    else if (strcmp(given->name, "--verify") == 0)
        offer_setting(self,
                      self->command == &plugins_command ? SETTING_VARIANT : SETTING_PERSONALITY);
    else if (strcmp(given->name, "--rate") == 0 || strcmp(given->name, "--journal") == 0 ||
             strcmp(given->name, "--forget") == 0)
        offer_setting(self, SETTING_PERSONALITY);
    else if (command_line_setting(given) < SETTING_COUNT)
        offer_setting(self, command_line_setting(given));
}

static void offer_options(completion *self)
{
    const option *each;
    for (size_t i = 0; (each = command_line_option(self->command, i)); i++)
        if (command_line_find_option(self->command, each->name) == each &&
            command_line_applies(self->command, each))
            offer(self, each->name, "", RK_TR(self->voice, each->help));
}

static void offer_arguments(completion *self, bool verifying)
{
    for (const command *const *each = commands; !self->command && *each; each++)
        offer(self, (*each)->name, "", RK_TR(self->voice, (*each)->help));
    if (self->command == &train_command || (self->command == &learn_command && verifying))
        offer_files(self);
    else if (self->command == &learn_command)
        offer_rows(self, "lessons", 0);
    else if (self->command == &games_command)
        offer_games(self);
    else if (self->command == &match_command)
        offer_player(self);
}

/* Notes the command, and settings such as --profile. Gives the option whose value comes next. */
static const option *read_earlier(completion *self, const option *open, const char *word)
{
    if (open && command_line_setting(open) < SETTING_COUNT)
        settings_override(&self->owner->settings, command_line_setting(open), word, open->name,
                          NULL);
    if (open)
        return NULL;
    if (!self->command)
        self->command = command_find(word);
    const option *named = command_line_find_option(self->command, word);
    return named && named->value ? named : NULL;
}

static void offer_option_or_its_values(completion *self)
{
    char *name = settle(self, '=');
    const option *named = name ? command_line_find_option(self->command, name) : NULL;
    if (!name)
        offer_options(self);
    else if (named && named->value)
        offer_values(self, named);
    free(name);
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    const char *last = given->word_count ? given->words[given->word_count - 1] : "";
    completion self = {owner, problem->voice, .word = last, .part = last};
    const option *open = NULL;
    bool verifying = false;
    for (size_t i = 0; i + 1 < given->word_count; i++) {
        verifying |= strcmp(given->words[i], "--verify") == 0;
        open = read_earlier(&self, open, given->words[i]);
    }
    /* Pressing Tab must not create a store. */
    if (!*settings_text(&owner->settings, SETTING_STORE_URL) &&
        access(settings_text(&owner->settings, SETTING_STORE_PATH), F_OK) != 0)
        settings_override(&owner->settings, SETTING_PERSISTENCE, "false", NULL, NULL);

    if (open)
        offer_values(&self, open);
    else if (last[0] == '-')
        offer_option_or_its_values(&self);
    else
        offer_arguments(&self, verifying);
    return command_print(&self.out, problem);
}

const command complete_command = {
    "complete",
    "-- WORD…",
    RK_N("list what the last word may become, for a shell"),
    .run = run,
};
