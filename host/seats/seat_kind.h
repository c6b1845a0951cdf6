/* What the kinds of seat share. Private to this folder. */
#ifndef HOST_SEATS_SEAT_KIND_H
#define HOST_SEATS_SEAT_KIND_H

#include "seats/seat.h"

#include <rookery/analysis.h>

enum { USUAL_MOVE_MILLISECONDS = 1000 };

/* Each but stop() is called only while no move is being chosen. */
typedef struct seat_kind {
    bool (*ask)(seat *self, const move_order *order, rk_problem *problem);
    void (*stop)(seat *self);
    void (*new_game)(seat *self, uint64_t seed);
    void (*destroy)(seat *self);

    /* The answer is about to be handed over. May be NULL. */
    void (*commit)(seat *self);
} seat_kind;

/* The first member of each kind's struct. */
struct seat {
    const seat_kind *kind;
    app *owner;
    bool asked; /* until the answer is handed over */
    move_handler *handler;
    void *context;
    int64_t due; /* in rk_now_milliseconds() */
    event_timer holding;

    /* The kind fills these. */
    move_report report;
    rk_text remark, journal;
};

void seat_init(seat *self, const seat_kind *kind, app *owner);

/* Hands the report over when it is due, and never from within this call. */
void seat_answer(seat *self);

/* A side's clock, whose time is 0 only if the game has none. */
rk_clock order_clock(const move_order *order, rk_side side);

#endif
