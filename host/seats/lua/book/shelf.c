#include "seats/lua/book/shelf.h"

#include "base/paths.h"
#include "base/report.h"
#include "record/pgn/read.h"

#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* A small file counts as LEAST_BYTES, which also bounds their number. */
enum { BOOK_BYTES = BOOK_MOST_MEGABYTES << 20, SHELF_BYTES = 4 * BOOK_BYTES, LEAST_BYTES = 4096 };

/* A bad file is kept too, or it would be read again at every move. */
typedef struct shelved {
    struct shelved *next;
    struct stat file;
    const rk_rules *rules;
    book_moves moves;
    bool bad;
    rk_problem problem;
} shelved;

struct book_shelf {
    const app *owner;
    pthread_mutex_t lock;
    shelved *first; /* the one last used */
};

book_shelf *book_shelf_new(const app *owner)
{
    book_shelf *self = malloc(sizeof *self);
    if (self)
        *self = (book_shelf){owner, PTHREAD_MUTEX_INITIALIZER, NULL};
    return self;
}

static void discard_from(shelved **link)
{
    while (*link) {
        shelved *each = *link;
        *link = each->next;
        book_moves_free(&each->moves);
        free(each);
    }
}

void book_shelf_free(book_shelf *self)
{
    if (self)
        discard_from(&self->first);
    free(self);
}

static size_t bytes_of(const struct stat *file)
{
    return file->st_size > LEAST_BYTES ? (size_t)file->st_size : LEAST_BYTES;
}

static void make_room(book_shelf *self)
{
    shelved **link = &self->first;
    for (size_t bytes = 0; *link && (bytes += bytes_of(&(*link)->file)) <= SHELF_BYTES;)
        link = &(*link)->next;
    discard_from(link);
}

/* Unlinks it, or gives NULL. */
static shelved *take(book_shelf *self, const struct stat *file, const rk_rules *rules,
                     const rk_voice *voice)
{
    for (shelved **link = &self->first, *each; (each = *link); link = &each->next) {
        const struct stat *was = &each->file;
        if (was->st_dev == file->st_dev && was->st_ino == file->st_ino &&
            was->st_size == file->st_size && was->st_ctim.tv_sec == file->st_ctim.tv_sec &&
            was->st_ctim.tv_nsec == file->st_ctim.tv_nsec && each->rules == rules &&
            (!each->bad || each->problem.voice == voice)) {
            *link = each->next;
            return each;
        }
    }
    return NULL;
}

static bool is_stopped(const book_request *request)
{
    return request->stop && atomic_load(request->stop);
}

static bool read_games(shelved *book, pgn_reader *reader, const char *path,
                       const book_request *request)
{
    rk_problem *problem = &book->problem;
    pgn_reader_expect(reader, book->rules);
    for (pgn_game *each; !is_stopped(request) && (each = pgn_reader_next(reader));) {
        if (each->bad)
            return problem_pass_on(problem, &each->problem);
        if (each->record.line.rules == book->rules &&
            !book_moves_add(&book->moves, &each->record, problem))
            return problem_locate_line(problem, path, each->line);
    }
    return pgn_reader_ended_well(reader, problem) &&
           (book->moves.count > 0 || RK_FAIL(problem, "bad_pgn", "{1} holds no move of {2}.", path,
                                             book->rules->component.name));
}

/* NULL when out of memory, or stopped. */
static shelved *read_book(const book_shelf *self, const char *path, const struct stat *file,
                          const book_request *request, const rk_voice *voice)
{
    shelved *book = malloc(sizeof *book);
    if (!book)
        return NULL;
    *book = (shelved){.file = *file, .rules = request->rules, .problem.voice = voice};
    rk_pgn_source source = {sizeof source, .path = path, .encoding = request->encoding};
    pgn_reader *reader = pgn_reader_open(self->owner, &source, &book->problem);
    book->bad = !reader || !read_games(book, reader, path, request);
    pgn_reader_close(reader);
    if (is_stopped(request))
        discard_from(&book);
    return book;
}

static bool is_below(const char *path, const char *folder)
{
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/';
}

/* The real path, for the caller to free(). What lies outside is refused in the same words as what
 * is missing, so that a script learns nothing of other folders. */
static char *find_file(const book_request *request, struct stat *file, rk_problem *problem)
{
    char *script = realpath(request->script, NULL);
    char *folder = script ? path_parent(script) : NULL;
    bool downward = request->name[0] != '/' && !strstr(request->name, "../");
    char *named = folder && downward ? path_join(folder, request->name) : NULL;
    char *path = named ? realpath(named, NULL) : NULL;
    if (!path || !is_below(path, folder) || stat(path, file) != 0 || !S_ISREG(file->st_mode)) {
        RK_FAIL(problem, "not_found",
                "There is no file “{1}” in the script's folder, where a book must be.",
                request->name);
        free(path);
        path = NULL;
    }
    free(named);
    free(folder);
    free(script);
    return path;
}

static bool count_file(book_shelf *self, const char *path, const struct stat *file,
                       const book_request *request, book_vote *vote, rk_problem *problem)
{
    shelved *book = take(self, file, request->rules, problem->voice);
    if (!book && !(book = read_book(self, path, file, request, problem->voice)))
        return rk_out_of_memory(problem);
    book->next = self->first;
    self->first = book;
    bool sound = !book->bad || problem_pass_on(problem, &book->problem);
    if (sound)
        book_vote_count(vote, &book->moves, request->factor);
    make_room(self);
    return sound;
}

bool book_shelf_count(book_shelf *self, const book_request *request, book_vote *vote,
                      rk_problem *problem)
{
    struct stat file;
    char *path = find_file(request, &file, problem);
    bool counted = path && ((*request->bytes += bytes_of(&file)) <= BOOK_BYTES ||
                            RK_FAIL(problem, "too_large",
                                    "The files of a book can have at most {1} MB in all.",
                                    rk_number(BOOK_MOST_MEGABYTES).text));
    if (counted) {
        pthread_mutex_lock(&self->lock);
        counted = count_file(self, path, &file, request, vote, problem);
        pthread_mutex_unlock(&self->lock);
    }
    free(path);
    return counted;
}
