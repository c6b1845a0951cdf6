#include "system/text_file.h"

#include "system/paths.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

/* On failure, errno says why. */
static bool write_beside_and_rename(const char *path, char *temporary, const rk_text *text)
{
    struct stat old;
    bool existed = stat(path, &old) == 0;
    if (existed && access(path, W_OK) != 0)
        return false;
    int file = mkstemp(temporary);
    if (file < 0)
        return false;

    errno = ENOSPC; /* a short write sets none */
    bool written = write(file, rk_text_get(text), text->length) == (ssize_t)text->length &&
                   (!existed || fchmod(file, old.st_mode & ACCESSPERMS) == 0) && fsync(file) == 0 &&
                   rename(temporary, path) == 0;
    int cause = errno;
    close(file);
    if (!written)
        unlink(temporary);
    errno = cause;
    return written;
}

bool text_file_replace(const char *path, const rk_text *text, rk_problem *problem)
{
    char *linked = realpath(path, NULL);
    const char *target = linked ? linked : path;
    rk_text temporary = {0};
    rk_text_printf(&temporary, "%s.XXXXXX", target);

    bool written = true;
    if (text->failed || temporary.failed)
        written = rk_out_of_memory(problem);
    else if (!path_make_parents(target) || !write_beside_and_rename(target, temporary.bytes, text))
        written = RK_FAIL(problem, "not_written", "Cannot write {1}: {2}.", path, strerror(errno));
    rk_text_free(&temporary);
    free(linked);
    return written;
}
