#include "session/setup.h"

#include "base/engine_name.h"
#include "seats/engine.h"
#include "session/choices.h"
#include "session/even_match.h"

#include <rookery/analysis.h>
#include <rookery/support/random.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

/* Keeps the coin and the start position unrelated, though both come from one seed. */
enum { SALT_COIN = 1, SALT_START = 2 };

static const rk_stored_player person = {"", ""};

/* A request being worked out. */
typedef struct draft {
    app *owner;
    const game_setup *like;
    bool listed_only; /* no script may be named by its path */
    arena memory;
    rk_problem *problem;
} draft;

const char *setup_value(const game_setup *like, setting_id id, arena *memory)
{
    rk_text clock = {0};
    rk_side side = person_side(like->players);
    const rk_stored_player *opponent = &like->players[rk_other(side)];
    switch (id) {
    case SETTING_VARIANT:
        return like->rules->component.name;
    case SETTING_OPPONENT:
        return is_computer(opponent)      ? "computer"
               : is_seated(like->players) ? REMOTE_OPPONENT
                                          : "human";
    case SETTING_COLOUR:
        return like->coin_tossed ? "random" : side_name(side);
    case SETTING_DIFFICULTY:
        return opponent->level;
    case SETTING_PERSONALITY:
        return is_computer(opponent) ? opponent->personality : "";
    case SETTING_CLOCK:
        time_control_say(&clock, like->control);
        return arena_take(memory, &clock);
    default:
        return like->profile;
    }
}

const char *setup_next_value(app *owner, const game_setup *like, setting_id id, arena *memory)
{
    if (id == SETTING_OPPONENT && is_seated(like->players)) /* that is what a rematch is for */
        return "";
    return id == SETTING_DIFFICULTY && was_even_match(owner, like) ? EVEN_MATCH
                                                                   : setup_value(like, id, memory);
}

/* The canonical form of what was asked for, or else of its default; NULL if it is refused. */
static const char *settle(draft *self, setting_id id, const char *asked)
{
    const char *alike =
        !asked && self->like ? setup_next_value(self->owner, self->like, id, &self->memory) : "";
    if (*alike)
        return alike;
    if (!asked)
        return settings_text(&self->owner->settings, id);
    char *value = self->listed_only ? choice_parse_listed(self->owner, id, asked, self->problem)
                                    : choice_parse(self->owner, id, asked, self->problem);
    const char *kept = value ? arena_text(&self->memory, value) : NULL;
    free(value);
    return kept;
}

static bool settle_computer(draft *self, const char *level, const char *personality,
                            rk_stored_player *player)
{
    player->level = settle(self, SETTING_DIFFICULTY, level);
    player->personality = player->level ? settle(self, SETTING_PERSONALITY, personality) : NULL;
    if (player->personality && is_engine_spec(player->level))
        player->personality = "";
    return player->personality != NULL;
}

static bool read_engine(draft *self, const rk_game_request *request, const char *spec,
                        rk_stored_player *player)
{
    *player = (rk_stored_player){spec, ""};
    return !(request->flags & RK_SESSION_REMOTE) ||
           RK_FAIL(self->problem, "bad_config", "The server runs no external engine.");
}

/* Puts the blame on the side's own field, and not on the setting that a part of it stands for. */
static bool refuse_player(draft *self, rk_side side, const char *text)
{
    if (!self->problem || !rk_problem_is(self->problem, "bad_config"))
        return false;
    rk_text levels = {0};
    rk_text personalities = {0};
    choices_say(self->owner, SETTING_DIFFICULTY, &levels);
    rk_text_printf(&levels, ", %d–%d", RK_LEAST_RATING, RK_MOST_RATING);
    choices_say(self->owner, SETTING_PERSONALITY, &personalities);
    const char *option = side == RK_WHITE ? "--white" : "--black";
    if (self->listed_only)
        RK_FAIL(self->problem, "bad_config",
                "\"{1}\" cannot be \"{2}\". Give human, computer, LEVEL or LEVEL:PERSONALITY. "
                "Levels: {3}. Personalities: {4}.",
                side_name(side), text, rk_text_get(&levels), rk_text_get(&personalities));
    else
        RK_FAIL(self->problem, "bad_config",
                "{1} cannot be \"{2}\". Give human, computer, LEVEL, LEVEL:PERSONALITY or "
                "uci:COMMAND. Levels: {3}. Personalities: {4}.",
                option, text, rk_text_get(&levels), rk_text_get(&personalities));
    rk_text_free(&levels);
    rk_text_free(&personalities);
    return false;
}

