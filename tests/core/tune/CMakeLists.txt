rookery_unit_test(test_fit.c tune)

foreach(game chess ultima)
    set(target test_core_tune_trace_${game})
    add_executable(${target} test_trace.c)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${target} PRIVATE PkgConfig::CMOCKA ${game}_traced)
    add_test(NAME core/tune/trace_${game} COMMAND ${target})
endforeach()
