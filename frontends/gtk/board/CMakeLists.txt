target_sources(gtk_plugin PRIVATE
    animation.c board_widget.c cells.c chooser.c input.c layers.c lines.c marks.c
    piece_art.c pointers.c shapes.c sketch.c)
