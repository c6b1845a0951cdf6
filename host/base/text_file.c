#include "base/text_file.h"

#include "base/paths.h"
#include "base/text_stream.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool text_file_read(const char *path, const char *code, rk_text *text, rk_problem *problem)
{
    text_stream *stream = text_stream_open_file(path, code, problem);
    if (!stream)
        return false;
    size_t length;
    for (const char *line; text->length <= TEXT_FILE_MAX_BYTES &&
                           (line = text_stream_line(stream, &length, problem));) {
        rk_text_add_bytes(text, line, length);
        rk_text_add(text, "\n");
    }
    bool read = !text_stream_failed(stream);
    text_stream_close(stream);
    if (text->length > TEXT_FILE_MAX_BYTES)
        return RK_FAIL(problem, code, "{1} is larger than 1 MB.", path);
    return read && (!text->failed || rk_out_of_memory(problem));
}

bool fail_to_write(const char *path, rk_problem *problem)
{
    return RK_FAIL(problem, "not_written", "Cannot write {1}: {2}.", path, strerror(errno));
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
        written = fail_to_write(path, problem);
    rk_text_free(&temporary);
    free(linked);
    return written;
}
