/* Builds the one view that every board draws. */
#ifndef HOST_VIEW_H
#define HOST_VIEW_H

#include <rookery/host.h>

const rk_view *view_of_session(rk_session *session, uint32_t ply, const rk_voice *voice);
void view_free(const rk_view *view);

#endif
