#include "saving/rescue.h"

#include "base/paths.h"
#include "base/report.h"

#include <rookery/support/words.h>

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_new_file(const char *path, const rk_text *content)
{
    int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    int file = path_make_parents(path) ? open(path, flags, S_IRUSR | S_IWUSR) : -1;
    if (file < 0)
        return false;
    bool whole = write(file, content->bytes, content->length) == (ssize_t)content->length &&
                 fsync(file) == 0;
    close(file);
    if (!whole)
        unlink(path);
    return whole;
}

/* Returns the file's path, for the caller to free(), or NULL. */
static char *write_rescue_file(const rk_text *pgn)
{
    char id[GAME_ID_SIZE]; /* a new one: an earlier run may have rescued the same game */
    make_id(id);
    char name[sizeof "unsaved/.pgn" + GAME_ID_SIZE];
    snprintf(name, sizeof name, "unsaved/%s.pgn", id);
    char *path = path_of_user_state(name);
    if (path && !pgn->failed && write_new_file(path, pgn))
        return path;
    free(path);
    return NULL;
}

void rescue_game(const game_file *unsaved, const rk_problem *cause)
{
    /* Only with every move undone does PGN need them as its main line to hold them at all. */
    rk_text pgn = {0};
    game_file_write_pgn(&pgn, unsaved, &unsaved->record, unsaved->record.head == ROOT ? "" : NULL);
    char *path = write_rescue_file(&pgn);
    rk_text words = {0};
    if (path)
        RK_SAY(&words, cause->voice,
               "A game could not be saved. {1} It is kept in {2}, which --pgn opens.",
               cause->detail, path);
    else
        RK_SAY(&words, cause->voice,
               "A game could not be saved. {1} Copy the lines below to a file, which --pgn opens.",
               cause->detail);
    report_message(rk_text_get(&words));
    if (!path)
        fprintf(stderr, "\n%s\n", rk_text_get(&pgn));
    free(path);
    rk_text_free(&words);
    rk_text_free(&pgn);
}
