rookery_library(tutor_advice DOMAIN advice LINK rookery_support SOURCES material.c)
target_include_directories(tutor_advice PUBLIC ..)
