#include "session/stored_form.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <string.h>
#include <time.h>

bool session_as_stored(const rk_session *self, stored_game_user *use, void *context,
                       rk_problem *problem)
{
    const game_setup *setup = &self->setup;
    char start_fen[RK_FEN_SIZE];
    setup->rules->write_fen(setup->rules, &setup->start, start_fen);
    rk_text moves = {0};
    position_write_line(&moves, setup->rules, &self->game.start, self->game.moves, self->game.ply);
    rk_text annotations = {0};
    pgn_annotations_pack(&annotations, &self->annotations);
    rk_stored_game stored = {
        .size = sizeof stored,
        .id = self->id,
        .revision = self->revision,
        .profile = setup->profile,
        .variant = setup->rules->component.name,
        .players = {setup->players[RK_WHITE], setup->players[RK_BLACK]},
        .origin = setup->origin,
        .coin_tossed = setup->coin_tossed,
        .seed = setup->seed,
        .start_fen = start_fen,
        .moves = rk_text_get(&moves),
        .ply = self->game.ply,
        .result = self->outcome.result,
        .reason = session_is_over(self) ? self->outcome.reason : "",
        .tags = rk_text_get(&self->tags),
        .annotations = rk_text_get(&annotations),
        .created = self->created,
        .updated = time(NULL),
    };
    bool whole = !moves.failed && !annotations.failed;
    bool used = whole ? use(context, &stored, problem) : rk_out_of_memory(problem);
    rk_text_free(&moves);
    rk_text_free(&annotations);
    return used;
}

static bool read_moves(game *played, const char *text, rk_problem *problem)
{
    const rk_rules *rules = played->rules;
    while (*text) {
        size_t length = strcspn(text, " ");
        char uci[RK_MOVE_TEXT_SIZE];
        rk_copy(uci, length < sizeof uci ? length + 1 : sizeof uci, text);
        rk_move move;
        if (!rules->read_move(rules, &played->position, uci, &move, problem) ||
            !game_play(played, move, problem))
            return RK_FAIL(problem, "bad_store", "Its move {1} cannot be played. {2}",
                           rk_number(played->ply / 2 + 1).text, problem->detail);
        text += length + (text[length] == ' ');
    }
    return true;
}

static bool take_over(rk_session *self, const rk_stored_game *stored, rk_problem *problem)
{
    rk_copy(self->id, sizeof self->id, stored->id);
    self->revision = self->stored_revision = stored->revision;
    self->created = stored->created;
    if (!read_moves(&self->game, stored->moves, problem))
        return false;
    rk_text_add(&self->tags, stored->tags);
    if (!pgn_annotations_unpack(&self->annotations, stored->annotations, self->game.ply) ||
        self->tags.failed)
        return rk_out_of_memory(problem);
    if (self->setup.origin == RK_ORIGIN_IMPORTED)
        session_judge_as_recorded(self, stored->result);
    else
        session_judge(self);
    return true;
}

rk_session *session_from_stored(app *owner, const rk_stored_game *stored, uint32_t flags,
                                rk_problem *problem)
{
    game_setup setup;
    if (!setup_from_store(&setup, owner, stored, problem))
        return NULL;
    rk_session *self = session_create(owner, &setup, flags, problem);
    if (!self || take_over(self, stored, problem))
        return self;
    session_close(self);
    return NULL;
}

typedef struct loading {
    app *owner;
    uint32_t flags;
    rk_session *session;
    rk_problem cause;
} loading;

static void build_session(void *context, const rk_stored_game *stored)
{
    loading *load = context;
    load->session = session_from_stored(load->owner, stored, load->flags, &load->cause);
}

rk_session *session_load(app *owner, const char *id, uint32_t flags, rk_problem *problem)
{
    loading load = {.owner = owner, .flags = flags, .cause.voice = rk_voice_of(problem)};
    if (app_connect(owner, problem) &&
        owner->store->load(owner->connection, id, build_session, &load, problem) && !load.session)
        RK_FAIL(problem, load.cause.code, "Game {1} stays stored, but cannot be opened. {2}", id,
                load.cause.detail);
    return load.session;
}
