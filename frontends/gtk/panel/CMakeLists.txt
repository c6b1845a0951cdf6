target_sources(gtk_plugin PRIVATE move_list.c notes.c panel.c)
