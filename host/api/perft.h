/* Counting move sequences, as a job. See perft() in <rookery/host.h>. */
#ifndef HOST_API_PERFT_H
#define HOST_API_PERFT_H

#include "session/session.h"

rk_job *perft_start(rk_session *session, uint32_t depth, rk_perft_listener *listener, void *context,
                    rk_problem *problem);

#endif
