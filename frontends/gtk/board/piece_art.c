#include "piece_art.h"

#include <common/table.h>

#include <librsvg/rsvg.h>

/* Enough for the board, the hand, the captured pieces and a palette. Resizing evicts the rest. */
enum { SIZES_KEPT = 5, NATURAL_SIZE = 48 };

struct piece_art {
    rk_host *host;
    GHashTable *pictures; /* by side, letter and name */
};

/* One piece of one side. */
G_DECLARE_FINAL_TYPE(PiecePicture, piece_picture, PIECE, PICTURE, GObject)

struct _PiecePicture { // NOLINT(bugprone-reserved-identifier): GObject's macros name it
    GObject parent;
    RsvgHandle *svg; /* NULL if the file cannot be read */
    char letter[2];
    rk_side side;
    GQueue textures; /* the last used first */
};

static void implement_paintable(GdkPaintableInterface *methods);

// NOLINTNEXTLINE(performance-no-int-to-ptr)
G_DEFINE_TYPE_WITH_CODE(PiecePicture, piece_picture, G_TYPE_OBJECT,
                        G_IMPLEMENT_INTERFACE(GDK_TYPE_PAINTABLE, implement_paintable))

static void paint_letter(const PiecePicture *picture, cairo_t *cairo, double size)
{
    double ink = picture->side == RK_WHITE ? 0.1 : 1;
    cairo_set_source_rgb(cairo, 1.1 - ink, 1.1 - ink, 1.1 - ink);
    cairo_arc(cairo, size / 2, size / 2, size * 0.38, 0, 2 * G_PI);
    cairo_fill(cairo);

    cairo_text_extents_t extents;
    cairo_set_font_size(cairo, size / 2);
    cairo_text_extents(cairo, picture->letter, &extents);
    cairo_move_to(cairo, (size - extents.width) / 2 - extents.x_bearing,
                  (size - extents.height) / 2 - extents.y_bearing);
    cairo_set_source_rgb(cairo, ink, ink, ink);
    cairo_show_text(cairo, picture->letter);
}

static GdkTexture *render(const PiecePicture *picture, int pixels)
{
    int stride = cairo_format_stride_for_width(CAIRO_FORMAT_ARGB32, pixels);
    size_t size = (size_t)stride * (size_t)pixels;
    unsigned char *data = g_malloc0(size);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(data, CAIRO_FORMAT_ARGB32, pixels, pixels, stride);
    cairo_t *cairo = cairo_create(surface);
    RsvgRectangle viewport = {.width = pixels, .height = pixels};
    if (!picture->svg || !rsvg_handle_render_document(picture->svg, cairo, &viewport, NULL))
        paint_letter(picture, cairo, pixels);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);

    g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
    return gdk_memory_texture_new(pixels, pixels, GDK_MEMORY_DEFAULT, bytes, (size_t)stride);
}

static GdkTexture *texture_of(PiecePicture *picture, int pixels)
{
    GdkTexture *texture = NULL;
    for (GList *link = picture->textures.head; link; link = link->next)
        if (gdk_texture_get_width(link->data) == pixels)
            texture = link->data;
    if (texture)
        g_queue_remove(&picture->textures, texture);
    else
        texture = render(picture, pixels);

    g_queue_push_head(&picture->textures, texture);
    if (picture->textures.length > SIZES_KEPT)
        g_object_unref(g_queue_pop_tail(&picture->textures));
    return texture;
}

static void draw(PiecePicture *picture, GtkSnapshot *snapshot, const graphene_rect_t *bounds,
                 int scale)
{
    int pixels = (int)bounds->size.width * scale;
    if (pixels > 0)
        gtk_snapshot_append_texture(snapshot, texture_of(picture, pixels), bounds);
}

/* A paintable is not told which monitor it is on. */
static int finest_scale(void)
{
    GListModel *monitors = gdk_display_get_monitors(gdk_display_get_default());
    int scale = 1;
    for (guint i = 0; i < g_list_model_get_n_items(monitors); i++) {
        g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);
        scale = MAX(scale, gdk_monitor_get_scale_factor(monitor));
    }
    return scale;
}

