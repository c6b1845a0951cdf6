/* The lines beside the board. */
#ifndef HOST_VIEW_STATUS_H
#define HOST_VIEW_STATUS_H

#include "session/session.h"

/* `view` already has its position and moves. */
void say_status(rk_text *words, const rk_session *session, const rk_view *view,
                const rk_voice *voice);

void say_news(rk_text *words, const rk_session *session, const rk_voice *voice);
void say_warning(rk_text *words, const rk_session *session, const rk_voice *voice);

#endif
