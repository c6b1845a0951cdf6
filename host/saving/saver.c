#include "saving/saver.h"

#include "base/report.h"
#include "record/pgn/tags.h"
#include "saving/gathered.h"
#include "saving/library/changes.h"
#include "saving/rescue.h"

#include <rookery/support/random.h>
#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

static void tell(saver *self, saver_event event)
{
    if (self->listener)
        self->listener(self->context, event);
}

static saver **bucket_of(const saver *self)
{
    const char *id = self->file.id;
    return &self->app->savers_by_id[rk_digest(id, strlen(id)) % SAVER_BUCKETS];
}

static void enter_bucket(saver *self)
{
    self->same_bucket = *bucket_of(self);
    *bucket_of(self) = self;
}

static bool leave_bucket(saver *self)
{
    saver **link = bucket_of(self);
    while (*link && *link != self)
        link = &(*link)->same_bucket;
    if (!*link)
        return false;
    *link = self->same_bucket;
    return true;
}

saver *saver_next_twin(const saver *self, const saver *after)
{
    saver *each = after ? after->same_bucket : *bucket_of(self);
    while (each && (each == self || strcmp(each->file.id, self->file.id) != 0))
        each = each->same_bucket;
    return each;
}

/* One that was closed, and waits for the store, has no twins. */
void saver_set_id(saver *self, const char *id)
{
    bool open = leave_bucket(self);
    rk_copy(self->file.id, sizeof self->file.id, id);
    if (open)
        enter_bucket(self);
}

/* The store's edition tells only of other processes. */
static void tell_twins(const saver *self)
{
    for (saver *each = NULL; (each = saver_next_twin(self, each));) {
        each->edition = 0;
        tell(each, SAVER_BEHIND);
    }
}

bool saver_follows_store(const saver *self)
{
    return self->stored_revision != 0 && !self->deleted && self->policy != SAVE_NEVER;
}

/* Whether it has shown changes that the store would not take. */
static bool is_unsaved(const saver *self)
{
    return self->trouble && self->file.revision != self->stored_revision && !self->deleted &&
           self->policy == SAVE_OR_WARN;
}

void saver_set_trouble(saver *self, const char *trouble)
{
    events_stop_timer(&self->app->events, &self->retry);
    if (!trouble && !self->trouble)
        return;
    free(self->trouble);
    self->trouble = trouble ? strdup(trouble) : NULL;
    tell(self, SAVER_TROUBLE);
}

static void forget_changes(saver *self)
{
    rk_text_free(&self->edits);
    self->memory_changed[RK_WHITE] = self->memory_changed[RK_BLACK] = self->tags_changed = false;
}

static void swap_memory(char **a, char **b)
{
    char *kept = *a;
    *a = *b;
    *b = kept;
}

rk_stored_game saver_as_stored(const saver *self, arena *memory)
{
    memory->failed |= self->edits.failed;
    const char *edits = self->stored_revision ? rk_text_get(&self->edits) : NULL;
    rk_stored_game stored = game_file_as_stored(&self->file, edits, memory);
    if (edits && self->tags_changed)
        stored.tags = rk_text_get(&self->file.record.tags);
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
        if (edits ? self->memory_changed[side] : self->file.memory[side] != NULL)
            stored.memory[side] = game_file_memory(&self->file, side);
    return stored;
}

void saver_note_saved(saver *self)
{
    self->stored_revision = self->file.revision;
    forget_changes(self);
    tell_twins(self);
}

static bool write_once(saver *self, rk_problem *problem)
{
    app *owner = self->app;
    arena memory = {0};
    rk_stored_game stored = saver_as_stored(self, &memory);
    bool written = (!memory.failed || rk_out_of_memory(problem)) && app_connect(owner, problem) &&
                   owner->store->save(owner->connection, &stored, self->stored_revision, problem);
    arena_free(&memory);
    owner->store_refused = !written && (rk_problem_is(problem, "store_unavailable") ||
                                        rk_problem_is(problem, "bad_store"));
    if (written)
        saver_note_saved(self);
    return written;
}

/* An unsaved game that was changed elsewhere meanwhile is stored beside the other. */
static bool write_game(saver *self, rk_problem *problem)
{
    if (write_once(self, problem))
        return true;
    if (!rk_problem_is(problem, "stale_revision") || !is_unsaved(self))
        return false;
    char id[GAME_ID_SIZE];
    make_id(id);
    saver_set_id(self, id);
    self->stored_revision = 0;
    tell(self, SAVER_KEPT_APART);
    return write_once(self, problem);
}

