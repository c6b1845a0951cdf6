target_sources(gtk_plugin PRIVATE
    engine_lines.c evaluation_bar.c explorer.c fitting_row.c move_menu.c signs.c steps.c tree_buffer.c tree_text.c
    tree_view.c)
