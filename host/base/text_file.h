/* Small text files that people edit: settings and scripts. */
#ifndef HOST_BASE_TEXT_FILE_H
#define HOST_BASE_TEXT_FILE_H

#include <rookery/support/text.h>

enum { TEXT_FILE_MAX_BYTES = 1 << 20 };

/* [any thread] Adds the whole file to `text`, with \n for every line end. Bytes that are not UTF-8
 * stay as they are, for comments need no decoding. A failure has the problem code `code`, and names
 * the file and the cause. */
bool text_file_read(const char *path, const char *code, rk_text *text, rk_problem *problem);

/* Writes a file whole or not at all, making its folder if need be. A file that was there keeps its
 * permissions, and a link to it stays a link. A failure is "not_written". */
bool text_file_replace(const char *path, const rk_text *text, rk_problem *problem);

/* Fills the problem "not_written" from errno, and is false. */
bool fail_to_write(const char *path, rk_problem *problem);

#endif
