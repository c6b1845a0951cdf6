target_sources(gtk_plugin PRIVATE controls.c editor.c layout.c palette.c)
