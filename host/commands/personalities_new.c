#include "commands/personalities.h"

#include "base/paths.h"
#include "base/text_file.h"
#include "commands/repertoire.h"
#include "json_values.h"
#include "seats/scripts.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_NAME = 32 };

/* So that an editor does not offer what the sandbox leaves out. */
static const char *const absent_libraries[] = {"coroutine", "debug", "io", "os", "package"};

/* Such a name needs no quoting in a shell, a path, a player or a Lua string. */
static bool check_name(const char *name, rk_problem *problem)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    if (length == 0 || length > LONGEST_NAME || name[length] || name[0] == '-')
        return RK_FAIL(problem, "bad_usage",
                       "\"{1}\" cannot be a script's name. Use up to {2} of a-z, 0-9, _ and -, "
                       "with no - first.",
                       name, rk_number(LONGEST_NAME).text);
    char *taken = script_find(SCRIPT_PERSONALITY, name);
    bool is_free = !taken || RK_FAIL(problem, "not_written",
                                     "There is a personality called {1} already: {2}", name, taken);
    free(taken);
    return is_free;
}

/* Fails if anything is there already. On failure, errno says why. */
static bool create_file(const char *path, const rk_text *text)
{
    errno = ENOMEM;
    FILE *file = !text->failed && path_make_parents(path) ? fopen(path, "wxe") : NULL;
    if (!file)
        return false;
    bool written = fputs(rk_text_get(text), file) >= 0;
    if (fclose(file) == 0 && written)
        return true;
    int cause = errno;
    unlink(path);
    errno = cause;
    return false;
}

static void add_with_name(rk_text *text, const char *starter, const char *name)
{
    static const char blank[] = "NAME";
    for (const char *found; (found = strstr(starter, blank)); starter = found + strlen(blank)) {
        rk_text_add_bytes(text, starter, (size_t)(found - starter));
        rk_text_add(text, name);
    }
    rk_text_add(text, starter);
}

static bool write_starter(const char *path, const char *name, rk_problem *problem)
{
    char *source = path_of_bundled_data("ai-scripts/starter.lua");
    rk_text starter = {0}, named = {0};
    bool read =
        source ? text_file_read(source, "not_found", &starter, problem) : rk_out_of_memory(problem);
    add_with_name(&named, rk_text_get(&starter), name);
    bool written = read && (create_file(path, &named) || fail_to_write(path, problem));
    rk_text_free(&named);
    rk_text_free(&starter);
    free(source);
    return written;
}

static void add_imitator(rk_text *lua, const char *name, const repertoire *model)
{
    const char *variant = model->rules->component.name;
    rk_text_printf(
        lua,
        "-- Opens as one player did, and makes each move as often. Its book is the PGN "
        "beside it,\n-- which you can edit. The manual is docs/books-and-journals.md.\n\n"
        "---@type Personality\nreturn {\n  name = \"%s\",\n  description = \"",
        name);
    rk_text words = {0};
    rk_text_printf(&words, "Opens like %s.", model->player);
    for (const char *each = rk_text_get(&words); *each; each++)
        rk_text_printf(lua, strchr("\"\\", *each) ? "\\%c" : "%c", *each);
    rk_text_free(&words);
    rk_text_printf(lua, "\",\n  book = {\n    variant = \"%s\",\n", variant);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        if (model->games[side] > 0)
            rk_text_printf(lua, "    %s = \"%s-%s.pgn\",\n", side_name(side), name,
                           side_name(side));
    rk_text_add(lua, "  },\n}\n");
}