/* `text` is "human", "computer", "LEVEL[:PERSONALITY]" or "uci:COMMAND". */
static bool read_player(draft *self, const rk_game_request *request, rk_side side, const char *text,
                        rk_stored_player *player)
{
    *player = person;
    if (strcasecmp(text, "human") == 0)
        return true;
    if (is_engine_spec(text))
        return read_engine(self, request, text, player);
    if (strcasecmp(text, "computer") == 0)
        return settle_computer(self, request->difficulty, request->personality, player);

    const char *colon = strchrnul(text, ':');
    char *level = strndup(text, (size_t)(colon - text));
    bool read =
        level ? settle_computer(self, level, *colon ? colon + 1 : request->personality, player)
              : rk_out_of_memory(self->problem);
    free(level);
    /* A script's file that cannot be read is best told as that. */
    bool names_file = !self->listed_only && (strchr(text, '/') || strstr(text, ".lua"));
    return read || (!names_file && refuse_player(self, side, text));
}

/* A side left unnamed is the person's if the other is a computer, and otherwise the opponent's. */
static bool seat_by_name(draft *self, const rk_game_request *request, const char *opponent,
                         game_setup *setup)
{
    const char *names[] = {request->white, request->black};
    rk_side named = request->white ? RK_WHITE : RK_BLACK;
    if (!read_player(self, request, named, names[named], &setup->players[named]))
        return false;
    const char *other = names[rk_other(named)];
    if (!other)
        other = is_computer(&setup->players[named]) ? "human" : opponent;
    return read_player(self, request, rk_other(named), other, &setup->players[rk_other(named)]);
}

static bool seat_players(draft *self, const rk_game_request *request, game_setup *setup)
{
    const char *opponent = settle(self, SETTING_OPPONENT, request->opponent);
    const char *colour = opponent ? settle(self, SETTING_COLOUR, request->colour) : NULL;
    rk_stored_player computer;
    if (!colour || !settle_computer(self, request->difficulty, request->personality, &computer))
        return false;
    bool remote = strcmp(opponent, REMOTE_OPPONENT) == 0;
    bool by_name = request->white || request->black;
    if (remote && by_name && !request->opponent)
        opponent = "human";
    else if (remote ? by_name : request->peer != NULL)
        return RK_FAIL(self->problem, "bad_config",
                       "A friend on another device is the opponent \"remote\", with a colour, and "
                       "with a peer if they have a profile.");
    if (by_name)
        return seat_by_name(self, request, opponent, setup);
    if (self->like && count_computers(self->like->players) == 2 && !request->opponent) {
        memcpy(setup->players, self->like->players, sizeof setup->players);
        return true;
    }

    setup->coin_tossed = strcmp(colour, "random") == 0;
    rk_side side = strcmp(colour, "black") == 0 ? RK_BLACK : RK_WHITE;
    if (setup->coin_tossed)
        side = setup_coin(setup);
    setup->players[side] = person;
    setup->players[rk_other(side)] = strcmp(opponent, "computer") == 0 ? computer : person;
    if (remote) {
        setup->peer = request->peer;
        setup->players[side].personality = SEAT_OWN;
        setup->players[rk_other(side)].personality = setup->peer ? SEAT_PEER : SEAT_GUEST;
    }
    return true;
}

static bool level_players(draft *self, game_setup *setup)
{
    for (rk_stored_player *each = setup->players; each < setup->players + 2; each++) {
        setup->even_match |= is_even_match(each->level) && count_computers(setup->players) == 1;
        each->level = level_to_play(self->owner, setup->profile, setup->rules->component.name,
                                    each->level, &self->memory);
    }
    return !self->memory.failed || rk_out_of_memory(self->problem);
}

