rookery_library(rookery_support DOMAIN rookery-support
    SOURCES attacks.c clock.c diagram.c fen.c grid.c lesson_id.c nearest.c outcome.c stores.c
            text.c titles.c typed.c utf8.c words.c)
target_include_directories(rookery_support PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(rookery_support PUBLIC rookery_abi)
rookery_catalog(rookery-support)