/* The books and the script, or none of them. */
static bool write_imitator(const char *folder, const char *name, const repertoire *model,
                           rk_problem *problem)
{
    static const char *const endings[] = {"-white.pgn", "-black.pgn", ".lua"};
    rk_text lua = {0}, paths[RK_COUNT(endings)] = {0};
    add_imitator(&lua, name, model);
    const rk_text *texts[] = {&model->books[RK_WHITE], &model->books[RK_BLACK], &lua};
    bool written = true;
    for (size_t i = 0; written && i < RK_COUNT(endings); i++) {
        if (i <= RK_BLACK && model->games[i] == 0)
            continue;
        rk_text_printf(&paths[i], "%s/%s%s", folder, name, endings[i]);
        written = create_file(rk_text_get(&paths[i]), texts[i]) ||
                  fail_to_write(rk_text_get(&paths[i]), problem);
        if (!written)
            rk_text_free(&paths[i]);
    }
    for (size_t i = 0; i < RK_COUNT(endings); i++) {
        if (!written && paths[i].length > 0)
            unlink(paths[i].bytes);
        rk_text_free(&paths[i]);
    }
    rk_text_free(&lua);
    return written;
}

/* They name the program's own definitions, since a copy would go stale. */
static void add_editor_settings(rk_text *json, const char *definitions)
{
    json_t *builtin = json_object();
    for (size_t i = 0; i < RK_COUNT(absent_libraries); i++)
        builtin = json_with_member(builtin, absent_libraries[i], json_text("disable"));
    json_write(json,
               OBJECT_OF({"runtime.version", json_text("Lua 5.4")}, {"runtime.builtin", builtin},
                         {"workspace.library", json_with(json_array(), json_text(definitions))}));
    rk_text_add(json, "\n");
}

/* Settings that are there already are the user's, and stay. */
static bool write_editor_settings(const char *folder, rk_problem *problem)
{
    char *path = path_join(folder, ".luarc.json");
    char *definitions = path_of_bundled_data("ai-scripts/rookery.d.lua");
    rk_text json = {0};
    add_editor_settings(&json, definitions);
    bool written = path && definitions
                       ? create_file(path, &json) || errno == EEXIST || fail_to_write(path, problem)
                       : rk_out_of_memory(problem);
    rk_text_free(&json);
    free(definitions);
    free(path);
    return written;
}

static void tell(const app *owner, const char *name, const char *path, const repertoire *model,
                 rk_text *out)
{
    if (owner->host.json) {
        json_t *made = OBJECT_OF({"name", json_text(name)}, {"file", json_text(path)});
        if (model->rules)
            made = json_with_member(made, "book",
                                    OBJECT_OF({"player", json_text(model->player)},
                                              {"white", json_integer(model->games[RK_WHITE])},
                                              {"black", json_integer(model->games[RK_BLACK])}));
        json_write(out, made);
        return;
    }
    const rk_voice *voice = app_voice(owner);
    RK_SAY_LINE(out, voice, "Wrote {1}", path);
    if (model->rules)
        RK_SAY_LINE(out, voice, "It opens like {1}. Games with White: {2}, with Black: {3}.",
                    model->player, rk_number(model->games[RK_WHITE]).text,
                    rk_number(model->games[RK_BLACK]).text);
    RK_SAY_LINE(out, voice, "Check it:  rookery personalities --verify {1}", name);
    RK_SAY_LINE(out, voice, "Play it:   rookery --new --personality {1}", name);
    RK_SAY_LINE(out, voice, "Rate it:   rookery match normal:{1} normal", name);
}

bool personalities_new(const app *owner, const char *name, const char *player, rk_text *out,
                       rk_problem *problem)
{
    if (!check_name(name, problem))
        return false;
    char *folder = script_user_folder(SCRIPT_PERSONALITY);
    if (!folder)
        return rk_out_of_memory(problem);
    rk_text path = {0};
    rk_text_printf(&path, "%s/%s.lua", folder, name);
    const char *games = owner->launch.pgn.path;
    repertoire model = {0};
    bool written = (!path.failed || rk_out_of_memory(problem)) &&
                   (!games || repertoire_read(&model, owner, games, player, problem)) &&
                   write_editor_settings(folder, problem) &&
                   (games ? write_imitator(folder, name, &model, problem)
                          : write_starter(rk_text_get(&path), name, problem));
    if (written)
        tell(owner, name, rk_text_get(&path), &model, out);
    repertoire_free(&model);
    rk_text_free(&path);
    free(folder);
    return written;
}