static bool check_players(const game_setup *setup, const app *owner, rk_problem *problem)
{
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        if (is_computer(&setup->players[side]) &&
            !seat_check(owner, &setup->players[side], setup->rules, problem))
            return false;
    return true;
}

/* Only one that the request names: an engine that came with a stored game may not be allowed. */
static bool try_engines(const game_setup *setup, const rk_game_request *request,
                        rk_problem *problem)
{
    const char *const named[] = {[RK_WHITE] = request->white, [RK_BLACK] = request->black};
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        if (named[side] && is_engine_spec(named[side]) &&
            !engine_seat_try(named[side], setup->rules, problem))
            return false;
    return true;
}

/* The setting is for games that are played: a position that is only looked at has no clocks. */
static bool set_clock(draft *self, const rk_game_request *request, game_setup *setup)
{
    if (!request->clock && request->flags & RK_SESSION_UNSTORED)
        return true;
    const char *clock = settle(self, SETTING_CLOCK, request->clock);
    return clock && time_control_read(clock, &setup->control, self->problem);
}

static bool find_rules(game_setup *setup, const app *owner, const char *variant,
                       rk_problem *problem)
{
    setup->rules = app_rules(owner, variant, problem);
    return setup->rules;
}

static bool place_pieces(game_setup *self, const rk_game_request *request, const game_setup *like,
                         rk_problem *problem)
{
    uint32_t chosen[RK_MAX_START_OPTIONS] = {0};
    if (like && like->rules == self->rules)
        setup_start_choices(like, chosen);
    if (!start_choices_read(self->rules, request->start, request->start_count, chosen, problem))
        return false;
    self->origin = request->fen ? RK_ORIGIN_SET_UP : RK_ORIGIN_PLAYED;
    if (request->fen)
        return position_from_fen(self->rules, request->fen, &self->start, problem);
    start_position(self->rules, chosen, rk_mix(self->seed, SALT_START), &self->start);
    return true;
}

void setup_start_choices(const game_setup *self, uint32_t chosen[RK_MAX_START_OPTIONS])
{
    start_choices_of(self->rules, &self->start, rk_mix(self->seed, SALT_START), chosen);
}

bool setup_preview(game_setup *self, app *owner, const rk_game_request *request,
                   const game_setup *like, rk_problem *problem)
{
    uint64_t given_seed = request->seed ? *request->seed : 0;
    *self = (game_setup){.seed = rk_random(request->seed ? &given_seed : &owner->random)};

    draft work = {.owner = owner, .like = like, .problem = problem};
    work.listed_only = request->flags & RK_SESSION_REMOTE && !(request->flags & SESSION_LAUNCHED);
    const char *variant = settle(&work, SETTING_VARIANT, request->variant);
    self->profile = variant ? settle(&work, SETTING_PROFILE, request->profile) : NULL;
    bool settled = self->profile && find_rules(self, owner, variant, problem) &&
                   seat_players(&work, request, self) && level_players(&work, self) &&
                   check_players(self, owner, problem) && set_clock(&work, request, self) &&
                   place_pieces(self, request, like, problem) &&
                   (!work.memory.failed || rk_out_of_memory(problem)) &&
                   setup_keep_texts(self, problem);
    arena_free(&work.memory);
    return settled;
}

bool setup_from_request(game_setup *self, app *owner, const rk_game_request *request,
                        const game_setup *like, rk_problem *problem)
{
    if (!setup_preview(self, owner, request, like, problem))
        return false;
    bool fit = try_engines(self, request, problem);
    if (!fit)
        setup_free(self);
    else if (self->even_match && !(request->flags & RK_SESSION_UNSTORED))
        even_match_remember(owner, self);
    return fit;
}

rk_side setup_coin(const game_setup *self)
{
    return rk_mix(self->seed, SALT_COIN) & 1 ? RK_BLACK : RK_WHITE;
}
