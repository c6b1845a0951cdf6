/* Reading the game on the board again from its file, in another encoding. Only the last such file
 * is held, so that a server's memory does not grow with its clients. */
#ifndef HOST_MODES_REREAD_H
#define HOST_MODES_REREAD_H

#include "record/pgn/read.h"
#include "session/door.h"

/* The form, and its one field. */
#define ENCODING_FIELD "encoding"
#define ENCODING_ACTION                                                                    \
    {                                                                                      \
        ENCODING_FIELD, RK_N("Encoding"), NULL,                                            \
            RK_N("Reads the PGN file again in another encoding."), .kind = RK_ACTION_FORM, \
                                                                   .group = RK_GROUP_FILES \
    }

void reread_remember(const rk_session *session, const rk_pgn_source *source,
                     const pgn_game *recorded);
void reread_forget(app *owner);

bool reread_is_offered(const rk_session *session);
bool reread_is_open(acting *act);
bool reread_act(acting *act);

/* The usual encodings, and the one in use. */
void reread_each_encoding(const app *owner, const rk_voice *voice, rk_choice_visitor *visit,
                          void *context);

#endif
