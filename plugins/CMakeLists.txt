add_library(rookery_abi INTERFACE)
target_include_directories(rookery_abi INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

add_subdirectory(support)
add_subdirectory(json)
include(${PROJECT_SOURCE_DIR}/config/cmake/Kit.cmake)

add_subdirectory(example)
add_subdirectory(postgres)
add_subdirectory(sqlite)
add_subdirectory(tutor)
