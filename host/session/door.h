/* The one door through which people change a session, and the menu that shows what it lets in. */
#ifndef HOST_SESSION_DOOR_H
#define HOST_SESSION_DOOR_H

#include "session/card.h"

/* As rk_host's `act`. */
bool session_act(rk_session *session, rk_act *call, rk_problem *problem);

/* The same for a caller that cannot take another session: no action that opens one exists. */
bool session_act_in_place(rk_session *session, rk_act *call, rk_problem *problem);

/* Short for that. `subject` may be NULL. */
bool session_do(rk_session *session, const char *name, const char *subject, rk_problem *problem);

/* Whether the door would let that action in, and if not, why. */
bool session_allows(rk_session *session, const char *name, uint32_t ply, rk_problem *problem);

/* What the door asks of who acts, for the ways that pass it by. Each fails with "forbidden". */
bool session_allows_aid(const rk_session *session, rk_problem *problem);
bool session_is_owners(const rk_session *session, rk_problem *problem);
bool session_has_profile(const rk_session *session, rk_problem *problem);

/* Fills in the menu of the card's view, after the modes have written the card. */
void session_add_menu(rk_session *session, card *draft);

/* An action in words, and enabled. */
rk_action action_in_words(const rk_action *english, const rk_voice *voice);

/* For the problem of an action that does not exist now. Returns false. */
bool fail_as_no_action(acting *act);

/* What was entered in a form's field, or NULL. */
const char *value_of(const rk_value *values, uint32_t count, const char *name);

/* Refuses a value for any other field. */
bool has_only_fields(acting *act, const char *const *fields, size_t count);

#endif
