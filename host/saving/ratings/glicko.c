/* The Greek names are those of Glickman's "Example of the Glicko-2 system". */
#include "saving/ratings/glicko.h"

#include <math.h>

static const double scale = 173.7178; /* rating points to one unit of the system's own scale */
static const double tau = 0.5;        /* holds back changes of the volatility */
static const double tolerance = 0.000001;
static const double newcomers_deviation = 350, newcomers_volatility = 0.06;

enum { MOST_ITERATIONS = 100 };

glicko glicko_newcomer(double rating)
{
    return (glicko){rating, newcomers_deviation, newcomers_volatility};
}

static double square(double x)
{
    return x * x;
}

typedef struct period {
    double phi;      /* the deviation before it */
    double variance; /* of a rating that rested on its results alone */
    double delta;    /* the change that they suggest */
    double a;        /* the logarithm of the squared volatility before it */
} period;

/* Zero at the logarithm of the new squared volatility. */
static double slope(const period *self, double x)
{
    double spread = square(self->phi) + self->variance + exp(x);
    return exp(x) * (square(self->delta) - spread) / (2 * square(spread)) -
           (x - self->a) / square(tau);
}

/* The zero lies between `a` and this. */
static double other_bound(const period *self)
{
    double excess = square(self->delta) - square(self->phi) - self->variance;
    if (excess > 0)
        return log(excess);
    int k = 1;
    while (k < MOST_ITERATIONS && slope(self, self->a - k * tau) < 0)
        k++;
    return self->a - k * tau;
}

/* By the Illinois variant of regula falsi. */
static double new_volatility(const period *self)
{
    double a = self->a, b = other_bound(self);
    double at_a = slope(self, a), at_b = slope(self, b);
    for (int i = 0; i < MOST_ITERATIONS && fabs(b - a) > tolerance; i++) {
        double c = a + (a - b) * at_a / (at_b - at_a), at_c = slope(self, c);
        if (at_c * at_b <= 0) {
            a = b;
            at_a = at_b;
        } else {
            at_a /= 2;
        }
        b = c;
        at_b = at_c;
    }
    return exp(a / 2);
}

glicko glicko_update(glicko player, const glicko_result *results, size_t count)
{
    double information = 0, surprise = 0;
    for (size_t i = 0; i < count; i++) {
        double g = 1 / sqrt(1 + 3 * square(results[i].deviation / scale / M_PI));
        double expected = 1 / (1 + exp(-g * (player.rating - results[i].rating) / scale));
        information += square(g) * expected * (1 - expected);
        surprise += g * (results[i].score - expected);
    }
    period self = {.phi = player.deviation / scale,
                   .variance = 1 / information,
                   .delta = surprise / information,
                   .a = log(square(player.volatility))};
    double sigma = new_volatility(&self);
    double phi = 1 / sqrt(1 / (square(self.phi) + square(sigma)) + information);
    return (glicko){player.rating + scale * square(phi) * surprise, scale * phi, sigma};
}

glicko glicko_rest(glicko player, double periods)
{
    double grown = sqrt(square(player.deviation) + periods * square(scale * player.volatility));
    player.deviation = fmin(grown, newcomers_deviation);
    return player;
}
