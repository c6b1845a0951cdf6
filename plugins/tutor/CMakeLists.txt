add_subdirectory(advice)
add_subdirectory(course)
add_subdirectory(lessons)

rookery_plugin(tutor SOURCES plugin.c LINK tutor_advice tutor_course)
