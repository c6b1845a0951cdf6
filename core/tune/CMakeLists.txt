# Nothing here is built unless it is asked for, or a test needs it.
rookery_library(tune SOURCES fit.c gather.c header.c model.c samples.c worth.c
                LINK self_play m)
target_include_directories(tune PUBLIC . include)
target_compile_definitions(tune PUBLIC TUNE_TRACING)
set_target_properties(tune PROPERTIES EXCLUDE_FROM_ALL ON)

# rookery_tuner(GAME SOURCE...)
# Builds the program tune-GAME, for a game whose folder has search_game.h and evaluate_parameters.h.
# The sources are the evaluation's. They are compiled once more, with the trace, as GAME_traced.
function(rookery_tuner game)
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    rookery_library(${game}_traced SOURCES ${here}/game.c ${ARGN} LINK tune ${game}_search)
    target_include_directories(${game}_traced PRIVATE ${here}/../search/include)
    target_compile_definitions(${game}_traced PRIVATE SEARCH_GAME=${game} SEARCH_BUILD=traced
        SEARCH_GAME_HEADER="${CMAKE_CURRENT_SOURCE_DIR}/search_game.h"
        TUNE_PARAMETERS_HEADER="${CMAKE_CURRENT_SOURCE_DIR}/evaluate_parameters.h")

    add_executable(tune-${game} ${here}/main.c)
    target_link_libraries(tune-${game} PRIVATE ${game}_traced)
    set_target_properties(tune-${game} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    set_target_properties(${game}_traced tune-${game} PROPERTIES EXCLUDE_FROM_ALL ON)
endfunction()
