target_sources(gtk_plugin PRIVATE
    about.c choice_row.c clipboard.c dialog.c games.c lessons.c new_game.c option_rows.c
    paged_list.c pgn_choice.c pgn_files.c preferences.c quit.c record.c welcome.c)
