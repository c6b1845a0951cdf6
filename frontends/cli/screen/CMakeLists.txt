pkg_check_modules(NCURSES REQUIRED IMPORTED_TARGET ncursesw>=6.1)

rookery_library(cli_screen DOMAIN cli
    SOURCES actions.c canvas.c chips.c dialog.c dots.c draw_board.c draw_card.c draw_chooser.c
            draw_commands.c draw_dialog.c draw_engine.c draw_explorer.c draw_graph.c
            draw_link.c draw_list_graph.c draw_moves.c
            draw_panel.c draw_player.c draw_points.c draw_rows.c draw_tree.c input.c keys.c
            layout.c menu_file.c menu_form.c menu_help.c menu_links.c menu_list.c menu_more.c
            paint_square.c pictures.c pieces.c pointer.c screen.c shapes.c square_look.c study.c
            terminal.c
    LINK frontends_common PkgConfig::NCURSES m)
target_compile_definitions(cli_screen PRIVATE NCURSES_WIDECHAR=1)
