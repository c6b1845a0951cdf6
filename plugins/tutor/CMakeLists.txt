add_subdirectory(advice)

rookery_plugin(tutor SOURCES plugin.c LINK tutor_advice)
