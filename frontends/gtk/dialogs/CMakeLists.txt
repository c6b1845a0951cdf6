target_sources(gtk_plugin PRIVATE
    about.c clipboard.c dialog.c field.c form.c list.c list_row.c pgn_files.c questions.c)
