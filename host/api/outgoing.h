/* OUTGOING: what the boards call until they have all moved to list() and form(). */
#ifndef HOST_OUTGOING_H
#define HOST_OUTGOING_H

#include <rookery/host.h>

bool outgoing_record(rk_host *host, const char *profile, rk_record_line_visitor *visit,
                     void *context, rk_problem *problem);
bool outgoing_games(rk_host *host, const rk_games_query *query, rk_summary_visitor *visit,
                    void *context, rk_problem *problem);
char *outgoing_record_line_json(const rk_record_line *line);
char *outgoing_summary_json(const rk_game_summary *summary);
bool outgoing_lessons(rk_host *host, const char *profile, const rk_voice *voice,
                      rk_lesson_summary_visitor *visit, void *context, rk_problem *problem);
char *outgoing_lesson_json(const rk_lesson_summary *lesson);
bool outgoing_pgn_games(rk_host *host, const rk_pgn_source *source, uint32_t first, uint32_t limit,
                        rk_pgn_visitor *visit, void *context, rk_problem *problem);
const rk_pgn_source *outgoing_launch_choice(rk_host *host);
const char *outgoing_welcome(rk_session *session, const rk_voice *voice, rk_choice_visitor *visit,
                             void *context);

#endif
