# Each in a folder of its own, for plugins.path.
foreach(name dressed faulty no_entry)
    add_library(${name} MODULE ${name}.c)
    set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${name})
endforeach()
target_link_libraries(dressed PRIVATE chess_rules)
target_link_libraries(faulty PRIVATE chess_rules)
