# What is installed beside the program, and the Debian packages that cpack makes.
set(packaging ${PROJECT_SOURCE_DIR}/config/packaging)

configure_file(${packaging}/rookery.1.in ${PROJECT_BINARY_DIR}/share/man/man1/rookery.1 @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/share/man/man1/rookery.1 DESTINATION share/man/man1)
install(FILES ${packaging}/rookery.bash DESTINATION share/bash-completion/completions RENAME rookery)
install(FILES ${packaging}/rookery.zsh DESTINATION share/zsh/site-functions RENAME _rookery)
# Unlike lib/systemd/user, this is searched below ~/.local too.
install(FILES ${packaging}/rookery.service DESTINATION share/systemd/user)
install(FILES README.md DESTINATION share/doc/rookery)
install(DIRECTORY docs DESTINATION share/doc/rookery)
install(FILES config/rookery.ini DESTINATION share/doc/rookery/config)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME rookery)
set(CPACK_PACKAGE_CONTACT Rookery CACHE STRING "The maintainer that the packages name")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianLayout.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(same_rookery "rookery (= ${PROJECT_VERSION})")

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME rookery)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "libsqlite3-0 (>= 3.37)") # for STRICT, which is no symbol
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS pgn-extract) # for its names of openings
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS "rookery-gtk, rookery-postgres")
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
    "The terminal board, the web board with its HTTP API, and the UCI engine,\nin English and Korean.")

# dpkg-shlibdeps cannot see the icons, nor the module that GTK loads to draw them.
set(CPACK_DEBIAN_WINDOW_PACKAGE_NAME rookery-gtk)
set(CPACK_DEBIAN_WINDOW_PACKAGE_DEPENDS "${same_rookery}, librsvg2-common, adwaita-icon-theme")
set(CPACK_DEBIAN_WINDOW_PACKAGE_RECOMMENDS
    "fonts-noto-cjk, pulseaudio-utils | pipewire-bin | alsa-utils") # any of which plays its sounds
set(CPACK_DEBIAN_WINDOW_DESCRIPTION "The desktop window: rookery --frontend gtk.")

set(CPACK_DEBIAN_POSTGRES_PACKAGE_NAME rookery-postgres)
set(CPACK_DEBIAN_POSTGRES_PACKAGE_DEPENDS "${same_rookery}")
set(CPACK_DEBIAN_POSTGRES_PACKAGE_SUGGESTS postgresql) # which may be on another machine
set(CPACK_DEBIAN_POSTGRES_DESCRIPTION "The store that several servers share: persistence.store = postgres.")

set(CPACK_DEBIAN_KIT_PACKAGE_NAME rookery-dev)
set(CPACK_DEBIAN_KIT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_KIT_PACKAGE_SHLIBDEPS OFF)
set(CPACK_DEBIAN_KIT_PACKAGE_DEPENDS "${same_rookery}, libc6-dev | libc-dev")
set(CPACK_DEBIAN_KIT_PACKAGE_RECOMMENDS "gcc | c-compiler, cmake, make | ninja-build, gettext")
set(CPACK_DEBIAN_KIT_PACKAGE_SUGGESTS pkgconf)
set(CPACK_DEBIAN_KIT_DESCRIPTION "The headers, the static library and the search for writing plugins.")

include(CPack)
