/* The pictures of the pieces, drawn from their SVG files at the very size at which they show. */
#ifndef GTK_BOARD_PIECE_ART_H
#define GTK_BOARD_PIECE_ART_H

#include <rookery/host.h>

#include <gtk/gtk.h>

typedef struct piece_art piece_art;

/* Widgets and paintables keep the art for as long as they need it. */
piece_art *piece_art_new(rk_host *host);
piece_art *piece_art_ref(piece_art *art);
void piece_art_unref(piece_art *art);

/* Whose settings it follows. */
rk_host *piece_art_host(const piece_art *art);

/* In the style that the settings ask for now. It lasts as long as the view. */
const rk_piece_face *piece_art_face(const piece_art *art, const rk_view *view, int32_t kind,
                                    rk_side side);

/* A square picture for a GtkImage, a GtkPicture or a drag icon, which outlives the view. The
 * caller owns the reference. A piece whose file cannot be read is drawn as its letter. */
GdkPaintable *piece_art_paintable(piece_art *art, const rk_view *view, int32_t kind, rk_side side);

/* Draws a piece into `bounds`, with `scale` pixels to each unit. */
void piece_art_draw(piece_art *art, GtkSnapshot *snapshot, const rk_view *view, int32_t kind,
                    rk_side side, const graphene_rect_t *bounds, int scale);

#endif