static void snapshot_paintable(GdkPaintable *paintable, GdkSnapshot *snapshot, double width,
                               double height)
{
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height);
    draw(PIECE_PICTURE(paintable), snapshot, &bounds, finest_scale());
}

static int natural_size(GdkPaintable *paintable G_GNUC_UNUSED)
{
    return NATURAL_SIZE;
}

static GdkPaintableFlags flags_of(GdkPaintable *paintable G_GNUC_UNUSED)
{
    return GDK_PAINTABLE_STATIC_SIZE | GDK_PAINTABLE_STATIC_CONTENTS;
}

static void implement_paintable(GdkPaintableInterface *methods)
{
    methods->snapshot = snapshot_paintable;
    methods->get_flags = flags_of;
    methods->get_intrinsic_width = natural_size;
    methods->get_intrinsic_height = natural_size;
}

static void finalize(GObject *object)
{
    PiecePicture *picture = PIECE_PICTURE(object);
    if (picture->svg)
        g_object_unref(picture->svg);
    g_queue_clear_full(&picture->textures, g_object_unref);
    G_OBJECT_CLASS(piece_picture_parent_class)->finalize(object);
}

static void piece_picture_class_init(PiecePictureClass *type)
{
    G_OBJECT_CLASS(type)->finalize = finalize;
}

static void piece_picture_init(PiecePicture *self)
{
    g_queue_init(&self->textures);
}

const rk_piece_face *piece_art_face(const piece_art *art, const rk_view *view, int32_t kind,
                                    rk_side side)
{
    return &chosen_style(art->host, view)->faces[side][kind];
}

/* Read from memory, a picture has no folder in which to refer to other files. */
static RsvgHandle *read_svg(const char *path)
{
    g_autofree char *bytes = NULL;
    gsize length = 0;
    if (!path || !g_file_get_contents(path, &bytes, &length, NULL))
        return NULL;
    return rsvg_handle_new_from_data((const guint8 *)bytes, length, NULL);
}

static PiecePicture *picture_of(piece_art *art, const rk_view *view, int32_t kind, rk_side side)
{
    const char *name = piece_art_face(art, view, kind, side)->picture;
    /* Pieces that have no picture all have the same name, and differ in what stands in for it. */
    g_autofree char *key = g_strdup_printf("%d%c%s", (int)side, view->pieces[kind].letter, name);
    PiecePicture *picture = g_hash_table_lookup(art->pictures, key);
    if (picture)
        return picture;

    picture = g_object_new(piece_picture_get_type(), NULL);
    picture->svg = read_svg(art->host->picture(art->host, name));
    picture->letter[0] = view->pieces[kind].letter;
    picture->side = side;
    g_hash_table_insert(art->pictures, g_strdup(key), picture);
    return picture;
}

piece_art *piece_art_new(rk_host *host)
{
    piece_art *art = g_rc_box_alloc0(sizeof *art);
    art->host = host;
    art->pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    return art;
}

rk_host *piece_art_host(const piece_art *art)
{
    return art->host;
}

piece_art *piece_art_ref(piece_art *art)
{
    return (g_rc_box_acquire)(art);
}

static void clear(void *data)
{
    piece_art *art = data;
    g_hash_table_unref(art->pictures);
}

void piece_art_unref(piece_art *art)
{
    g_rc_box_release_full(art, clear);
}

GdkPaintable *piece_art_paintable(piece_art *art, const rk_view *view, int32_t kind, rk_side side)
{
    return g_object_ref(GDK_PAINTABLE(picture_of(art, view, kind, side)));
}

void piece_art_draw(piece_art *art, GtkSnapshot *snapshot, const rk_view *view, int32_t kind,
                    rk_side side, const graphene_rect_t *bounds, int scale)
{
    draw(picture_of(art, view, kind, side), snapshot, bounds, scale);
}
