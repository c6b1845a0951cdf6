/* Any file of the host, as `svg my board.svg`. */
#include "word.h"

#include <rookery/support/words.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Never over a file that is there. Returns 0, or the number of the error. */
static int write_new_file(const char *path, const char *text)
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

bool file_run(word_call *call)
{
    game_table *table = call->table;
    rk_file_request request = {sizeof request, call->name, table->ply, table->board.bottom};
    rk_file file;
    if (!table->host->file(table->session, &request, &file, &call->problem))
        return false;
    const char *path = *call->argument ? call->argument : file.name;
    int error = write_new_file(path, file.text);
    free(file.text);
    if (error)
        return RK_FAIL(&call->problem, "not_written", "Cannot write {1}: {2}", path,
                       strerror(error));
    RK_SAY_LINE(&call->reply, table->voice, "Saved as {1}", path);
    return true;
}
