/* The engine of an analysis. It thinks about the position that a person looks at, for some seconds,
 * and then rests. Another program's engine, the guest, stands in for ours until it fails. */
#ifndef HOST_MODES_ENGINE_THINKER_H
#define HOST_MODES_ENGINE_THINKER_H

#include "modes/engine/assessment.h"
#include "modes/engine/lines_job.h"
#include "seats/seat.h"
#include "session/session.h"

typedef struct thinker {
    rk_session *session;
    bool on;
    uint32_t lines;
    assessments known;
    double chances; /* White's, by the last line that was found */

    rk_text guest_spec; /* "uci:COMMAND", or empty */
    bool guest_failed;
    rk_problem guest_fault;

    /* Private. */
    game game;         /* up to the position that is looked at */
    assessment *focus; /* of that position, or NULL */
    uint64_t table_owner;
    event_timer timer;
    int64_t started_at, explain_at;
    bool news; /* that the listener has yet to hear */
    lines_job *search, *explaining;
    seat *guest;
    findings guest_found;
    bool guest_thinks;
} thinker;

/* Gives the session one, as the settings describe it. It starts no work. */
bool thinker_open(rk_session *session, rk_problem *problem);
void thinker_close(rk_session *session);

/* Forgets what was found, and gives a guest that has failed another chance. `guest` is as in the
 * setting analysis.engine. With no lines, it is switched off. */
void thinker_configure(thinker *self, uint32_t lines, const char *guest);

/* Adds the spec of an engine as that setting gives it. */
void say_guest_spec(rk_text *spec, const char *guest);

void thinker_switch(thinker *self, bool on);

/* Turns to the position after `ply` moves of the session's board, and explains it in `voice`.
 * The stamp stays, since this is part of making a view. */
void thinker_look(thinker *self, uint32_t ply, const rk_voice *voice);

/* Thinks about that position again, and for longer. */
void thinker_go_deeper(thinker *self);

/* What is known of the position after `ply` moves of the session's board, or NULL. */
assessment *thinker_assessment(thinker *self, uint32_t ply);

#endif