static bool reload(saver *self, rk_problem *problem)
{
    game_file fresh = {0};
    bool loaded = game_file_load(&fresh, self->app, self->file.id, problem);
    if (loaded) {
        record mine = self->file.record;
        self->file.record = fresh.record;
        fresh.record = mine;
        self->file.revision = self->stored_revision = fresh.revision;
        for (rk_side side = RK_WHITE; side <= RK_BLACK; side++)
            swap_memory(&self->file.memory[side], &fresh.memory[side]);
        forget_changes(self);
        saver_set_trouble(self, NULL);
        tell(self, game_begins_with(&self->file.record.line, &mine.line) ? SAVER_MOVED_ON
                                                                         : SAVER_RELOADED);
    }
    game_file_free(&fresh);
    return loaded;
}

static bool is_challenge(const saver *self)
{
    return has_peer(self->file.setup.players) && self->file.record.line.ply == 0;
}

static bool fail_as_deleted(const saver *self, rk_problem *problem)
{
    if (is_challenge(self))
        return RK_FAIL(problem, "not_found", "The challenge was declined or withdrawn.");
    return RK_FAIL(problem, "not_found", "The game {1} has been deleted.", self->file.id);
}

static void forget_store(saver *self)
{
    if (self->deleted)
        return;
    self->deleted = true;
    saver_set_trouble(self, RK_TR(app_voice(self->app), "It has been deleted from the store."));
}

static void save_again(void *context)
{
    saver_save(context, NULL);
}

/* Games that were left come first, so that this one is the profile's last. */
static bool write_in_turn(saver *self, rk_problem *problem)
{
    if (self->deleted)
        return fail_as_deleted(self, problem);
    return (self->policy == SAVE_OR_REFUSE || unsaved_store(self->app, problem)) &&
           write_game(self, problem);
}

static bool give_way(saver *self, rk_problem *cause, rk_problem *problem)
{
    if (!reload(self, cause))
        return problem_pass_on(problem, cause);
    return RK_FAIL(problem, "stale_revision",
                   "This game was changed elsewhere first, so your change was not made.");
}

/* Is false if the change must be taken back, with the cause in `cause`. */
static bool try_saving(saver *self, rk_problem *cause)
{
    if (self->policy == SAVE_NEVER)
        return true;
    if (self->policy == SAVE_OR_WARN)
        cause->voice = app_voice(self->app);
    if (write_in_turn(self, cause)) {
        saver_set_trouble(self, NULL);
        return true;
    }
    if (rk_problem_is(cause, "stale_revision"))
        return false;
    if (rk_problem_is(cause, "not_found")) {
        forget_store(self);
    } else if (self->policy == SAVE_OR_WARN) {
        saver_set_trouble(self, cause->detail);
        events_start_timer(&self->app->events, &self->retry, SAVE_RETRY_MILLISECONDS);
    }
    return self->policy == SAVE_OR_WARN;
}

static bool refuse(saver *self, rk_problem *cause, rk_problem *problem)
{
    return rk_problem_is(cause, "stale_revision") ? give_way(self, cause, problem)
                                                  : problem_pass_on(problem, cause);
}

bool saver_save(saver *self, rk_problem *problem)
{
    rk_problem cause = {.voice = rk_voice_of(problem)};
    return try_saving(self, &cause) || refuse(self, &cause, problem);
}

/* Is false, with the cause, if the change had to be taken back. */
static bool try_change(saver *self, const edit *edits, size_t count, rk_problem *cause)
{
    record *kept = &self->file.record;
    rk_text *text = self->policy == SAVE_NEVER ? NULL : &self->edits;
    size_t length = self->edits.length;
    checkpoint before;
    record_begin(kept, &before);
    bool made = true;
    for (size_t i = 0; made && i < count; i++)
        made = record_apply(kept, &edits[i], text, cause);
    self->file.revision++;
    made = made && (gathered_add(self, &before, length) || try_saving(self, cause));
    record_end(kept, made);
    if (made)
        return true;
    self->file.revision--;
    rk_text_cut(&self->edits, length);
    return false;
}

