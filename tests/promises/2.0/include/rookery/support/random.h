/* Seeded random numbers (SplitMix64), the same on every machine. */
#ifndef ROOKERY_SUPPORT_RANDOM_H
#define ROOKERY_SUPPORT_RANDOM_H

#include <stddef.h>
#include <stdint.h>

/* Any state will do as a seed. */
static inline uint64_t rk_random(uint64_t *state)
{
    uint64_t bits = *state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

/* From 0 to `bound` - 1. */
static inline uint64_t rk_random_below(uint64_t *state, uint64_t bound)
{
    return rk_random(state) % bound;
}

/* A new seed from two numbers, unrelated to the seed from any other two. */
static inline uint64_t rk_mix(uint64_t seed, uint64_t salt)
{
    uint64_t state = rk_random(&seed) ^ salt;
    return rk_random(&state);
}

/* Tells damaged bytes from whole ones (FNV-1a, mixed). It is no defence against forgery. */
static inline uint64_t rk_digest(const void *bytes, size_t length)
{
    uint64_t digest = 0xcbf29ce484222325U;
    for (size_t i = 0; i < length; i++)
        digest = (digest ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3U;
    return rk_random(&digest);
}

#endif
