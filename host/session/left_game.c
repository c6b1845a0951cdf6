#include "session/left_game.h"

#include "base/paths.h"
#include "base/report.h"
#include "record/pgn/write.h"
#include "session/stored.h"

#include <rookery/support/words.h>

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static rk_session *session_of(unsaved_item *item)
{
    return (rk_session *)item;
}

/* A save makes a game the profile's last, which the one on the board should stay. */
static void put_open_game_last(const app *owner)
{
    const rk_session *open = owner->sessions;
    while (open && !session_follows_store(open))
        open = open->next;
    if (open)
        owner->store->touch(owner->connection, open->id, NULL);
}

static bool store(unsaved_item *item, rk_problem *problem)
{
    rk_session *self = session_of(item);
    if (!session_write(self, problem))
        return rk_problem_is(problem, "not_found"); /* the player has deleted it since */
    put_open_game_last(self->app);
    return true;
}

static bool write_new_file(const char *path, const rk_text *content)
{
    int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    int file = path_make_parents(path) ? open(path, flags, S_IRUSR | S_IWUSR) : -1;
    if (file < 0)
        return false;
    bool whole = write(file, content->bytes, content->length) == (ssize_t)content->length &&
                 fsync(file) == 0;
    close(file);
    if (!whole)
        unlink(path);
    return whole;
}

/* Returns the file's path, for the caller to free(), or NULL. */
static char *rescue(rk_session *self, const rk_text *pgn)
{
    session_make_id(self); /* an earlier run may have rescued the same game */
    char name[sizeof "unsaved/.pgn" + GAME_ID_SIZE];
    snprintf(name, sizeof name, "unsaved/%s.pgn", self->id);
    char *path = path_of_user_state(name);
    if (path && !pgn->failed && write_new_file(path, pgn))
        return path;
    free(path);
    return NULL;
}

static void give_up(unsaved_item *item, const rk_problem *cause)
{
    rk_session *self = session_of(item);
    if (self->game.ply == 0)
        return;
    rk_text pgn = {0};
    pgn_write_session(&pgn, self);
    char *path = rescue(self, &pgn);
    rk_text words = {0};
    if (path)
        RK_SAY(&words, cause->voice,
               "A game could not be saved. {1} It is kept in {2}, which --pgn opens.",
               cause->detail, path);
    else
        RK_SAY(&words, cause->voice,
               "A game could not be saved. {1} Copy the lines below to a file, which --pgn opens.",
               cause->detail);
    report_message(rk_text_get(&words));
    if (!path)
        fprintf(stderr, "\n%s\n", rk_text_get(&pgn));
    free(path);
    rk_text_free(&words);
    rk_text_free(&pgn);
}

static void release(unsaved_item *item)
{
    session_free(session_of(item));
}

static const unsaved_kind left_game = {store, give_up, release};

bool left_game_keep(rk_session *closed)
{
    app *owner = closed->app;
    if (!session_is_unsaved(closed))
        return false;
    rk_problem cause = {.voice = app_voice(owner)};
    closed->waiting.kind = &left_game;
    if (unsaved_store(owner, &cause) && store(&closed->waiting, &cause))
        return false;
    unsaved_add(owner, &closed->waiting, &cause);
    return true;
}

rk_session *left_game_take(app *owner, const char *id)
{
    for (unsaved_item *item = owner->unsaved.first; item; item = item->next)
        if (item->kind == &left_game && strcmp(session_of(item)->id, id) == 0) {
            unsaved_remove(owner, item);
            return session_of(item);
        }
    return NULL;
}
