rookery_library(tutor_advice DOMAIN advice LINK rookery_support m SOURCES
    advice.c explain.c fault.c hint.c judge.c line.c material.c purpose.c quiet.c scene.c speech.c
    tactics.c theme.c think.c threat.c)
target_include_directories(tutor_advice PUBLIC ..)
rookery_catalog(advice)
