/* The links that actions show. See links() in <rookery/people.h>. */
#ifndef HOST_VIEW_LINKS_H
#define HOST_VIEW_LINKS_H

#include "json_values.h"
#include "session/session.h"

const rk_links *links_make(rk_session *session, const rk_links_request *request,
                           rk_problem *problem);

/* The link of one profile, for a command. With no server, it has only its token. */
const rk_links *links_of_profile(app *owner, const char *profile, rk_problem *problem);

void links_free(const rk_links *links);

json_t *links_json(const rk_links *links);

#endif
