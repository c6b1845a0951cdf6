# Like an installed program, these find the plugins and data one folder up.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzz)

add_library(fuzzing OBJECT EXCLUDE_FROM_ALL fuzzing.c)
target_link_libraries(fuzzing PUBLIC host_commands)

# rookery_fuzzer(NAME [SOURCES ...] [LINK ...] [NEEDS target...])
# The target fuzz_NAME. Only .ci/fuzz builds it, but any build tells clang-tidy how it is compiled.
function(rookery_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK;NEEDS")
    set(target fuzz_${name})
    add_executable(${target} EXCLUDE_FROM_ALL ${target}.c ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE fuzzing ${arg_LINK})
    # Plugins report their coverage to the program. Clang 14's ASan fails now and then in a program
    # that a recent kernel has placed at random.
    target_link_options(${target} PRIVATE -fsanitize=fuzzer -rdynamic -no-pie)
    add_dependencies(${target} chess_plugin ultima_plugin chess-catalog ultima-catalog
                     rookery-catalog rookery-support-catalog ${arg_NEEDS})
endfunction()

rookery_fuzzer(fen)
rookery_fuzzer(moves)
rookery_fuzzer(pgn)
target_include_directories(fuzz_pgn PRIVATE ..)
rookery_fuzzer(uci SOURCES uci_engine.c uci_frontend.c
               NEEDS uci_plugin uci-catalog ai_scripts_data)
rookery_fuzzer(lessons LINK tutor_course NEEDS course-catalog)
rookery_fuzzer(settings)
rookery_fuzzer(headers LINK http_headers)

# Waiting for the disk would take nearly all of the time.
target_link_options(fuzz_settings PRIVATE LINKER:--defsym=fsync=skip_fsync)

if(ROOKERY_FUZZ)
    # Inlining the move generators, and tracing their comparisons, would take most of the time.
    foreach(game chess ultima)
        target_compile_definitions(${game}_rules PUBLIC always_inline=unused)
        target_compile_options(${game}_rules PRIVATE -fno-sanitize-coverage=trace-cmp)
        # The search reads no text.
        foreach(search ${game}_search_baseline ${game}_search_bmi)
            if(TARGET ${search})
                target_compile_options(${search} PRIVATE -O0 -fno-sanitize=fuzzer-no-link)
            endif()
        endforeach()
    endforeach()
endif()
