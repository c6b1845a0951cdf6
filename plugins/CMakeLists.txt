add_library(rookery_abi INTERFACE)
target_include_directories(rookery_abi INTERFACE include)

add_subdirectory(support)
add_subdirectory(sqlite)
