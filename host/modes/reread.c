#include "modes/reread.h"

#include "base/encoding.h"
#include "modes/open.h"

#include <rookery/support/utf8.h>
#include <rookery/support/words.h>

#include <string.h>
#include <sys/stat.h>

static void free_source(reread_source *self)
{
    rk_text *texts[] = {&self->game_id, &self->encoding, &self->path, &self->name, &self->bytes};
    for (size_t i = 0; i < RK_COUNT(texts); i++)
        rk_text_free(texts[i]);
}

void reread_forget(app *owner)
{
    free_source(&owner->reread);
}

static bool can_be_read_twice(const char *path)
{
    struct stat status;
    return !path || (strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode));
}

void reread_remember(const rk_session *session, const rk_pgn_source *source,
                     const pgn_game *recorded)
{
    app *owner = session->app;
    if (!can_be_read_twice(source->path))
        return;
    reread_source fresh = {.number = recorded->number, .of_launch = source == &owner->launch.pgn};
    rk_text_add(&fresh.game_id, session->game->file.id);
    rk_text_add(&fresh.encoding, recorded->encoding);
    rk_text_add(&fresh.path, source->path ? source->path : "");
    rk_text_add(&fresh.name, source->name ? source->name : "PGN");
    if (!source->path && !fresh.of_launch)
        rk_text_add_bytes(&fresh.bytes, source->bytes, source->length);
    /* The source may lie in the one that is held. */
    reread_forget(owner);
    owner->reread = fresh;
}

bool reread_is_offered(const rk_session *session)
{
    const reread_source *held = &session->app->reread;
    return session->game && held->game_id.length > 0 && !held->bytes.failed &&
           strcmp(held->game_id.bytes, session->game->file.id) == 0;
}

bool reread_is_open(acting *act)
{
    return reread_is_offered(act->session) || fail_as_no_action(act);
}

/* The copy that was misread goes, unless it was there before or has been played on. */
static void drop_misread_copy(const rk_session *old, const rk_session *fresh)
{
    saver *file = old->game;
    if (old->flags & SESSION_MADE_COPY && saver_refresh(file, NULL) && file->file.revision == 1 &&
        strcmp(file->file.id, fresh->game->file.id) != 0)
        stored_game_delete(old->app, file->file.id, NULL);
}

bool reread_act(acting *act)
{
    const rk_session *old = act->session;
    app *owner = old->app;
    const reread_source *held = &owner->reread;
    const char *chosen = value_of(act->call->values, act->call->value_count, ENCODING_FIELD);
    chosen = chosen ? chosen : rk_text_get(&held->encoding);
    if (!encoding_check(chosen, "bad_request", act->problem))
        return false;
    rk_pgn_source source = {sizeof source,
                            held->path.length ? held->path.bytes : NULL,
                            rk_text_get(&held->name),
                            rk_text_get(&held->bytes),
                            held->bytes.length,
                            chosen};
    if (held->of_launch) {
        rk_copy(owner->launch.encoding, sizeof owner->launch.encoding, chosen);
        owner->launch.pgn.encoding = owner->launch.encoding;
    }
    uint32_t unchosen = old->game->stored_revision ? 0 : old->flags & SESSION_TENTATIVE;
    rk_game_request request = {sizeof request, flags_for_next(old) | SESSION_LOOKING | unchosen,
                               .profile = session_profile(old),
                               .pgn = held->of_launch ? &owner->launch.pgn : &source,
                               .pgn_game = held->number};
    act->call->opened = session_new(owner, &request, act->problem);
    if (act->call->opened)
        drop_misread_copy(old, act->call->opened);
    return act->call->opened != NULL;
}

void reread_each_encoding(const app *owner, const rk_voice *voice, rk_choice_visitor *visit,
                          void *context)
{
    static const char *const usual[][2] = {
        {"windows-1252", RK_N("Western European")},
        {"windows-1250", RK_N("Central European")},
        {"windows-1251", RK_N("Cyrillic")},
        {"windows-1253", RK_N("Greek")},
        {"windows-1254", RK_N("Turkish")},
        {"windows-1257", RK_N("Baltic")},
        {"cp949", RK_N("Korean")},
        {"cp932", RK_N("Japanese")},
        {"gb18030", RK_N("Simplified Chinese")},
        {"big5", RK_N("Traditional Chinese")},
        {"cp850", "DOS"},
        {"utf-8", "Unicode"},
    };
    const char *in_use = rk_text_get(&owner->reread.encoding);
    bool listed = false;
    for (size_t i = 0; i < RK_COUNT(usual); i++) {
        rk_text title = {0};
        rk_text_printf(&title, "%s (%s)", RK_TR(voice, usual[i][1]), usual[i][0]);
        visit(context, &(rk_choice){usual[i][0], rk_text_get(&title), ""});
        rk_text_free(&title);
        listed |= strcmp(usual[i][0], in_use) == 0;
    }
    if (!listed)
        visit(context, &(rk_choice){in_use, in_use, ""});
}
