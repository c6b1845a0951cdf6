/* A search of a session's position, as a job. See analyse() in <rookery/host.h>. */
#ifndef HOST_API_ANALYSIS_H
#define HOST_API_ANALYSIS_H

#include "session/session.h"

rk_job *analysis_start(rk_session *session, const rk_analysis_request *request,
                       rk_analysis_listener *listener, void *context, rk_problem *problem);

#endif
