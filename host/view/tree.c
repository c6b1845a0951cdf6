#include "view/tree.h"

#include "record/glyphs.h"
#include "session/mode.h"
#include "view/moves.h"

#include <stdlib.h>

/* A move whose turn in the text is still to come. */
typedef struct waiting {
    node_id id;
    uint32_t ply, depth;
    rk_position before;
} waiting;

/* It has a stack of its own, since variations may nest as deep as a game is long. */
typedef struct walk {
    shown_tree *tree;
    const record *kept;
    rk_view_node *nodes;
    waiting *stack;
    uint32_t height, capacity;
} walk;

static void push(walk *self, const waiting *move)
{
    if (!move->id)
        return;
    if (self->height == self->capacity) {
        uint32_t capacity = 2 * self->capacity + 16;
        waiting *stack = realloc(self->stack, capacity * sizeof *stack);
        self->tree->memory.failed |= !stack;
        if (!stack)
            return;
        self->stack = stack;
        self->capacity = capacity;
    }
    self->stack[self->height++] = *move;
}

static void add_glyphs(rk_view_node *shown, const rk_text *glyphs, arena *memory)
{
    if (glyphs->length == 0)
        return;
    uint8_t *numbers = arena_array(memory, glyphs->length, sizeof *numbers);
    for (const char *rest = glyphs->bytes;
         numbers && glyphs_next(&rest, &numbers[shown->glyph_count]);)
        shown->glyph_count++;
    shown->glyphs = numbers;
    const glyph *of_move = glyphs_find(glyphs->bytes, GLYPH_MOVE);
    shown->tone = of_move ? of_move->tone : RK_TONE_PLAIN;
}

/* Black's move needs its number only after an interruption. */
static void join(rk_view_node *shown, rk_view_node *last, arena *memory)
{
    if (last)
        last->closes = last->depth + shown->opens - shown->depth;
    shown->numbered = shown->move.side == RK_WHITE || shown->opens || *shown->intro || !last ||
                      last->closes > 0 || *last->move.comment;
    rk_text label = {0};
    rk_text_printf(&label, "%u%s", shown->move.number, shown->move.side == RK_WHITE ? "." : "...");
    shown->label = arena_take(memory, &label);
    shown->closes = shown->depth; /* unless another move follows */
}

static void take_next(walk *self)
{
    const record *kept = self->kept;
    shown_tree *tree = self->tree;
    waiting now = self->stack[--self->height];
    const node *own = &kept->nodes[now.id];
    const notes *written = record_notes(kept, now.id);
    bool opens = kept->nodes[own->parent].child != now.id;
    waiting alternative = {own->sibling, now.ply, now.depth + !opens, now.before};
    waiting sequel = {own->child, now.ply + 1, now.depth, now.before};
    rk_view_node *shown = &self->nodes[tree->shown.node_count++];
    *shown = (rk_view_node){
        now.id,
        own->parent,
        now.ply,
        now.depth,
        opens,
        .played = now.depth == 0 && now.ply <= kept->line.ply,
        .intro = comment_in_words(&written->opening, &tree->memory),
        .move = move_in_words(kept->line.rules, &sequel.before, own->move, written, tree->voice,
                              &tree->memory),
    };
    add_glyphs(shown, &written->glyphs, &tree->memory);
    join(shown, shown > self->nodes ? shown - 1 : NULL, &tree->memory);
    push(self, opens ? &alternative : &sequel);
    push(self, opens ? &sequel : &alternative);
}

static void fill(shown_tree *tree, const record *kept)
{
    walk self = {tree, kept, .nodes = arena_array(&tree->memory, kept->count, sizeof *self.nodes)};
    tree->shown.nodes = self.nodes;
    tree->shown.comment = comment_in_words(&record_notes(kept, ROOT)->comment, &tree->memory);
    push(&self, &(waiting){record_node(kept, ROOT)->child, 1, 0, kept->line.start});
    while (self.height > 0 && !tree->memory.failed)
        take_next(&self);
    free(self.stack);
}

void shown_tree_release(shown_tree *self)
{
    if (!self || --self->holders > 0)
        return;
    arena_free(&self->memory);
    free(self);
}

static void release_all(session_cache *cache)
{
    for (shown_tree *each = (shown_tree *)cache, *next; each; each = next) {
        next = each->next;
        shown_tree_release(each);
    }
}

static shown_tree *make(rk_session *session, const rk_voice *voice)
{
    shown_tree *self = malloc(sizeof *self);
    if (!self)
        return NULL;
    *self = (shown_tree){
        {release_all}, (shown_tree *)session->trees, 1,
        voice,         session->game->file.revision, .shown.edition = ++session->app->last_stamp};
    fill(self, session_record(session));
    if (self->memory.failed) {
        shown_tree_release(self);
        return NULL;
    }
    session->trees = &self->cache;
    return self;
}

shown_tree *shown_tree_of(rk_session *session, const rk_voice *voice)
{
    shown_tree *self = (shown_tree *)session->trees;
    if (self && self->revision != session->game->file.revision) {
        release_all(session->trees);
        session->trees = NULL;
        self = NULL;
    }
    while (self && self->voice != voice)
        self = self->next;
    if (!self)
        self = make(session, voice);
    if (self)
        self->holders++;
    return self;
}

static bool has_variations(const record *kept)
{
    if (kept->count <= kept->line.ply + 1)
        return false;
    node_id id = kept->head;
    while (id != ROOT && !kept->nodes[id].sibling)
        id = kept->nodes[id].parent;
    return id != ROOT;
}

/* Where people play, variations are mostly moves that were taken back. */
bool tree_is_shown(const rk_session *session)
{
    const record *kept = session_record(session);
    const game_setup *setup = session_setup(session);
    return session->mode->way ||
           (setup->origin != RK_ORIGIN_PLAYED && count_computers(setup->players) == 0 &&
            !kept->now.clock_started && has_variations(kept));
}
