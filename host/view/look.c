#include "view/look.h"

#include "base/game.h"
#include "base/pictures.h"

#include <rookery/support/titles.h>
#include <rookery/support/words.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct known_look {
    rk_view_look look;
    const rk_rules *rules;
    const rk_voice *voice;
    struct known_look *next;
} known_look;

typedef struct known_picture {
    const char *name, *path;
    struct known_picture *next;
} known_picture;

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

static const known_picture *find_picture(const looks *self, const char *name)
{
    const known_picture *each = self->pictures;
    while (each && strcmp(each->name, name) != 0)
        each = each->next;
    return each;
}

/* Uses up the name and the path. Gives the name as it is kept, or NULL if the file will not do. */
static const char *adopt_picture(looks *self, rk_text *name, char *path, bool bundled)
{
    const known_picture *known = find_picture(self, rk_text_get(name));
    bool sound = !known && path && (bundled ? access(path, R_OK) == 0 : picture_check(path, NULL));
    known_picture *added = sound ? arena_array(&self->memory, 1, sizeof *added) : NULL;
    if (added) {
        *added = (known_picture){arena_take(&self->memory, name), arena_text(&self->memory, path),
                                 self->pictures};
        known = self->pictures = added;
    }
    rk_text_free(name);
    free(path);
    return known ? known->name : NULL;
}

static const char *bundled_picture(looks *self, rk_side side, const char *piece)
{
    rk_text name = {0};
    rk_text_printf(&name, "%s-%s.svg", side_name(side), piece);
    char *folder = path_of_bundled_data("pieces");
    char *path = folder ? path_join(folder, rk_text_get(&name)) : NULL;
    free(folder);
    return adopt_picture(self, &name, path, true);
}

/* The style's own; or else the bundled one of the piece's name, or of its set piece. */
static const char *picture_for(app *owner, const rk_rules *rules, const rk_piece_style *style,
                               rk_side side, int32_t kind)
{
    const char *found = NULL;
    if (style) {
        rk_text name = {0};
        picture_say_name(&name, rules, style, side, kind);
        found = adopt_picture(owner->looks, &name,
                              picture_path(&owner->plugins, rules, rk_text_get(&name)), false);
    }
    if (!found)
        found = bundled_picture(owner->looks, side, rules->pieces[kind].name);
    if (!found)
        found = bundled_picture(owner->looks, side, set_piece_name(&rules->pieces[kind]));
    return found ? found : "";
}

/* A NULL style is the bundled set. */
static rk_view_style make_style(app *owner, const known_look *of, const rk_piece_style *style)
{
    const rk_rules *rules = of->rules;
    arena *memory = &owner->looks->memory;
    rk_view_style made = {"usual", .title = ""};
    if (style)
        made = (rk_view_style){
            style->name,
            .title = arena_harmless(
                memory, rk_translate(of->voice, rules->component.domain, style->title))};
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        rk_piece_face *faces = arena_array(memory, rules->piece_count, sizeof *faces);
        for (int32_t kind = 0; faces && kind < (int32_t)rules->piece_count; kind++)
            faces[kind] = (rk_piece_face){
                picture_for(owner, rules, style, side, kind),
                arena_harmless(memory,
                               style && style->glyphs[side] ? style->glyphs[side][kind] : NULL),
                arena_harmless(memory, rk_piece_title(rules, side, kind, of->voice))};
        made.faces[side] = faces;
    }
    return made;
}

static void add_labels(known_look *self, arena *memory)
{
    const rk_local_notation_extension *local = rk_local_notation(self->rules, self->voice);
    const char **files = arena_array(memory, self->rules->files, sizeof *files);
    const char **ranks = arena_array(memory, self->rules->ranks, sizeof *ranks);
    for (uint32_t file = 0; files && file < self->rules->files; file++)
        files[file] = arena_harmless(memory, local ? local->file_labels[file]
                                                   : (char[]){(char)('a' + file), '\0'});
    for (uint32_t rank = 0; ranks && rank < self->rules->ranks; rank++)
        ranks[rank] =
            arena_harmless(memory, local ? local->rank_labels[rank] : rk_number(rank + 1).text);
    self->look.file_labels = files;
    self->look.rank_labels = ranks;
}

static void make_look(app *owner, known_look *self)
{
    const rk_look_extension *own = rk_look_of(self->rules);
    arena *memory = &owner->looks->memory;
    uint32_t count = own->style_count ? own->style_count : 1;
    rk_view_style *styles = arena_array(memory, count, sizeof *styles);
    for (uint32_t i = 0; styles && i < count; i++)
        styles[i] = make_style(owner, self, own->style_count ? &own->styles[i] : NULL);
    self->look = (rk_view_look){own->points, own->lines, own->line_count, .styles = styles,
                                .style_count = count};
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        self->look.side_titles[side] =
            arena_harmless(memory, rk_side_title(self->rules, side, self->voice));
        self->look.side_colours[side] = own->side_colours[side];
    }
    add_labels(self, memory);
}

const rk_view_look *look_of(app *owner, const rk_rules *rules, const rk_voice *voice)
{
    looks *self = owner->looks;
    known_look *known = self->first;
    while (known && (known->rules != rules || known->voice != voice))
        known = known->next;
    if (known)
        return &known->look;
    known = arena_array(&self->memory, 1, sizeof *known);
    if (!known)
        return NULL;
    *known = (known_look){.rules = rules, .voice = voice, .next = self->first};
    make_look(owner, known);
    if (self->memory.failed)
        return NULL;
    self->first = known;
    return &known->look;
}

/* A browser may ask for a picture before this run has shown its game. */
const char *look_picture(app *owner, const char *name)
{
    const known_picture *found = find_picture(owner->looks, name);
    for (const loaded_component *each = owner->plugins.components; each && !found;
         each = each->next)
        if (each->component->kind == RK_KIND_RULES &&
            look_of(owner, (const rk_rules *)each->component, NULL))
            found = find_picture(owner->looks, name);
    return found ? found->path : NULL;
}

void looks_free(looks *self)
{
    arena_free(&self->memory);
}
