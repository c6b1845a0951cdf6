#include "modes/people/pairing.h"

#include "modes/new_game.h"
#include "modes/open.h"
#include "modes/people/swiss.h"
#include "record/pgn/tags.h"
#include "saving/people/assignments.h"
#include "session/choices.h"

#include <rookery/support/words.h>

static void note_whether_begun(void *begun, const rk_stored_game *stored)
{
    *(bool *)begun = stored->ply >= 2 || stored->result != RK_ONGOING;
}

static bool withdraw_unplayed(app *owner, const rounds *past, rk_problem *problem)
{
    bool done = true;
    for (const round_entry *each = past->first; done && each; each = each->next) {
        bool begun = true;
        if (each->score == SCORE_OPEN && each->side == PLAYS_WHITE)
            owner->store->load(owner->connection, each->id.text, note_whether_begun, &begun, NULL);
        done = begun || game_delete(owner, each->id.text, (deletion){0}, problem);
    }
    return done;
}

/* It is stored under White, and both have to accept it. */
static bool start_game(const acting *act, rk_game_request request, const round_entry *white,
                       const char *black)
{
    app *owner = act->session->app;
    request.profile = white->profile;
    request.peer = black;
    game_setup setup;
    if (!setup_from_request(&setup, owner, &request, NULL, act->problem))
        return false;
    record kept = {0};
    record_set_out(&kept, setup.rules, &setup.start);
    record_set_clocks(&kept, setup.control);
    pgn_tags_add(&kept.tags, "Event", RK_TR(rk_voice_of(act->problem), "Class tournament"));
    pgn_tags_add(&kept.tags, "Round", rk_number(white->round).text);
    rk_session *made =
        session_start_as(owner, white->id.text, &setup, &kept, request.flags, act->problem);
    session_close(made);
    return made != NULL;
}

/* The entries come before the game, which could otherwise end without them. */
static bool seat_pair(const acting *act, const rk_game_request *request, round_entry entry,
                      const pairing *pair)
{
    app *owner = act->session->app;
    entry.profile = pair->white->name;
    entry.side = pair->black ? PLAYS_WHITE : PLAYS_NOBODY;
    entry.score = pair->black ? SCORE_OPEN : SCORE_WIN;
    if (!pair->black)
        return round_entry_write(owner, &entry, act->problem);
    round_entry other = entry;
    other.profile = pair->black->name;
    other.side = PLAYS_BLACK;
    return round_entry_write(owner, &entry, act->problem) &&
           round_entry_write(owner, &other, act->problem) &&
           start_game(act, *request, &entry, other.profile);
}

/* Half a round is worse than none. */
static void take_back_round(app *owner, int64_t at, arena *memory)
{
    rounds all;
    rounds_read(owner, &all, memory, NULL);
    for (const round_entry *each = all.first; each; each = each->next) {
        if (each->at != at)
            continue;
        if (each->side == PLAYS_WHITE)
            game_delete(owner, each->id.text, (deletion){0}, NULL);
        round_entry_remove(owner, each);
    }
}

static bool seat_round(const acting *act, const rk_game_request *request, arena *memory)
{
    app *owner = act->session->app;
    class_roll roll;
    if (!class_read(owner, &roll, memory, act->problem))
        return false;
    uint32_t count;
    const pairing *pairs = swiss_pair(owner, &roll, &count, memory);
    if (!pairs)
        return rk_out_of_memory(act->problem);
    round_entry entry = {.at = moment_after(roll.rounds.latest), .round = roll.rounds.count + 1};
    bool seated = true;
    for (uint32_t i = 0; seated && i < count; i++) {
        make_id(entry.id.text);
        seated = seat_pair(act, request, entry, &pairs[i]);
    }
    if (!seated) {
        take_back_round(owner, entry.at, memory);
        return false;
    }
    rk_text news = {0};
    RK_SAY(&news, rk_voice_of(act->problem),
           "Round {1} is paired. The games wait on the pupils' boards.",
           rk_number(entry.round).text);
    session_set_news(act->session, NEWS_SAID, arena_take(memory, &news));
    return true;
}

/* Nothing is withdrawn for a round that cannot be had. */
static bool can_seat(app *owner, const class_roll *roll, const rk_game_request *request,
                     rk_problem *problem)
{
    uint32_t present = 0;
    for (uint32_t i = 0; i < roll->count; i++)
        present += !roll->pupils[i].absent;
    if (present < 2)
        return RK_FAIL(problem, "nothing_to_do", "A round needs two pupils who are present.");
    game_setup setup;
    if (!setup_preview(&setup, owner, request, NULL, problem))
        return false;
    setup_free(&setup);
    return true;
}

bool pair_round(acting *act)
{
    app *owner = act->session->app;
    arena memory = {0};
    rk_game_request request = {
        sizeof request,
        SESSION_PAIRED | (act->session->flags & RK_SESSION_REMOTE),
        .variant = value_of(act->call->values, act->call->value_count, "variant"),
        .opponent = REMOTE_OPPONENT,
        .colour = "white",
        .clock = clock_entered(act, &memory),
    };
    class_roll roll;
    bool done = class_read(owner, &roll, &memory, act->problem) &&
                can_seat(owner, &roll, &request, act->problem) &&
                withdraw_unplayed(owner, &roll.rounds, act->problem) &&
                seat_round(act, &request, &memory);
    arena_free(&memory);
    return done;
}

bool start_rounds_over(acting *act)
{
    app *owner = act->session->app;
    arena memory = {0};
    rounds past;
    bool done = rounds_read(owner, &past, &memory, act->problem) &&
                withdraw_unplayed(owner, &past, act->problem) &&
                rounds_start_over(owner, &past, act->problem);
    arena_free(&memory);
    return done;
}
