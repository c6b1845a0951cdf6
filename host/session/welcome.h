/* A first start asks how well the player plays, so that the first opponent suits them. */
#ifndef HOST_WELCOME_H
#define HOST_WELCOME_H

#include "session/session.h"

/* As rk_host's `welcome`. */
const char *welcome_question(rk_session *session, const rk_voice *voice, rk_choice_visitor *visit,
                             void *context);

#endif
