#include "session/setup.h"

#include "seats/scripts.h"
#include "session/choices.h"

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

static const char *value_in(const game_setup *like, setting_id id)
{
    rk_side side = person_side(like->players);
    const rk_stored_player *opponent = &like->players[rk_other(side)];
    switch (id) {
    case SETTING_VARIANT:
        return like->rules->component.name;
    case SETTING_OPPONENT:
        return is_computer(opponent) ? "computer" : "human";
    case SETTING_COLOUR:
        return like->coin_tossed ? "random" : side_name(side);
    case SETTING_DIFFICULTY:
        return opponent->level;
    case SETTING_PERSONALITY:
        return opponent->personality;
    default:
        return like->profile;
    }
}

/* The canonical form of what was asked for, or else of its default; NULL if it is refused. */
static const char *settle(draft *self, setting_id id, const char *asked)
{
    if (!asked && self->like && *value_in(self->like, id))
        return value_in(self->like, id);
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
    return player->personality != NULL;
}

/* `text` is "human", "computer" or "LEVEL[:PERSONALITY]". */
static bool read_player(draft *self, const rk_game_request *request, const char *text,
                        rk_stored_player *player)
{
    *player = person;
    if (strcasecmp(text, "human") == 0)
        return true;
    if (strcasecmp(text, "computer") == 0)
        return settle_computer(self, request->difficulty, request->personality, player);

    const char *colon = strchrnul(text, ':');
    char *level = strndup(text, (size_t)(colon - text));
    bool read =
        level ? settle_computer(self, level, *colon ? colon + 1 : request->personality, player)
              : rk_out_of_memory(self->problem);
    free(level);
    return read;
}

/* A side left unnamed is the person's if the other is a computer, and otherwise the opponent's. */
static bool seat_by_name(draft *self, const rk_game_request *request, const char *opponent,
                         game_setup *setup)
{
    const char *names[] = {request->white, request->black};
    rk_side named = request->white ? RK_WHITE : RK_BLACK;
    if (!read_player(self, request, names[named], &setup->players[named]))
        return false;
    const char *other = names[rk_other(named)];
    if (!other)
        other = is_computer(&setup->players[named]) ? "human" : opponent;
    return read_player(self, request, other, &setup->players[rk_other(named)]);
}

static bool seat_players(draft *self, const rk_game_request *request, game_setup *setup)
{
    const char *opponent = settle(self, SETTING_OPPONENT, request->opponent);
    const char *colour = opponent ? settle(self, SETTING_COLOUR, request->colour) : NULL;
    rk_stored_player computer;
    if (!colour || !settle_computer(self, request->difficulty, request->personality, &computer))
        return false;
    if (request->white || request->black)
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
    return true;
}

bool player_check(const rk_stored_player *player, const app *owner, const rk_rules *rules,
                  rk_problem *problem)
{
    return !is_computer(player) ||
           (app_search(owner, rules, problem) &&
            script_check_game(SCRIPT_LEVEL, player->level, rules, problem) &&
            script_check_game(SCRIPT_PERSONALITY, player->personality, rules, problem));
}

static bool find_rules(game_setup *setup, const app *owner, const char *variant,
                       rk_problem *problem)
{
    setup->rules = app_rules(owner, variant, problem);
    return setup->rules;
}

/* Moves the borrowed names into one block of the setup's own. */
static bool keep_texts(game_setup *self, rk_problem *problem)
{
    const char **names[] = {&self->profile, &self->players[0].level, &self->players[0].personality,
                            &self->players[1].level, &self->players[1].personality};
    size_t size = 0;
    for (size_t i = 0; i < RK_COUNT(names); i++)
        size += strlen(*names[i]) + 1;
    char *next = self->texts = malloc(size);
    if (!next)
        return rk_out_of_memory(problem);
    for (size_t i = 0; i < RK_COUNT(names); i++) {
        size = strlen(*names[i]) + 1;
        *names[i] = memcpy(next, *names[i], size);
        next += size;
    }
    return true;
}

static bool place_pieces(game_setup *self, const char *fen, rk_problem *problem)
{
    self->origin = fen ? RK_ORIGIN_SET_UP : RK_ORIGIN_PLAYED;
    if (fen)
        return position_from_fen(self->rules, fen, &self->start, problem);
    self->rules->start(self->rules, rk_mix(self->seed, SALT_START), &self->start);
    return true;
}

bool setup_from_request(game_setup *self, app *owner, const rk_game_request *request,
                        const game_setup *like, rk_problem *problem)
{
    uint64_t given_seed = request->seed ? *request->seed : 0;
    *self = (game_setup){.seed = rk_random(request->seed ? &given_seed : &owner->random)};

    draft work = {.owner = owner, .like = like, .problem = problem};
    work.listed_only = request->flags & RK_SESSION_REMOTE && !(request->flags & SESSION_LAUNCHED);
    const char *variant = settle(&work, SETTING_VARIANT, request->variant);
    self->profile = variant ? settle(&work, SETTING_PROFILE, request->profile) : NULL;
    bool settled = self->profile && find_rules(self, owner, variant, problem) &&
                   seat_players(&work, request, self) &&
                   player_check(&self->players[RK_WHITE], owner, self->rules, problem) &&
                   player_check(&self->players[RK_BLACK], owner, self->rules, problem) &&
                   place_pieces(self, request->fen, problem) &&
                   (!work.memory.failed || rk_out_of_memory(problem)) && keep_texts(self, problem);
    arena_free(&work.memory);
    return settled;
}

bool setup_from_store(game_setup *self, const app *owner, const rk_stored_game *stored,
                      rk_problem *problem)
{
    *self = (game_setup){
        .players = {stored->players[RK_WHITE], stored->players[RK_BLACK]},
        .profile = stored->profile,
        .origin = stored->origin,
        .coin_tossed = stored->coin_tossed,
        .seed = stored->seed,
    };
    return find_rules(self, owner, stored->variant, problem) &&
           (count_computers(self->players) == 0 || app_search(owner, self->rules, problem)) &&
           self->rules->read_fen(self->rules, stored->start_fen, &self->start, problem) &&
           keep_texts(self, problem);
}

void setup_free(game_setup *self)
{
    free(self->texts);
    self->texts = NULL;
}

rk_side setup_coin(const game_setup *self)
{
    return rk_mix(self->seed, SALT_COIN) & 1 ? RK_BLACK : RK_WHITE;
}
