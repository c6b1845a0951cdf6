#include "session/session.h"

#include "modes/tutor/counsel.h"
#include "record/pgn/tags.h"
#include "session/import.h"
#include "session/left_game.h"
#include "session/stored.h"
#include "session/turn.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Ten characters that are hard to mistake for one another, and that nobody can guess. */
void session_make_id(rk_session *self)
{
    static const char alphabet[] = "0123456789abcdefghjkmnpqrstvwxyz";
    uint64_t bits = system_random();
    for (int i = 0; i < 10; i++, bits >>= 5)
        self->id[i] = alphabet[bits & 31];
}

static void enlist(rk_session *self)
{
    self->next = self->app->sessions;
    self->link = &self->app->sessions;
    if (self->next)
        self->next->link = &self->next;
    *self->link = self;
}

rk_session *session_create(app *owner, game_setup *setup, uint32_t flags, rk_problem *problem)
{
    rk_session *self = calloc(1, sizeof *self);
    if (!self || !counsel_attach(self)) {
        free(self);
        setup_free(setup);
        rk_out_of_memory(problem);
        return NULL;
    }
    self->app = owner;
    self->flags = flags;
    self->setup = *setup;
    self->revision = 1;
    self->created = time(NULL);
    if (!(flags & RK_SESSION_UNSTORED))
        session_make_id(self);
    game_init(&self->game, setup->rules, &setup->start);
    session_judge(self);
    session_changed(self);
    enlist(self);
    return self;
}

rk_session *session_start(rk_session *self, rk_problem *problem)
{
    if (!self)
        return NULL;
    if (session_save(self, problem) != SAVE_ACCEPTED) {
        session_close(self);
        return NULL;
    }
    if (self->setup.coin_tossed)
        session_set_news(self, NEWS_COIN_TOSS, NULL);
    turn_begin(self);
    return self;
}

rk_session *session_new(app *owner, const rk_game_request *request, rk_problem *problem)
{
    if (request->pgn)
        return session_start(session_import(owner, request, problem), problem);
    game_setup setup;
    const game_setup *like = request->like ? &request->like->setup : NULL;
    if (!setup_from_request(&setup, owner, request, like, problem))
        return NULL;
    return session_start(session_create(owner, &setup, request->flags, problem), problem);
}

void session_close(rk_session *self)
{
    if (!self)
        return;
    events_stop_timer(&self->app->events, &self->save_again);
    session_set_guide(self, NULL, NULL);
    turn_cancel(self);
    watch_forget(self);
    *self->link = self->next;
    if (self->next)
        self->next->link = self->link;
    self->listener = NULL;
    if (!left_game_keep(self))
        session_free(self);
}

bool session_reopen(rk_session *self, uint32_t flags, rk_problem *problem)
{
    self->flags = flags;
    enlist(self);
    if (counsel_attach(self))
        return true;
    session_close(self);
    return rk_out_of_memory(problem);
}

void session_free(rk_session *self)
{
    game_free(&self->game);
    setup_free(&self->setup);
    rk_text_free(&self->tags);
    pgn_annotations_free(&self->annotations);
    rk_text_free(&self->memory[RK_WHITE]);
    rk_text_free(&self->memory[RK_BLACK]);
    rk_text_free(&self->remark);
    free(self->save_trouble);
    free(self->news_detail);
    free(self);
}

static bool has_move(const game *played)
{
    rk_move moves[RK_MAX_MOVES];
    return played->rules->moves(played->rules, &played->position, moves) > 0;
}

/* Ordinary play claims every draw at once. */
void session_judge(rk_session *self)
{
    self->outcome = game_outcome(&self->game);
    if (self->flags & RK_SESSION_PLAYS_ON && self->outcome.result == RK_DRAW &&
        has_move(&self->game))
        self->outcome = (rk_outcome){.result = RK_ONGOING};
}

void session_judge_as_recorded(rk_session *self, rk_result recorded)
{
    session_judge(self);
    bool open = self->outcome.result == RK_ONGOING || self->outcome.claimable;
    if (open && self->outcome.result != recorded)
        self->outcome = (rk_outcome){.result = recorded, .reason = "recorded"};
}

bool session_is_over(const rk_session *self)
{
    return self->outcome.result != RK_ONGOING;
}

bool session_awaits_computer(const rk_session *self)
{
    return !session_is_over(self) && !self->computers_rest &&
           is_computer(&self->setup.players[game_turn(&self->game)]);
}

/* What a remote session goes back to if a change cannot be stored. Moves that were taken back
 * stay in the game's arrays until another is played. */
typedef struct checkpoint {
    uint32_t ply;
    rk_position position;
    rk_outcome outcome;
    rk_text tags;
    pgn_annotations annotations;
} checkpoint;

static void checkpoint_free(checkpoint *before)
{
    rk_text_free(&before->tags);
    pgn_annotations_free(&before->annotations);
}