void saver_take_back(saver *self, checkpoint *before, size_t length, rk_problem *cause)
{
    self->file.record.checkpoint = before;
    record_end(&self->file.record, false);
    self->file.revision--;
    rk_text_cut(&self->edits, length);
    tell(self, SAVER_TAKEN_BACK);
    if (rk_problem_is(cause, "not_found"))
        forget_store(self);
    rk_problem reason = *cause;
    refuse(self, &reason, cause);
}

bool saver_change(saver *self, const edit *edits, size_t count, rk_problem *problem)
{
    rk_problem cause = {.voice = rk_voice_of(problem)};
    return try_change(self, edits, count, &cause) || refuse(self, &cause, problem);
}

bool saver_change_remembering(saver *self, const edit *edits, size_t count, const char *memory,
                              rk_problem *problem)
{
    rk_side side = game_turn(&self->file.record.line);
    if (!memory || strcmp(memory, game_file_memory(&self->file, side)) == 0)
        return saver_change(self, edits, count, problem);
    char *other = strdup(memory);
    if (!other)
        return rk_out_of_memory(problem);
    rk_problem cause = {.voice = rk_voice_of(problem)};
    swap_memory(&self->file.memory[side], &other);
    self->memory_changed[side] = true;
    bool made = try_change(self, edits, count, &cause);
    if (!made)
        swap_memory(&self->file.memory[side], &other);
    free(other);
    return made || refuse(self, &cause, problem);
}

bool saver_retag(saver *self, const char *name, const char *value, rk_problem *problem)
{
    rk_text *tags = &self->file.record.tags, before = *tags;
    *tags = (rk_text){0};
    rk_text_add(tags, rk_text_get(&before));
    pgn_tags_remove(tags, name);
    pgn_tags_add(tags, name, value);
    rk_problem cause = {.voice = rk_voice_of(problem)};
    self->tags_changed = true;
    bool made = (!tags->failed || rk_out_of_memory(&cause)) && try_change(self, NULL, 0, &cause);
    rk_text_free(made ? &before : tags);
    if (!made)
        *tags = before;
    return made || refuse(self, &cause, problem);
}

bool saver_become(saver *self, const char *id, rk_problem *problem)
{
    game_file other = {0};
    bool loaded = game_file_load(&other, self->app, id, problem);
    if (loaded) {
        game_file old = self->file;
        leave_bucket(self);
        self->file = other;
        self->stored_revision = other.revision;
        enter_bucket(self);
        other = old;
    }
    game_file_free(&other);
    return loaded;
}

void saver_detach(saver *self)
{
    self->policy = SAVE_NEVER;
    record_strip(&self->file.record);
}

static bool catch_up(saver *self, rk_problem *problem)
{
    const app *owner = self->app;
    rk_problem cause = {.voice = rk_voice_of(problem)};
    int64_t stored;
    if (!owner->store->revision(owner->connection, self->file.id, &stored, &cause)) {
        if (rk_problem_is(&cause, "not_found"))
            forget_store(self);
        return self->deleted && is_challenge(self) ? fail_as_deleted(self, problem)
                                                   : problem_pass_on(problem, &cause);
    }
    /* Unsaved moves are never given up. The next try at saving keeps both games. */
    return stored == self->stored_revision || is_unsaved(self) || reload(self, problem);
}

bool saver_refresh(saver *self, rk_problem *problem)
{
    if (self->deleted)
        return fail_as_deleted(self, problem);
    if (!saver_follows_store(self))
        return true;

    /* Asked first, so that whatever is stored after it brings another look. */
    uint64_t edition = self->app->store->edition(self->app->connection);
    if (edition != self->edition && !catch_up(self, problem))
        return false;
    self->edition = edition;
    return true;
}

void saver_put_last(saver *self)
{
    if (is_unsaved(self))
        saver_save(self, NULL);
    else if (saver_follows_store(self))
        self->app->store->touch(self->app->connection, self->file.id, NULL);
}

/* A save makes a game the profile's last, which the one on the board should stay. */
static void put_open_game_last(const app *owner)
{
    const saver *open = owner->savers;
    while (open && !(saver_follows_store(open) && open->policy == SAVE_OR_WARN))
        open = open->next;
    if (open)
        owner->store->touch(owner->connection, open->file.id, NULL);
}

static bool store_left_game(unsaved_item *item, rk_problem *problem)
{
    saver *self = (saver *)item;
    if (!write_game(self, problem))
        return rk_problem_is(problem, "not_found"); /* the player has deleted it since */
    put_open_game_last(self->app);
    return true;
}

