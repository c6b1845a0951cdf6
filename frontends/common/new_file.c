#include "common/new_file.h"

#include <errno.h>
#include <stdio.h>

int write_new_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "wx");
    if (!file)
        return errno;
    int error = fputs(text, file) == EOF ? errno : 0;
    if (fclose(file) == EOF)
        error = errno;
    if (error)
        remove(path);
    return error;
}