static bool checkpoint_take(checkpoint *before, const rk_session *self, rk_problem *problem)
{
    *before = (checkpoint){self->game.ply, self->game.position, .outcome = self->outcome};
    if (!(self->flags & RK_SESSION_REMOTE))
        return true;
    if (self->tags.length > 0)
        rk_text_add(&before->tags, rk_text_get(&self->tags));
    bool whole =
        !before->tags.failed && pgn_annotations_copy(&before->annotations, &self->annotations);
    if (!whole)
        checkpoint_free(before);
    return whole || rk_out_of_memory(problem);
}

/* Uses up the checkpoint. */
static void roll_back(rk_session *self, const checkpoint *before)
{
    self->revision--;
    self->game.ply = before->ply;
    self->game.position = before->position;
    self->outcome = before->outcome;
    rk_text_free(&self->tags);
    self->tags = before->tags;
    pgn_annotations_free(&self->annotations);
    self->annotations = before->annotations;
}

/* The moves have changed: store them, and let the computer answer. */
static bool commit(rk_session *self, checkpoint *before, moves_change change, rk_problem *problem)
{
    self->revision++;
    static const char *const outdated[] = {"PlyCount", "Termination", "CurrentPosition"};
    for (size_t i = 0; i < RK_COUNT(outdated); i++)
        pgn_tags_remove(&self->tags, outdated[i]);
    save_outcome saving = session_save(self, problem);
    if (saving == SAVE_REFUSED) {
        roll_back(self, before);
        return false;
    }
    checkpoint_free(before);
    turn_cancel(self);
    if (saving == SAVE_ACCEPTED)
        session_tell_guide(self, change);
    session_changed(self);
    turn_begin(self);
    return saving == SAVE_ACCEPTED;
}

bool session_apply(rk_session *self, rk_move move, rk_problem *problem)
{
    checkpoint before;
    if (!checkpoint_take(&before, self, problem))
        return false;
    moves_change change =
        session_awaits_computer(self) ? CHANGE_COMPUTER_MOVED : CHANGE_PERSON_MOVED;
    if (!game_play(&self->game, move, problem)) {
        checkpoint_free(&before);
        return false;
    }
    session_judge(self);
    return commit(self, &before, change, problem);
}

static void clear_words(rk_session *self)
{
    bool computer_failed_to_start =
        session_awaits_computer(self) && !self->turn && !self->turn_held;
    if (!computer_failed_to_start)
        session_set_news(self, NEWS_NONE, NULL);
    rk_text_free(&self->remark);
}

bool session_takes_move(const rk_session *self, rk_problem *problem)
{
    if (session_is_over(self))
        return RK_FAIL(problem, "game_over", "The game is over. Undo a move or start a new game.");
    if (self->turn_held)
        return RK_FAIL(problem, "not_your_turn", "First take your move back, or play on.");
    return !session_awaits_computer(self) ||
           RK_FAIL(problem, "not_your_turn", "It is the computer's turn.");
}

bool session_play(rk_session *self, const char *text, rk_problem *problem)
{
    if (self->stand_in)
        return self->guide->play(self, text, problem);
    if (!session_takes_move(self, problem))
        return false;
    rk_move move;
    if (!position_read_move(self->game.rules, &self->game.position, text, &move, problem))
        return false;
    if (!session_apply(self, move, problem))
        return false;
    clear_words(self);
    return true;
}

/* How many plies go back to before a person's last move; 0 if no person has moved. */
static uint32_t plies_to_undo(const rk_session *self)
{
    rk_side mover = game_turn(&self->game);
    for (uint32_t back = 1; back <= 2 && back <= self->game.ply; back++) {
        mover = rk_other(mover);
        if (!is_computer(&self->setup.players[mover]))
            return back;
    }
    return 0;
}

bool session_can_undo(const rk_session *self)
{
    return !self->stand_in && plies_to_undo(self) > 0;
}

bool session_undo(rk_session *self, rk_problem *problem)
{
    if (!session_can_undo(self))
        return RK_FAIL(problem, "nothing_to_undo", "You have no move to take back.");
    checkpoint before;
    if (!checkpoint_take(&before, self, problem))
        return false;
    game_rewind(&self->game, self->game.ply - plies_to_undo(self));
    pgn_annotations_rewind(&self->annotations, self->game.ply);
    session_judge_as_recorded(self, RK_ONGOING);
    if (!commit(self, &before, CHANGE_REWOUND, problem))
        return false;
    clear_words(self);
    return true;
}

void session_changed(rk_session *self)
{
    self->stamp = ++self->app->last_stamp;
}

void session_set_news(rk_session *self, session_news news, const char *detail)
{
    free(self->news_detail);
    self->news = news;
    self->news_detail = detail ? strdup(detail) : NULL;
    session_changed(self);
}

void session_listen(rk_session *self, rk_session_listener *listener, void *context)
{
    self->listener = listener;
    self->listener_context = context;
    self->listener_is_behind = false;
    watch_session(self);
}

void session_notify(rk_session *self)
{
    self->listener_is_behind = false;
    if (self->listener)
        self->listener(self->listener_context, self);
}
