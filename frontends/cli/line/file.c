/* Any file of the host, as `svg my board.svg`. */
#include "word.h"

#include "common/new_file.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>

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
