/* The files that a board or a command can save. */
#ifndef HOST_EXPORT_FILES_H
#define HOST_EXPORT_FILES_H

#include "modes/tutor_job.h"
#include "session/session.h"

/* As rk_host's `file`. */
bool export_file(rk_session *session, const rk_file_request *request, rk_file *file,
                 rk_problem *problem);

/* The view's game as one HTML page that needs no other file. `review` is done, or is NULL. */
void export_page(rk_text *html, rk_session *session, const rk_view *view, const tutor_job *review,
                 rk_side bottom, const rk_voice *voice);

#endif
