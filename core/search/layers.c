#include "layers.h"

#define UNROLLED _Pragma("GCC unroll 16")

enum {
    SUM_PER_CENTIPAWN =
        RK_NETWORK_ONE * RK_NETWORK_ONE * RK_NETWORK_OUTPUT_ONE / RK_NETWORK_CENTIPAWNS
};

_Static_assert(RK_NETWORK_ONE == UINT8_MAX, "clipping takes it as a mask");

typedef int16_t eight_lanes __attribute__((vector_size(16)));
typedef int32_t four_sums __attribute__((vector_size(16)));

static inline four_sums multiply_add(eight_lanes a, eight_lanes b)
{
    four_sums sums = {0};
    for (int lane = 0; lane < 4; lane++)
        sums[lane] = a[lane] * b[lane] + a[lane + 4] * b[lane + 4];
    return sums;
}

#define FORWARD forward_portable
#define TARGET
#define VECTOR_BYTES 16
#define MULTIPLY_ADD multiply_add
#include "layers_forward.h"

#ifdef __x86_64__
#include <immintrin.h>

#define FORWARD forward_avx2
#define TARGET __attribute__((target("avx2")))
#define VECTOR_BYTES 32
#define MULTIPLY_ADD(a, b) _mm256_madd_epi16((__m256i)(a), (__m256i)(b))
#include "layers_forward.h"

#define FORWARD forward_avx512
#define TARGET __attribute__((target("avx512bw")))
#define VECTOR_BYTES 64
#define MULTIPLY_ADD(a, b) _mm512_madd_epi16((__m512i)(a), (__m512i)(b))
#include "layers_forward.h"
#endif

layers_function *layers_in(instruction_set set)
{
#ifdef __x86_64__
    if (set == SIMD_AVX512 && __builtin_cpu_supports("avx512bw"))
        return forward_avx512;
    if (set == SIMD_AVX2 && __builtin_cpu_supports("avx2"))
        return forward_avx2;
#endif
    return set == SIMD_PORTABLE ? forward_portable : NULL;
}

layers_function *layers_fastest(void)
{
    instruction_set set = SIMD_AVX512;
    while (!layers_in(set))
        set++;
    return layers_in(set);
}
