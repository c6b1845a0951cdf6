#include "playing.h"

#include "http_limits.h"

#include <rookery/support/text.h>

#include <stdlib.h>
#include <string.h>

/* The note has a word for each game: its id, after a mark if the game is paced. */
#define NOTE "server/playing"
#define PACED_MARK "~"

/* A game stays listed between its moves, so that a move costs the store no second commit. */
static void make_room(open_games *games)
{
    for (open_game *each = LIST_FIRST(&games->playing), *next; each; each = next) {
        next = LIST_NEXT(each, playing_link);
        if (!open_game_thinks(each))
            open_game_unlist(each);
    }
}

static bool enlist(open_game *game, uint32_t flags)
{
    open_games *games = game->owner;
    if (game->listed || game->is_lesson || !open_game_thinks(game))
        return false;
    if (games->playing_count == MOST_RESUMED_GAMES)
        make_room(games);
    if (games->playing_count == MOST_RESUMED_GAMES)
        return false;
    LIST_INSERT_HEAD(&games->playing, game, playing_link);
    games->playing_count++;
    game->paced = flags & RK_SESSION_PACED;
    game->listed = games->playing_changed = true;
    return true;
}

void playing_add(open_game *game, uint32_t flags)
{
    if (enlist(game, flags))
        playing_store(game->owner);
}

static void resume(open_games *games, const char *word)
{
    size_t marked = strspn(word, PACED_MARK);
    uint32_t flags = RK_SESSION_REMOTE | (marked ? RK_SESSION_PACED : 0);
    if (open_games_find(games, word + marked, THE_OWNER))
        return;
    rk_problem ignored = {0};
    rk_session *session = games->host->resume_session(games->host, word + marked, flags, &ignored);
    open_game *game = open_games_adopt(games, session, THE_OWNER, NULL, &ignored);
    if (game && enlist(game, flags))
        game->unasked = true;
    else if (game)
        open_game_drop(game);
}

void playing_resume(open_games *games)
{
    char *note = games->host->note(games->host, NOTE);
    for (char *rest = note, *word; (word = strsep(&rest, " ")) != NULL;) {
        if (*word) {
            games->playing_changed = true;
            resume(games, word);
        }
    }
    free(note);
}

void playing_adopt(open_games *games, const char *id)
{
    rk_problem ignored = {0};
    rk_session *session = games->host->resume_session(games->host, id, RK_SESSION_REMOTE, &ignored);
    open_game *game = open_games_adopt(games, session, THE_OWNER, NULL, &ignored);
    if (game)
        playing_add(game, RK_SESSION_REMOTE);
}

void playing_close_answered(open_games *games)
{
    for (open_game *each = LIST_FIRST(&games->playing); each; each = LIST_NEXT(each, playing_link))
        if (each->unasked && !open_game_thinks(each))
            open_game_leave(each);
}

void playing_store(open_games *games)
{
    if (!games->playing_changed)
        return;
    rk_text note = {0};
    for (open_game *each = LIST_FIRST(&games->playing); each; each = LIST_NEXT(each, playing_link))
        rk_text_printf(&note, "%s%s ", each->paced ? PACED_MARK : "", each->id);
    /* A store that refuses is not asked again until the next change, since a locked one is slow. */
    if (!note.failed)
        games->host->keep_note(games->host, NOTE, rk_text_get(&note), NULL);
    games->playing_changed = false;
    rk_text_free(&note);
}
