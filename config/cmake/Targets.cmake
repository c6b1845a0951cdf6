# The build folder is laid out like an installation, so the program finds its files the same way
# in both.
set(ROOKERY_PLUGIN_DIR lib/rookery)
set(ROOKERY_DATA_DIR share/rookery)

find_program(MSGFMT msgfmt REQUIRED)

# rookery_library(TARGET [DOMAIN catalog] SOURCES ... [LINK ...])
# A static library. A target sees only the headers of what it links.
function(rookery_library target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" DOMAIN "SOURCES;LINK")
    add_library(${target} STATIC ${arg_SOURCES})
    target_link_libraries(${target} PUBLIC ${arg_LINK})
    if(arg_DOMAIN)
        target_compile_definitions(${target} PRIVATE RK_DOMAIN="${arg_DOMAIN}")
    endif()
endfunction()

# rookery_plugin(NAME [ON_DEMAND frontends|stores] [DOMAIN catalog] SOURCES ... [LINK ...])
# Builds NAME.so as the target NAME_plugin. One ON_DEMAND is loaded only when it is chosen.
function(rookery_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "DOMAIN;ON_DEMAND" "SOURCES;LINK")
    set(folder ${ROOKERY_PLUGIN_DIR})
    if(arg_ON_DEMAND)
        string(APPEND folder /${arg_ON_DEMAND})
    endif()

    set(target ${name}_plugin)
    add_library(${target} MODULE ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE rookery_support ${arg_LINK})
    target_link_options(${target} PRIVATE
        LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plugin.map)
    set_target_properties(${target} PROPERTIES
        OUTPUT_NAME ${name} PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
    if(arg_DOMAIN)
        target_compile_definitions(${target} PRIVATE RK_DOMAIN="${arg_DOMAIN}")
    endif()
    install(TARGETS ${target} DESTINATION ${folder})
endfunction()

# rookery_catalog(DOMAIN)
# Compiles po/LANGUAGE.po, which translates the sources in and below the calling folder.
function(rookery_catalog domain)
    file(GLOB translations CONFIGURE_DEPENDS po/*.po)
    foreach(po IN LISTS translations)
        cmake_path(GET po STEM language)
        set(folder ${ROOKERY_DATA_DIR}/locale/${language})
        set(mo ${PROJECT_BINARY_DIR}/${folder}/${domain}.mo)
        add_custom_command(OUTPUT ${mo} DEPENDS ${po}
            COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/${folder}
            COMMAND ${MSGFMT} --no-hash -o ${mo} ${po})
        list(APPEND catalogs ${mo})
        install(FILES ${mo} DESTINATION ${folder})
    endforeach()
    add_custom_target(${domain}-catalog ALL DEPENDS ${catalogs})
endfunction()

# rookery_data(FOLDER GLOB...)
# Copies the matching files, with their paths, into FOLDER of the program's data.
function(rookery_data folder)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    foreach(file IN LISTS files)
        set(place ${ROOKERY_DATA_DIR}/${folder}/${file})
        cmake_path(GET place PARENT_PATH parent)
        add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/${place} DEPENDS ${file}
            COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${file}
                    ${PROJECT_BINARY_DIR}/${place})
        list(APPEND copies ${PROJECT_BINARY_DIR}/${place})
        install(FILES ${file} DESTINATION ${parent})
    endforeach()
    string(MAKE_C_IDENTIFIER ${folder}_data target)
    add_custom_target(${target} ALL DEPENDS ${copies})
endfunction()

# rookery_gather(TARGET FOLDER)
# Makes TARGET depend on every other target that is so far defined in and below FOLDER.
function(rookery_gather target folder)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    list(REMOVE_ITEM targets ${target})
    foreach(part IN LISTS targets)
        get_target_property(optional ${part} EXCLUDE_FROM_ALL)
        if(NOT optional)
            add_dependencies(${target} ${part})
        endif()
    endforeach()
    get_directory_property(subfolders DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(subfolder IN LISTS subfolders)
        rookery_gather(${target} ${subfolder})
    endforeach()
endfunction()
