/* The forms that actions show. See form() in <rookery/host.h>. */
#ifndef HOST_VIEW_FORMS_H
#define HOST_VIEW_FORMS_H

#include "session/session.h"

const rk_form *form_make(rk_session *session, const rk_form_request *request, rk_problem *problem);
void form_free(const rk_form *form);

#endif
