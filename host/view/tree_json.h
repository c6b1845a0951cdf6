/* The JSON of a game's tree, and of what a view tells of it. */
#ifndef HOST_VIEW_TREE_JSON_H
#define HOST_VIEW_TREE_JSON_H

#include "json_values.h"
#include "session/session.h"

/* As rk_json_extension's `tree`. If it fails, it adds nothing. */
bool tree_write_json(rk_text *json, rk_session *session, node_id only, rk_problem *problem);

/* An object of the view's members on its tree, without the nodes, and on the node shown. */
json_t *study_json(const rk_view *view);

#endif
