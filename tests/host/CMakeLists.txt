add_subdirectory(opponent)

# Like an installed program, these find the plugins and data one folder up.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

rookery_unit_test(session/test_analysis.c host)
rookery_unit_test(session/test_counsel.c host)
rookery_unit_test(session/test_random_intents.c host PkgConfig::SQLITE)
target_sources(test_host_session_random_intents PRIVATE
    session/intents/errands.c session/intents/intents.c session/intents/model.c
    session/intents/witness.c session/intents/world.c)
rookery_unit_test(session/test_remote.c host PkgConfig::SQLITE)
rookery_unit_test(session/test_session.c host)
rookery_unit_test(session/test_watch.c host PkgConfig::SQLITE)
rookery_unit_test(seats/test_engine.c host)
rookery_unit_test(seats/test_pace.c host_seats)
rookery_unit_test(seats/test_scripted.c host)
rookery_unit_test(test_can_win.c host)
rookery_unit_test(test_events.c host_base)
rookery_unit_test(settings/test_file.c host)
rookery_unit_test(match/test_figures.c host_match)
rookery_unit_test(match/test_sprt.c host_match)
rookery_unit_test(test_draft.c host)
rookery_unit_test(test_text_stream.c host_base)
rookery_unit_test(test_workers.c host_base)
