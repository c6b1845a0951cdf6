#include "system/text_file.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>

static void add_lines(rk_text *text, const char *bytes)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (strncmp(bytes, byte_order_mark, strlen(byte_order_mark)) == 0)
        bytes += strlen(byte_order_mark);
    for (; *bytes; bytes++)
        if (bytes[0] != '\r' || bytes[1] != '\n')
            rk_text_add_bytes(text, *bytes == '\r' ? "\n" : bytes, 1);
}

bool text_file_read(const char *path, const char *code, rk_text *text, rk_problem *problem)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return RK_FAIL(problem, code, "Cannot read {1}: {2}.", path, strerror(errno));

    rk_text raw = {0};
    char block[4096];
    size_t length;
    while (raw.length <= TEXT_FILE_MAX_BYTES && (length = fread(block, 1, sizeof block, file)) > 0)
        rk_text_add_bytes(&raw, block, length);

    bool read = true;
    if (ferror(file))
        read = RK_FAIL(problem, code, "Cannot read {1}: {2}.", path, strerror(errno));
    else if (raw.length > TEXT_FILE_MAX_BYTES)
        read = RK_FAIL(problem, code, "{1} is larger than 1 MB.", path);
    else if (strlen(rk_text_get(&raw)) != raw.length)
        read = RK_FAIL(problem, code, "{1} is not a UTF-8 text file.", path);
    else
        add_lines(text, rk_text_get(&raw));
    if (raw.failed || text->failed)
        read = rk_out_of_memory(problem);
    fclose(file);
    rk_text_free(&raw);
    return read;
}