static bool give_up_left_game(unsaved_item *item, const rk_problem *cause)
{
    const game_file *file = &((saver *)item)->file;
    bool has_moves = file->record.count > 1;
    if (has_moves)
        rescue_game(file, cause);
    return has_moves;
}

static void release(unsaved_item *item)
{
    saver *self = (saver *)item;
    game_file_free(&self->file);
    rk_text_free(&self->edits);
    free(self->trouble);
    free(self);
}

static const unsaved_kind left_game = {store_left_game, give_up_left_game, release};

static saver *enlist(saver *self, app *owner, saving_policy policy)
{
    self->app = owner;
    bool shared = policy == SAVE_OR_WARN && is_seated(self->file.setup.players);
    self->policy = shared ? SAVE_OR_REFUSE : policy;
    if (policy != SAVE_NEVER)
        enter_bucket(self);
    self->waiting.kind = &left_game;
    self->retry = (event_timer){.due = save_again, .context = self};
    self->next = owner->savers;
    self->link = &owner->savers;
    if (self->next)
        self->next->link = &self->next;
    return *self->link = self;
}

saver *saver_new(app *owner, game_setup *setup, record *kept, saving_policy policy,
                 rk_problem *problem)
{
    game_file file = {.revision = 1, .created = time(NULL), .setup = *setup, .record = *kept};
    *kept = (record){0};
    saver *self = calloc(1, sizeof *self);
    if (!self) {
        game_file_free(&file);
        rk_out_of_memory(problem);
        return NULL;
    }
    self->file = file;
    if (policy != SAVE_NEVER)
        make_id(self->file.id);
    return enlist(self, owner, policy);
}

static saver *take_left_game(app *owner, const char *id)
{
    for (unsaved_item *item = owner->unsaved->first; item; item = item->next)
        if (item->kind == &left_game && strcmp(((saver *)item)->file.id, id) == 0) {
            unsaved_remove(owner, item);
            return (saver *)item;
        }
    return NULL;
}

saver *saver_open(app *owner, const char *id, saving_policy policy, rk_problem *problem)
{
    saver *self = policy == SAVE_OR_WARN ? take_left_game(owner, id) : NULL;
    if (self)
        return enlist(self, owner, policy);
    self = calloc(1, sizeof *self);
    if (self ? game_file_load(&self->file, owner, id, problem) : rk_out_of_memory(problem)) {
        self->stored_revision = self->file.revision;
        return enlist(self, owner, policy);
    }
    if (self)
        release(&self->waiting);
    return NULL;
}

void saver_close(saver *self)
{
    if (!self)
        return;
    app *owner = self->app;
    events_stop_timer(&owner->events, &self->retry);
    self->listener = NULL;
    leave_bucket(self);
    *self->link = self->next;
    if (self->next)
        self->next->link = self->link;

    rk_problem cause = {.voice = app_voice(owner)};
    if (is_unsaved(self) &&
        !(unsaved_store(owner, &cause) && store_left_game(&self->waiting, &cause))) {
        unsaved_add(owner, &self->waiting, &cause);
        return;
    }
    if (self->policy == SAVE_OR_WARN && self->file.record.now.used > 0)
        put_open_game_last(owner);
    release(&self->waiting);
}

bool stored_game_delete(app *owner, const char *id, rk_problem *problem)
{
    if (!app_connect(owner, problem) || !owner->store->remove(owner->connection, id, problem))
        return false;
    library_changed(owner);
    for (saver *each = owner->savers; each; each = each->next)
        if (strcmp(each->file.id, id) == 0)
            forget_store(each);
    return true;
}

typedef struct last_game {
    game_filter *suits;
    void *context;
    char *id;
} last_game;

static void consider(void *context, const rk_stored_game *last)
{
    const last_game *search = context;
    if (last->result == RK_ONGOING && (!search->suits || search->suits(search->context, last)))
        rk_copy(search->id, GAME_ID_SIZE, last->id);
}

bool find_last_game(app *owner, const char *profile, game_filter *suits, void *context,
                    char id[GAME_ID_SIZE], rk_problem *problem)
{
    rk_games_query query = {.size = sizeof query, .profile = profile, .limit = 1};
    id[0] = '\0';
    if (app_connect(owner, NULL))
        owner->store->list(owner->connection, &query, consider, &(last_game){suits, context, id},
                           problem);
    return id[0] != '\0';
}
