#include "modes/people/profiles.h"
#include "commands/command.h"
#include "modes/people/deletion.h"
#include "saving/people/tokens.h"
#include "view/links.h"

#include <rookery/support/words.h>

#include <unistd.h>

enum {
    OPTION_ADD,
    OPTION_LINK,
    OPTION_REVOKE,
    OPTION_DELETE,
    OPTION_RENAME,
    OPTION_TO,
    OPTION_YES
};

static void say_link(rk_text *out, const rk_links *made, const rk_voice *voice)
{
    const rk_link *link = made->links;
    RK_SAY_LINE(out, voice, "The token of {1} is {2}", link->name, link->token);
    if (!*link->url) {
        RK_SAY(out, voice,
               "With \"rookery share\" running, this also shows a link and its QR code.");
        return;
    }
    rk_text_printf(out, "%s\n%s%s", link->url, isatty(STDOUT_FILENO) ? link->code_text : "",
                   made->note);
}

static bool print_link(app *owner, const char *name, rk_problem *problem)
{
    const rk_links *made = links_of_profile(owner, name, problem);
    if (!made)
        return false;
    rk_text out = {0};
    if (owner->host.json)
        json_write(&out, OBJECT_OF({"name", json_text(made->links->name)},
                                   {"token", json_text(made->links->token)},
                                   {"url", json_text_or_null(made->links->url)}));
    else
        say_link(&out, made, problem->voice);
    links_free(made);
    return command_print(&out, problem);
}

static bool revoke_links(app *owner, const char *name, arena *memory, rk_problem *problem)
{
    uint32_t count;
    if (!profile_find(owner, name, memory, problem) || !tokens_revoke(owner, name, &count, problem))
        return false;
    rk_text out = {0};
    if (owner->host.json)
        json_write(&out, OBJECT_OF({"name", json_text(name)}, {"revoked", json_integer(count)}));
    else
        RK_SAY(&out, problem->voice, "Links of {1} cancelled: {2}.", name, rk_number(count).text);
    return command_print(&out, problem);
}

static bool delete_profile(app *owner, const char *name, bool agreed, arena *memory,
                           rk_problem *problem)
{
    const known_profile *leaver = profile_to_delete(owner, name, NULL, memory, problem);
    if (leaver && !agreed)
        return RK_FAIL(problem, "bad_usage", "{1}: {2} To go ahead, add --yes.", name,
                       RK_TR(problem->voice, delete_profile_action.confirm));
    return leaver && profile_delete(owner, leaver, problem);
}

static bool asks_one_thing(const arguments *given, rk_problem *problem)
{
    const char *const *values = given->values;
    const char *first = NULL;
    for (int i = OPTION_ADD; i <= OPTION_RENAME; i++) {
        const char *name = values[i] ? given->command->options[i].name : NULL;
        if (!command_either(first, name, problem))
            return false;
        first = first ? first : name;
    }
    if (values[OPTION_YES] && !values[OPTION_DELETE])
        return RK_FAIL(problem, "bad_usage", "{1} needs {2}.", "--yes", "--delete");
    return !values[OPTION_RENAME] == !values[OPTION_TO] ||
           RK_FAIL(problem, "bad_usage", "{1} needs {2}.", values[OPTION_TO] ? "--to" : "--rename",
                   values[OPTION_TO] ? "--rename" : "--to");
}

static bool obey(app *owner, const char *const *values, arena *memory, rk_problem *problem)
{
    if (values[OPTION_ADD]) {
        const char *name = profile_add(owner, values[OPTION_ADD], memory, problem);
        return name && print_link(owner, name, problem);
    }
    if (values[OPTION_LINK])
        return print_link(owner, values[OPTION_LINK], problem);
    if (values[OPTION_REVOKE])
        return revoke_links(owner, values[OPTION_REVOKE], memory, problem);
    if (values[OPTION_DELETE] &&
        !delete_profile(owner, values[OPTION_DELETE], values[OPTION_YES] != NULL, memory, problem))
        return false;
    return (!values[OPTION_RENAME] ||
            profile_rename(owner, values[OPTION_RENAME], values[OPTION_TO], problem)) &&
           command_print_list(owner, &(rk_list_request){.name = "profiles"}, NULL, problem);
}

static bool run(app *owner, const arguments *given, rk_problem *problem)
{
    arena memory = {0};
    bool done = asks_one_thing(given, problem) && obey(owner, given->values, &memory, problem);
    arena_free(&memory);
    return done;
}

const command profiles_command = {
    "profiles",
    "",
    RK_N("list the people who play here"),
    {
        [OPTION_ADD] = {"--add", "NAME", RK_N("add one, and show their link")},
        [OPTION_LINK] = {"--link", "NAME", RK_N("show a further link of theirs")},
        [OPTION_REVOKE] = {"--revoke", "NAME", RK_N("cancel all their links")},
        [OPTION_DELETE] = {"--delete", "NAME", RK_N("delete one, with their games and progress")},
        [OPTION_RENAME] = {"--rename", "NAME", RK_N("give one the name of --to")},
        [OPTION_TO] = {"--to", "NAME", RK_N("the new name")},
        [OPTION_YES] = {"--yes", NULL, RK_N("confirm --delete")},
    },
    .run = run,
};
