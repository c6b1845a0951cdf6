target_sources(gtk_plugin PRIVATE card.c graph.c move_list.c notes.c panel.c)
