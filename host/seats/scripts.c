#include "seats/scripts.h"

#include "base/paths.h"
#include "base/settings.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct listing {
    arena *memory;
    script *first;
    bool bundled;
} listing;

static void add_script(void *context, const char *path, const char *stem)
{
    listing *list = context;
    char *name = setting_parse(SETTING_PERSONALITY, stem, NULL, NULL);
    script **link = &list->first;
    while (name && *link && strcmp((*link)->name, name) < 0)
        link = &(*link)->next;

    bool wanted = name && !(*link && strcmp((*link)->name, name) == 0);
    script *added = wanted ? arena_array(list->memory, 1, sizeof *added) : NULL;
    if (added) {
        *added = (script){arena_text(list->memory, name), arena_text(list->memory, path),
                          list->bundled, *link};
        *link = added;
    }
    free(name);
}

char *script_user_folder(script_kind kind)
{
    return path_of_user_config(kind == SCRIPT_LEVEL ? "levels" : "personalities");
}

script *scripts_list(script_kind kind, arena *memory)
{
    listing list = {.memory = memory};
    char *folder = script_user_folder(kind);
    path_each(folder, ".lua", add_script, &list);
    free(folder);

    list.bundled = true;
    folder = path_of_bundled_data(kind == SCRIPT_LEVEL ? "ai-scripts/levels"
                                                       : "ai-scripts/personalities");
    path_each(folder, ".lua", add_script, &list);
    free(folder);
    return list.first;
}

const script *script_among(const script *listed, const char *name)
{
    while (listed && strcmp(listed->name, name) != 0)
        listed = listed->next;
    return listed;
}

static char *find_listed(script_kind kind, const char *name)
{
    arena memory = {0};
    const script *each = script_among(scripts_list(kind, &memory), name);
    char *path = each ? strdup(each->path) : NULL;
    arena_free(&memory);
    return path;
}

int32_t level_asked_rating(const char *name)
{
    int64_t rating;
    if (!read_integer(name, RK_LEAST_RATING, RK_MOST_RATING, &rating) ||
        strcmp(name, rk_number(rating).text) != 0)
        return 0;
    char *own = find_listed(SCRIPT_LEVEL, name);
    int32_t asked = own ? 0 : (int32_t)rating;
    free(own);
    return asked;
}

char *script_find(script_kind kind, const char *name)
{
    if (name[0] == '/')
        return access(name, F_OK) == 0 ? strdup(name) : NULL;
    return kind == SCRIPT_LEVEL && level_asked_rating(name)
               ? path_of_bundled_data("ai-scripts/rated.lua")
               : find_listed(kind, name);
}

int32_t level_rating(const char *name, const char *variant)
{
    int32_t rating = level_asked_rating(name);
    char *path = rating ? NULL : script_find(SCRIPT_LEVEL, name);
    if (path)
        rating = script_rating(path, variant);
    free(path);
    return rating;
}

bool script_check_game(script_kind kind, const char *name, const rk_rules *rules,
                       rk_problem *problem)
{
    script_info info;
    char *path = script_find(kind, name);
    bool unfit = path && script_describe(path, kind, &info, NULL) &&
                 !script_plays(&info, rules->component.name);
    free(path);
    return !unfit || RK_FAIL(problem, "bad_config", "\"{1}\" does not play {2}. It plays: {3}.",
                             name, rules->component.name, info.variants);
}

void script_hide_folder(char *detail, const char *path)
{
    size_t length = path ? (size_t)(basename(path) - path) : 0;
    for (char *found; length > 1 && (found = memmem(detail, strlen(detail), path, length));)
        memmove(found, found + length, strlen(found + length) + 1);
}

const char *script_title(const char *name, const rk_voice *voice)
{
    const char *slash = strrchr(name, '/');
    return slash ? slash + 1 : script_words(name, voice);
}

const char *script_words(const char *english, const rk_voice *voice)
{
    return rk_translate(voice, "ai-scripts", english);
}
