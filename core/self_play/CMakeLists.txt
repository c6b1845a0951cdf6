rookery_library(self_play SOURCES self_play.c LINK rookery_support m)
target_include_directories(self_play PUBLIC include)
