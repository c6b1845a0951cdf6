pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)

rookery_library(host_base DOMAIN rookery LINK rookery_support Threads::Threads SOURCES
    base/game.c base/typed_fen.c base/typed_move.c
    base/arena.c base/encoding.c base/events.c base/paths.c base/report.c
    base/can_win.c base/engine_name.c
    base/text_file.c base/text_stream.c base/voices.c base/workers.c)
target_include_directories(host_base PUBLIC .)
target_compile_definitions(host_base PUBLIC ROOKERY_VERSION="${PROJECT_VERSION}"
    PRIVATE ROOKERY_PLUGIN_DIR="${ROOKERY_PLUGIN_DIR}" ROOKERY_DATA_DIR="${ROOKERY_DATA_DIR}")

add_subdirectory(seats)

rookery_library(host DOMAIN rookery LINK host_base host_seats PkgConfig::INIH ${CMAKE_DL_LIBS}
    SOURCES
    api/api.c base/app.c command_line.c
    saving/backup/export.c saving/backup/label.c saving/backup/restore.c
    commands/bench.c commands/best.c commands/command.c commands/config.c commands/games.c
    commands/perft.c commands/plugins.c commands/show.c commands/stats.c commands/table.c
    commands/personalities.c commands/personalities_new.c commands/personalities_verify.c
    commands/learn.c modes/lessons/lesson.c modes/lessons/progress.c modes/lessons/school.c modes/lessons/sitting.c
    modes/lessons/syllabus.c
    commands/hint.c commands/review.c
    commands/complete.c commands/match.c
    base/loader.c base/vtables.c
    record/pgn/annotations.c record/pgn/list.c record/pgn/movetext.c record/pgn/read.c record/pgn/start.c record/pgn/tags.c record/pgn/tokens.c
    record/pgn/words.c record/pgn/write.c
    session/launch.c session/listing.c session/session.c session/setup.c session/stored.c
    api/analysis.c session/import.c session/turn.c
    session/left_game.c session/stored_form.c saving/unsaved.c
    api/engine.c session/guide.c api/perft.c saving/watch.c session/welcome.c
    session/choices.c base/ini.c base/settings_file.c base/settings.c
    modes/tutor/advice.c modes/tutor/answers.c modes/tutor/card_draft.c modes/tutor/consultation.c modes/tutor/counsel.c
    modes/tutor/puzzle.c modes/tutor/review.c modes/tutor/verdicts.c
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
