rookery_library(frontends_common DOMAIN board
    SOURCES legal.c board.c clock.c drawing.c motion.c new_file.c picked.c sounds.c study.c table.c
            typed.c
    LINK rookery_support m)
target_include_directories(frontends_common PUBLIC include)
rookery_catalog(board)
rookery_data(. icons/*.svg pieces/*.svg)
