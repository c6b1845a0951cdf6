/* The pictures of the pieces, drawn from their SVG files at the very size at which they show. */
#ifndef GTK_BOARD_PIECE_ART_H
#define GTK_BOARD_PIECE_ART_H

#include <rookery/view.h>

#include <gtk/gtk.h>

typedef struct piece_art piece_art;

/* `data_folder` is the host's. Widgets and paintables keep the art for as long as they need it. */
piece_art *piece_art_new(const char *data_folder);
piece_art *piece_art_ref(piece_art *art);
void piece_art_unref(piece_art *art);

/* A square picture for a GtkImage, a GtkPicture or a drag icon, which outlives the view. The
 * caller owns the reference. A piece whose file cannot be read is drawn as its letter. */
GdkPaintable *piece_art_paintable(piece_art *art, const rk_view *view, int32_t kind, rk_side side);

/* Draws a piece into `bounds`, with `scale` pixels to each unit. */
void piece_art_draw(piece_art *art, GtkSnapshot *snapshot, const rk_view *view, int32_t kind,
                    rk_side side, const graphene_rect_t *bounds, int scale);

#endif
