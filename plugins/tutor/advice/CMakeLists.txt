rookery_library(tutor_advice DOMAIN advice LINK rookery_support m SOURCES
    adviser.c blow.c combination.c drift.c explain.c fault.c hint.c judge.c line.c material.c offer.c plan.c
    purpose.c quiet.c scene.c speech.c tactics.c tactics_guards.c tactics_lines.c tactics_targets.c
    theme.c think.c threat.c traits.c)
target_include_directories(tutor_advice PUBLIC ..)
rookery_catalog(advice)
