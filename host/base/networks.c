#include "base/networks.h"

#include "base/paths.h"
#include "base/report.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct network_choice {
    const rk_rules *rules;
    network *chosen;    /* or NULL */
    rk_problem refusal; /* with no code if there was none */
    struct network_choice *next;
    char setting[];
} network_choice;

static char *path_among(char *(*folder)(const char *), const char *game, const char *suffix)
{
    rk_text name = {0};
    rk_text_printf(&name, "networks/%s%s", game, suffix);
    char *path = name.failed ? NULL : folder(name.bytes);
    rk_text_free(&name);
    return path;
}

char *path_of_trained(const rk_rules *rules, const char *suffix)
{
    return path_among(path_of_user_data, rules->component.name, suffix);
}

static void read_file(network_choice *self, const char *path, const rk_search *search)
{
    rk_problem *refusal = &self->refusal;
    self->chosen = network_read(path, self->rules, search, refusal);
    if (self->chosen)
        return;
    RK_FAIL(refusal, "bad_network", "{1} Play goes on without it.", refusal->detail);
}

static void read_usual(network_choice *self, const rk_search *search)
{
    const char *games[] = {self->rules->component.name, network_kin(self->rules, search)};
    char *(*const folders[])(const char *) = {path_of_user_data, path_of_bundled_data};
    for (size_t i = 0; !self->chosen && i < 4 && games[i / 2]; i++) {
        char *path = path_among(folders[i % 2], games[i / 2], ".net");
        if (path && access(path, F_OK) == 0)
            read_file(self, path, search);
        free(path);
    }
}

network *network_read_bundled(const rk_rules *rules, const rk_search *search)
{
    const char *kin = network_kin(rules, search);
    char *path = path_among(path_of_bundled_data, kin ? kin : rules->component.name, ".net");
    network *bundled = path ? network_read(path, rules, search, NULL) : NULL;
    free(path);
    return bundled;
}

static const network_choice *find(const networks *self, const char *setting, const rk_rules *rules)
{
    const network_choice *each = self->choices;
    while (each && (each->rules != rules || strcmp(each->setting, setting) != 0))
        each = each->next;
    return each;
}

const network *networks_choose(networks *self, const char *setting, const rk_rules *rules,
                               const rk_search *search, const rk_voice *voice)
{
    if (strcmp(setting, NETWORK_NONE) == 0 || !search_takes_network(search))
        return NULL;
    const network_choice *made = find(self, setting, rules);
    if (made)
        return made->chosen;

    size_t size = strlen(setting) + 1;
    network_choice *choice = malloc(sizeof *choice + size);
    if (!choice)
        return NULL;
    *choice = (network_choice){rules, .refusal.voice = voice, .next = self->choices};
    memcpy(choice->setting, setting, size);
    self->choices = choice;
    if (strcmp(setting, NETWORK_AUTO) == 0)
        read_usual(choice, search);
    else
        read_file(choice, setting, search);
    if (choice->refusal.code[0] && !self->quiet)
        report_message(choice->refusal.detail);
    return choice->chosen;
}

const rk_problem *networks_refusal(const networks *self, const char *setting, const rk_rules *rules)
{
    const network_choice *made = find(self, setting, rules);
    return made && made->refusal.code[0] ? &made->refusal : NULL;
}

void networks_free(networks *self)
{
    while (self->choices) {
        network_choice *choice = self->choices;
        self->choices = choice->next;
        free(choice->chosen);
        free(choice);
    }
}
