if(ROOKERY_WINDOW)
    pkg_check_modules(TOOLKIT IMPORTED_TARGET gtk4>=4.8 libadwaita-1>=1.2 librsvg-2.0>=2.52)
endif()
if(NOT ROOKERY_WINDOW OR NOT TOOLKIT_FOUND)
    message(STATUS "No window is built: it needs ROOKERY_WINDOW, GTK 4.8, libadwaita 1.2 and librsvg 2.52.")
    file(REMOVE ${PROJECT_BINARY_DIR}/${ROOKERY_PLUGIN_DIR}/frontends/gtk.so) # of an earlier build
    return()
endif()
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME window)

rookery_plugin(gtk ON_DEMAND frontends DOMAIN gtk
    SOURCES actions.c buttons.c gtk.c layout.c menu.c paragraphs.c player_bar.c speaker.c window.c
    LINK frontends_common PkgConfig::TOOLKIT m)
target_include_directories(gtk_plugin PRIVATE .)
add_subdirectory(editor)
add_subdirectory(panel)
add_subdirectory(study)

# Newer toolkits would warn of what 4.8 has no replacement for.
target_compile_definitions(gtk_plugin PRIVATE
    GDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8 ADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2)

add_subdirectory(board)
add_subdirectory(dialogs)
rookery_catalog(gtk)
rookery_data(gtk window.css)
install(FILES rookery.desktop DESTINATION share/applications)
install(FILES ../common/icons/rookery.svg DESTINATION share/icons/hicolor/scalable/apps)
