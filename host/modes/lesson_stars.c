#include "modes/lesson_stars.h"

#include <rookery/support/words.h>

#include <string.h>

course_standing standing_after(const lesson_list *all, const listed_lesson *own)
{
    course_standing standing = {0};
    for (const listed_lesson *each = all->first; each; each = each->next) {
        bool finished = each == own || each->progress.finished;
        standing.course.total++;
        standing.course.finished += finished;
        if (strcmp(each->chapter, own->chapter) == 0 && strcmp(each->variant, own->variant) == 0) {
            standing.chapter.total++;
            standing.chapter.finished += finished;
        }
    }
    return standing;
}

/* A chapter too long for a star a lesson shares them out, with the last kept for its end. */
static rk_view_stars stars_of(lesson_count chapter, bool fresh)
{
    if (chapter.total <= RK_MOST_STARS)
        return (rk_view_stars){chapter.finished, chapter.total, fresh};
    uint32_t earned = 1 + chapter.finished * (RK_MOST_STARS - 1) / chapter.total;
    return (rk_view_stars){earned, RK_MOST_STARS, fresh};
}

static const char *praise_of(course_standing standing)
{
    if (standing.course.finished == standing.course.total)
        return RK_N("Wonderful! You have finished every lesson of the course.");
    if (standing.chapter.finished == standing.chapter.total)
        return RK_N("Brilliant! You have finished this lesson, and with it the whole chapter.");
    return RK_N("Well done! You have finished this lesson, and earned a star.");
}

void standing_write(course_standing standing, bool fresh, card *draft)
{
    draft->shown.tone = RK_TONE_GOOD;
    draft->shown.stars = stars_of(standing.chapter, fresh);
    bool counted = standing.course.total > 0;
    RK_SAY(&draft->text, draft->voice,
           fresh && counted ? praise_of(standing) : RK_N("You have finished this lesson."));
    if (!counted)
        return;
    rk_text_add(&draft->text, " ");
    RK_SAY(&draft->text, draft->voice,
           "Lessons so far: {1} of {2} in this chapter, and {3} of {4} in all.",
           rk_number(standing.chapter.finished).text, rk_number(standing.chapter.total).text,
           rk_number(standing.course.finished).text, rk_number(standing.course.total).text);
}
