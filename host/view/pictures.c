#include "view/pictures.h"

#include "base/paths.h"

#include <stdlib.h>
#include <string.h>

typedef struct picture {
    const char *name;
    struct picture *next;
} picture;

static void add_picture(void *context, const char *path, const char *stem)
{
    (void)path;
    static const char prefix[] = "white-";
    pictures *self = context;
    if (strncmp(stem, prefix, strlen(prefix)) != 0)
        return;
    picture *added = arena_array(&self->memory, 1, sizeof *added);
    if (added) {
        *added = (picture){arena_text(&self->memory, stem + strlen(prefix)), self->first};
        self->first = added;
    }
}

const char *picture_of(pictures *self, const rk_piece_kind *piece)
{
    if (!self->listed) {
        char *folder = path_of_bundled_data("pieces");
        path_each(folder, ".svg", add_picture, self);
        free(folder);
        self->listed = true;
    }
    for (const picture *each = self->first; each; each = each->next)
        if (strcmp(each->name, piece->name) == 0)
            return piece->name;
    return set_piece_name(piece);
}

void pictures_free(pictures *self)
{
    arena_free(&self->memory);
}

const char *set_piece_name(const rk_piece_kind *piece)
{
    static const char *const names[] = {
        [RK_SET_PAWN] = "pawn",
        [RK_SET_KNIGHT] = "knight",
        [RK_SET_BISHOP] = "bishop",
        [RK_SET_ROOK] = "rook",
        [RK_SET_QUEEN] = "queen",
        [RK_SET_KING] = "king",
        [RK_SET_UPTURNED_ROOK] = "upturned_rook",
    };
    return names[piece->set_piece];
}
