#include "session/sound.h"

#include "session/mode.h"

#include <rookery/support/position.h>

#include <string.h>

void sound_cue(rk_session *session, const char *name)
{
    session->sound.name = name;
    session->sound.count++;
}

static const char *sound_of_move(const game *line, uint32_t ply)
{
    if (ply == 0 || ply > line->ply)
        return RK_SOUND_MOVE;
    rk_position position;
    game_position_at(line, ply - 1, &position);
    bool captures = position_describe(line->rules, &position, line->moves[ply - 1]).captures != 0;
    position_advance(line->rules, &position, line->moves[ply - 1]);
    rk_marked_squares marked = rk_marks(line->rules, &position);
    if (marked.check || marked.endangered)
        return RK_SOUND_CHECK;
    return captures ? RK_SOUND_CAPTURE : RK_SOUND_MOVE;
}

void sound_cue_move(rk_session *session, uint32_t ply)
{
    sound_cue(session, sound_of_move(session_board(session), ply));
}

static sound_scene scene_of(const rk_session *session)
{
    sound_scene now = {.rematch = session->seat.news.rematch};
    if (session->inbox.first)
        now.challenge = session->inbox.first->id;
    if (session->game) {
        now.ply = session_record(session)->line.ply;
        now.over = session_is_over(session);
    }
    return now;
}

static void cue_change(rk_session *session, const sound_scene *before, const sound_scene *now)
{
    bool playing = !session->mode->board;
    if (playing && now->over && !before->over)
        sound_cue(session, RK_SOUND_END);
    else if (playing && now->ply > before->ply)
        sound_cue_move(session, now->ply);
    else if ((now->rematch && !before->rematch) ||
             (*now->challenge.text && strcmp(now->challenge.text, before->challenge.text) != 0))
        sound_cue(session, RK_SOUND_CHALLENGE);
}

static bool is_played_here(const rk_session *session, rk_side side)
{
    return session_is_seated(session) ? seating_plays(session, side)
                                      : !session_seats_computer(session, side);
}

rk_view_sound sound_read(rk_session *session, const rk_view_clock *clock)
{
    session_sound *self = &session->sound;
    sound_scene now = scene_of(session);
    if (self->viewed)
        cue_change(session, &self->seen, &now);
    self->viewed = true;
    self->seen = now;
    return (rk_view_sound){self->name ? self->name : "", self->count,
                           clock->running && is_played_here(session, clock->side)};
}
