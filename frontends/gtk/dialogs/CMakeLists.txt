target_sources(gtk_plugin PRIVATE
    about.c clipboard.c dialog.c field.c files.c filters.c form.c links.c list.c list_graph.c
    list_row.c questions.c)
