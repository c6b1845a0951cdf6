/* A pass through the network. layers.c includes this once for each instruction set, having defined
 * FORWARD (its name), TARGET, VECTOR_BYTES and MULTIPLY_ADD (of two vectors of 16-bit lanes, giving
 * one of 32-bit sums). */

TARGET static int FORWARD(const rk_network *network, const network_pass *pass)
{
    typedef uint16_t lanes __attribute__((vector_size(VECTOR_BYTES), aligned(2), may_alias));
    typedef int16_t signed_lanes __attribute__((vector_size(VECTOR_BYTES)));
    typedef int32_t sums __attribute__((vector_size(VECTOR_BYTES)));
    enum { VECTORS = sizeof(accumulator) / VECTOR_BYTES };

    const lanes *rows = (const lanes *)network->rows;
    lanes *kept = (lanes *)pass->views;
    lanes views[2][VECTORS];
    UNROLLED for (size_t i = 0; i < (size_t)2 * VECTORS; i++) views[i / VECTORS][i % VECTORS] =
        kept[i];

    for (const row_change *each = pass->changes; each < pass->changes + pass->change_count; each++)
        UNROLLED for (size_t i = 0; i < (size_t)2 * VECTORS; i++) views[i / VECTORS][i % VECTORS] +=
            rows[(size_t)each->come[i / VECTORS] * VECTORS + i % VECTORS] -
            rows[(size_t)each->gone[i / VECTORS] * VECTORS + i % VECTORS];

    /* SCReLU. A clipped value times a weight fits 16 bits, so squaring costs one multiply-add. */
    sums total = {0};
    UNROLLED for (size_t i = 0; i < (size_t)2 * VECTORS; i++)
    {
        const lanes *weights = (const lanes *)pass->output->weights[i / VECTORS ^ pass->turn];
        signed_lanes value = (signed_lanes)(kept[i] = views[i / VECTORS][i % VECTORS]);
        signed_lanes clipped = (value | (value > RK_NETWORK_ONE)) & (value > 0) & RK_NETWORK_ONE;
        total += (sums)MULTIPLY_ADD(clipped, clipped * (signed_lanes)weights[i % VECTORS]);
    }
    int32_t sum = 0;
    for (size_t lane = 0; lane < VECTOR_BYTES / sizeof sum; lane++)
        sum += total[lane];
    return sum / SUM_PER_CENTIPAWN + pass->output->bias;
}

#undef FORWARD
#undef TARGET
#undef VECTOR_BYTES
#undef MULTIPLY_ADD
