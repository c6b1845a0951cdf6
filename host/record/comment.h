/* Comments and glyphs as a record keeps them, which is as PGN can hold them. */
#ifndef HOST_RECORD_COMMENT_H
#define HOST_RECORD_COMMENT_H

#include "record/record.h"

/* Adds any text so that it can stand between braces, with single spaces. */
void comment_add(rk_text *comment, const char *text);

/* The same, unless the comment already says that. */
void comment_add_once(rk_text *comment, const char *text);

/* Adds a comment for people, without commands such as [%eval 0.3]. */
void comment_say(rk_text *words, const char *comment);

/* Where the next such command begins, or NULL. It steps past it. */
const char *comment_next_command(const char **comment);

/* Puts a person's words in place of a comment's, and keeps its commands. No word becomes one. */
void comment_reword(rk_text *comment, const char *words);

/* Moves [%clk 0:03:00], [%end 0-1 resignation] and [%review …] into a node, out of a comment from
 * `start` on. */
void comment_take_commands(rk_text *comment, size_t start, node *into);

/* Adds them again. */
void comment_add_clock(rk_text *comment, int32_t milliseconds);
void comment_add_ending(rk_text *comment, ending how);
void comment_add_finding(rk_text *comment, const char *finding);

#endif
