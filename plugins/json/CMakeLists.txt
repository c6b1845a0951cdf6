pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)

# For the host and our own front ends. It is not in the kit, which needs no jansson.
rookery_library(json_values SOURCES json_values.c LINK rookery_support PkgConfig::JANSSON)
target_include_directories(json_values PUBLIC include)
