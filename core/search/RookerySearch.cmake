# Serves the bundled games and, installed with the kit, those outside the tree.
include(CheckIPOSupported)
find_package(Threads REQUIRED)

if(NOT DEFINED ROOKERY_LTO)
    check_ipo_supported(RESULT supported LANGUAGES C)
    set(ROOKERY_LTO ${supported} CACHE BOOL "Optimise the search across its files")
endif()

function(rookery_search_library target)
    add_library(${target} STATIC ${ARGN})
    target_link_libraries(${target} PUBLIC Rookery::support)
    target_compile_definitions(${target} PRIVATE _GNU_SOURCE)
    set_target_properties(${target} PROPERTIES
        C_STANDARD 11 C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
    if(ROOKERY_LTO AND NOT ROOKERY_SANITIZE AND NOT CMAKE_BUILD_TYPE STREQUAL Debug)
        set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
        target_link_options(${target} INTERFACE ${CMAKE_C_COMPILE_OPTIONS_IPO})
    endif()
endfunction()

# rookery_search(GAME HEADER game.h COMPONENT search.c [DOMAIN catalog] [SOURCES ...] [LINK ...])
# Compiles the search for a game, as the library GAME_search.
#   HEADER     gives what include/search/game.h asks for
#   COMPONENT  defines the game's rk_search with SEARCH_COMPONENT()
#   SOURCES    the game's own hot code. Like the search, it is compiled once for each instruction
#              set, so its external names go through SEARCH_NAME().
function(rookery_search game)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;COMPONENT;DOMAIN" "SOURCES;LINK")
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    set(sources correction.c depth.c ending.c history.c leaf.c limits.c network.c node.c ordering.c
                perft.c pruning.c quiescence.c root.c run.c threads.c variant.c)
    list(TRANSFORM sources PREPEND ${here}/)
    if(NOT TARGET search_common)
        rookery_search_library(search_common ${here}/layers.c ${here}/table.c)
    endif()

    set(builds baseline)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
        list(APPEND builds bmi)
    endif()

    foreach(build IN LISTS builds)
        set(target ${game}_search_${build})
        rookery_search_library(${target} ${sources} ${arg_SOURCES})
        target_link_libraries(${target} PUBLIC search_common Threads::Threads m ${arg_LINK})
        target_include_directories(${target} PRIVATE ${here}/include ${here}/../tune/include)
        target_compile_definitions(${target} PRIVATE SEARCH_GAME=${game} SEARCH_BUILD=${build}
            SEARCH_GAME_HEADER="${CMAKE_CURRENT_SOURCE_DIR}/${arg_HEADER}")
        if(arg_DOMAIN)
            target_compile_definitions(${target} PRIVATE RK_DOMAIN="${arg_DOMAIN}")
        endif()
    endforeach()

    set(baseline ${game}_search_baseline)
    target_sources(${baseline} PRIVATE ${here}/component.c ${arg_COMPONENT})
    if(bmi IN_LIST builds)
        target_compile_options(${game}_search_bmi PRIVATE -mpopcnt -mbmi -mbmi2)
        target_compile_definitions(${baseline} PRIVATE SEARCH_HAS_BMI_BUILD)
        target_link_libraries(${baseline} PUBLIC ${game}_search_bmi)
    endif()
    add_library(${game}_search ALIAS ${baseline})
endfunction()
