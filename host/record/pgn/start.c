#include "record/pgn/start.h"

#include "base/game.h"

#include <rookery/support/fen.h>
#include <rookery/support/words.h>

#include <ctype.h>
#include <string.h>

static const char *skip_punctuation(const char *name)
{
    while (isspace((unsigned char)*name) || ispunct((unsigned char)*name))
        name++;
    return name;
}

static bool same_name(const char *a, const char *b)
{
    for (;; a++, b++) {
        a = skip_punctuation(a);
        b = skip_punctuation(b);
        if (!*a || tolower((unsigned char)*a) != tolower((unsigned char)*b))
            return !*a && !*b;
    }
}

static bool is_called(const rk_rules *rules, const char *variant)
{
    for (const char *const *name = rules->pgn_names; *name; name++)
        if (same_name(*name, variant))
            return true;
    return false;
}

const rk_rules *pgn_find_rules(const app *owner, const char *variant, rk_problem *problem)
{
    if (!*variant && owner->settings.of[SETTING_VARIANT].from_command_line)
        return loader_find(&owner->plugins, RK_KIND_RULES,
                           settings_text(&owner->settings, SETTING_VARIANT));
    for (const loaded_component *each = owner->plugins.components; each; each = each->next) {
        const rk_rules *rules = (const rk_rules *)each->component;
        if (each->component->kind == RK_KIND_RULES && is_called(rules, variant))
            return rules;
    }
    RK_FAIL(problem, "bad_pgn", "No loaded plugin plays the variant \"{1}\".",
            *variant ? variant : "Standard");
    return NULL;
}

bool pgn_usual_start(const rk_rules *rules, rk_position *start)
{
    rk_position_info first, other;
    rules->start(rules, 0, start);
    rules->inspect(rules, start, &first);
    for (uint64_t seed = 1; seed < 4; seed++) {
        rk_position position;
        rules->start(rules, seed, &position);
        rules->inspect(rules, &position, &other);
        if (other.key != first.key)
            return false;
    }
    return true;
}

static bool is_named(const rk_rules *rules, const char *name)
{
    return strcmp(rules->component.name, name) == 0;
}

bool pgn_has_chess_pieces(const rk_rules *rules)
{
    return is_named(rules, "chess") || is_named(rules, "chess960");
}

bool pgn_untagged_start(const rk_rules *rules, rk_position *start)
{
    if (!is_named(rules, "chess960"))
        return pgn_usual_start(rules, start);
    return position_from_fen(rules, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                             start, NULL);
}

/* How many rights to castle the rules leave of a FEN's. */
static size_t count_rights(const rk_rules *rules, const char *text)
{
    rk_position position;
    char written[RK_FEN_SIZE];
    rk_fen fen;
    if (!position_from_fen(rules, text, &position, NULL))
        return 0;
    rules->write_fen(rules, &position, written);
    return rk_fen_read(rules, written, &fen, NULL) ? strlen(fen.castling) : 0;
}

const rk_rules *pgn_shuffled_rules(const app *owner, const rk_rules *chess, const char *fen,
                                   bool *plainly)
{
    const rk_rules *shuffled = is_named(chess, "chess") ? app_rules(owner, "chess960", NULL) : NULL;
    size_t rights = shuffled ? count_rights(shuffled, fen) : 0;
    if (rights == 0 || rights <= count_rights(chess, fen))
        return NULL;
    *plainly = rights == strlen("KQkq") && strstr(fen, "/pppppppp/8/8/8/8/PPPPPPPP/");
    return shuffled;
}
