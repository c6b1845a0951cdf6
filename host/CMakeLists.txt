pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)

rookery_library(host_base DOMAIN rookery LINK rookery_support Threads::Threads SOURCES
    game/game.c game/typed_fen.c game/typed_move.c
    system/arena.c system/encoding.c system/events.c system/paths.c system/report.c
    system/text_file.c system/text_stream.c system/voices.c system/workers.c)
target_include_directories(host_base PUBLIC .)
target_compile_definitions(host_base PUBLIC ROOKERY_VERSION="${PROJECT_VERSION}"
    PRIVATE ROOKERY_PLUGIN_DIR="${ROOKERY_PLUGIN_DIR}" ROOKERY_DATA_DIR="${ROOKERY_DATA_DIR}")

add_subdirectory(opponent)

rookery_library(host DOMAIN rookery LINK host_base host_opponent PkgConfig::INIH ${CMAKE_DL_LIBS}
    SOURCES
    api.c app.c command_line.c
    backup/export.c backup/label.c backup/restore.c
    commands/bench.c commands/best.c commands/command.c commands/config.c commands/games.c
    commands/perft.c commands/plugins.c commands/show.c commands/stats.c commands/table.c
    commands/personalities.c commands/personalities_new.c commands/personalities_verify.c
    commands/learn.c lessons/lesson.c lessons/progress.c lessons/school.c lessons/sitting.c
    lessons/syllabus.c
    commands/hint.c commands/review.c
    commands/complete.c commands/match.c
    loader/loader.c loader/vtables.c
    pgn/annotations.c pgn/list.c pgn/movetext.c pgn/read.c pgn/start.c pgn/tags.c pgn/tokens.c
    pgn/words.c pgn/write.c
    session/launch.c session/listing.c session/session.c session/setup.c session/stored.c
    session/analysis.c session/import.c session/move_job.c session/turn.c session/turn_copy.c
    session/left_game.c session/stored_form.c session/unsaved.c
    session/engine.c session/guide.c session/perft.c session/watch.c session/welcome.c
    settings/choices.c settings/entries.c settings/file.c settings/scripts.c settings/settings.c
    tutor/advice.c tutor/answers.c tutor/card_draft.c tutor/consultation.c tutor/counsel.c
    tutor/puzzle.c tutor/review.c tutor/verdicts.c
    verify/personality.c verify/promises.c verify/rules.c
    view/card.c view/card_json.c view/draft.c
    view/json.c view/names.c view/pictures.c view/speech.c view/status.c view/view.c)

add_subdirectory(match)
target_link_libraries(host PRIVATE host_match)

add_executable(rookery main.c)
target_link_libraries(rookery PRIVATE host)
target_compile_definitions(rookery PRIVATE RK_DOMAIN="rookery")
set_target_properties(rookery PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS rookery DESTINATION bin)

rookery_catalog(rookery)
