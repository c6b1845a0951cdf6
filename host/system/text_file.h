/* Small text files that people edit: settings and scripts. */
#ifndef HOST_TEXT_FILE_H
#define HOST_TEXT_FILE_H

#include <rookery/support/text.h>

enum { TEXT_FILE_MAX_BYTES = 1 << 20 };

/* [any thread] Adds the whole file to `text` as UTF-8, with \n for every line end. A failure has
 * the problem code `code`, and names the file and the cause. */
bool text_file_read(const char *path, const char *code, rk_text *text, rk_problem *problem);

#endif
