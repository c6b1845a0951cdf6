# What a plugin needs to be built outside this tree: cmake --install build --component kit
include(CMakePackageConfigHelpers)

set(templates ${PROJECT_SOURCE_DIR}/config/packaging)
set(generated ${PROJECT_BINARY_DIR}/kit)
set(sources share/rookery-kit)

# The targets have the same names here as after find_package(Rookery).
foreach(part abi support)
    add_library(Rookery::${part} ALIAS rookery_${part})
    set_target_properties(rookery_${part} PROPERTIES EXPORT_NAME ${part})
endforeach()

configure_file(${templates}/rookery.pc.in ${generated}/rookery.pc @ONLY)
configure_file(${templates}/RookeryConfig.cmake.in ${generated}/RookeryConfig.cmake @ONLY)
write_basic_package_version_file(${generated}/RookeryConfigVersion.cmake
    COMPATIBILITY SameMajorVersion)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/plugins/include/
                  ${PROJECT_SOURCE_DIR}/plugins/support/include/
    DESTINATION include COMPONENT kit)
# The search comes as sources, since it is compiled for each game.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/search DESTINATION ${sources} COMPONENT kit
    FILES_MATCHING PATTERN *.c PATTERN *.h PATTERN *.cmake PATTERN generic EXCLUDE PATTERN po EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/tune/include DESTINATION ${sources}/tune COMPONENT kit)
install(TARGETS rookery_abi rookery_support EXPORT RookeryTargets
    ARCHIVE DESTINATION lib COMPONENT kit
    INCLUDES DESTINATION include)
install(EXPORT RookeryTargets NAMESPACE Rookery:: DESTINATION lib/cmake/Rookery COMPONENT kit)
install(FILES ${generated}/RookeryConfig.cmake ${generated}/RookeryConfigVersion.cmake
    DESTINATION lib/cmake/Rookery COMPONENT kit)
install(FILES ${generated}/rookery.pc DESTINATION lib/pkgconfig COMPONENT kit)
