rookery_library(tutor_course DOMAIN course
    SOURCES board.c claims.c languages.c lesson.c mind.c parse.c remark.c run.c scene.c show.c
    task_any.c task_ask.c task_move.c task_play.c task_point.c task_reach.c task_win.c teacher.c
    tour.c trail.c tries.c value.c verify.c
    LINK rookery_support tutor_advice)
rookery_catalog(course)
