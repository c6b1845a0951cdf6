add_subdirectory(opponent)

# Like an installed program, these find the plugins and data one folder up.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_library(stopped_time OBJECT stopped_time.c)
target_link_libraries(stopped_time PUBLIC host_commands)
target_link_options(stopped_time INTERFACE LINKER:--wrap=rk_now_microseconds)

rookery_unit_test(modes/test_advice.c host_commands)
rookery_unit_test(modes/test_analysis.c host_commands PkgConfig::SQLITE)
rookery_unit_test(modes/test_lines_job.c host_commands)
rookery_unit_test(modes/test_play.c host_commands)
rookery_unit_test(ratings/test_glicko.c host_saving)
rookery_unit_test(ratings/test_history.c host_commands)
rookery_unit_test(record/test_edit.c host_commands)
rookery_unit_test(record/test_merge.c host_commands)
rookery_unit_test(record/test_pgn.c host_commands)
rookery_unit_test(session/test_analysis.c host_commands)
rookery_unit_test(session/test_clock.c stopped_time PkgConfig::SQLITE)
rookery_unit_test(session/test_random_intents.c stopped_time PkgConfig::SQLITE)
target_sources(test_host_session_random_intents PRIVATE
    session/intents/actions.c session/intents/changes.c session/intents/errands.c
    session/intents/intents.c session/intents/model.c session/intents/snapshot.c
    session/intents/stores.c session/intents/witness.c session/intents/world.c)
rookery_unit_test(session/test_remote.c host_commands PkgConfig::SQLITE)
rookery_unit_test(session/test_session.c host_commands)
rookery_unit_test(session/test_watch.c host_commands PkgConfig::SQLITE)
rookery_unit_test(seats/test_engine.c host_commands)
rookery_unit_test(seats/test_pace.c host_seats)
rookery_unit_test(seats/test_scripted.c host_commands)
rookery_unit_test(view/test_forms.c host_commands)
rookery_unit_test(view/test_lists.c host_commands)
rookery_unit_test(test_can_win.c host_commands)
rookery_unit_test(test_events.c host_base)
rookery_unit_test(settings/test_file.c host_commands)
rookery_unit_test(match/test_figures.c host_commands)
rookery_unit_test(match/test_sprt.c host_commands)
rookery_unit_test(test_draft.c host_commands)
rookery_unit_test(test_text_stream.c host_base)
rookery_unit_test(test_workers.c host_base)
rookery_unit_test(train/test_training.c host_commands)

# accumulator_test(SEARCH HEADER GAMES)
function(accumulator_test search header games)
    set(target test_host_train_accumulator_${search})
    add_executable(${target} train/follower.c train/test_accumulator.c)
    target_link_libraries(${target} PRIVATE PkgConfig::CMOCKA host_commands ${search}_search)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests
        ${PROJECT_SOURCE_DIR}/core/search/include ${PROJECT_SOURCE_DIR}/core/tune/include)
    target_compile_definitions(${target} PRIVATE SEARCH_GAME=${search} SEARCH_BUILD=baseline
        SEARCH_GAME_HEADER="${PROJECT_SOURCE_DIR}/${header}" GAMES=${games})
    add_test(NAME host/train/accumulator_${search} COMMAND ${target})
endfunction()

accumulator_test(chess core/chess/search_game.h [["chess","chess960"]])
accumulator_test(ultima plugins/ultima/search_game.h [["ultima"]])
accumulator_test(janggi plugins/janggi/search_game.h [["janggi"]])
accumulator_test(generic core/search/generic/generic_game.h [["chess","ultima","janggi"]])
