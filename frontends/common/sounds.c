#include "common/sounds.h"

#include <rookery/view.h>

#include <math.h>
#include <string.h>

enum { RATE = 22050, SAMPLE_BYTES = 2, MOST_NOTES = 3 };

/* A struck tone, which dies away. A short and low one is a knock on wood. */
typedef struct note {
    int start, length; /* in milliseconds */
    double hertz, loudness;
} note;

static const struct sound {
    const char *name;
    note notes[MOST_NOTES];
} sounds[] = {
    {RK_SOUND_MOVE, {{0, 80, 310, 0.2}, {0, 30, 870, 0.09}}},
    {RK_SOUND_CAPTURE, {{0, 40, 620, 0.16}, {0, 20, 1500, 0.08}, {45, 110, 250, 0.24}}},
    {RK_SOUND_CHECK, {{0, 80, 310, 0.18}, {20, 320, 988, 0.1}}},
    {RK_SOUND_END, {{0, 400, 392, 0.12}, {130, 450, 523, 0.11}, {260, 700, 659, 0.1}}},
    {RK_SOUND_RIGHT, {{0, 220, 659, 0.12}, {90, 380, 880, 0.12}}},
    {RK_SOUND_WRONG, {{0, 220, 330, 0.15}, {130, 340, 277, 0.15}}},
    {RK_SOUND_LOW_TIME, {{0, 110, 1175, 0.11}, {140, 110, 1175, 0.11}, {280, 110, 1175, 0.11}}},
    {RK_SOUND_CHALLENGE, {{0, 420, 784, 0.12}, {190, 420, 587, 0.12}, {380, 560, 784, 0.12}}},
};

/* It swells for a moment and ends at zero, or a speaker would click. */
static double level_of(const note *played, double seconds)
{
    static const double swell = 0.002, overtone = 0.25;
    double age = seconds - played->start / 1000.0, length = played->length / 1000.0;
    if (age < 0 || age >= length)
        return 0;
    double phase = 2 * M_PI * played->hertz * age, left = 1 - age / length;
    return played->loudness * fmin(age / swell, 1) * left * left * left *
           (sin(phase) + overtone * left * sin(2 * phase));
}

static void add_little_endian(rk_text *file, uint32_t number, size_t bytes)
{
    for (size_t i = 0; i < bytes; i++)
        rk_text_add_bytes(file, &(char){(char)(number >> 8 * i)}, 1);
}

static void add_header(rk_text *file, uint32_t data_size)
{
    enum { REST_OF_HEADER = 36, FORMAT_SIZE = 16, PCM = 1, CHANNELS = 1 };
    rk_text_add(file, "RIFF");
    add_little_endian(file, REST_OF_HEADER + data_size, 4);
    rk_text_add(file, "WAVEfmt ");
    add_little_endian(file, FORMAT_SIZE, 4);
    add_little_endian(file, PCM, 2);
    add_little_endian(file, CHANNELS, 2);
    add_little_endian(file, RATE, 4);
    add_little_endian(file, RATE * SAMPLE_BYTES, 4);
    add_little_endian(file, SAMPLE_BYTES, 2);
    add_little_endian(file, 8 * SAMPLE_BYTES, 2);
    rk_text_add(file, "data");
    add_little_endian(file, data_size, 4);
}

static void write_notes(rk_text *file, const note notes[MOST_NOTES])
{
    int end = 0;
    for (const note *each = notes; each < notes + MOST_NOTES; each++)
        if (each->start + each->length > end)
            end = each->start + each->length;
    uint32_t count = (uint32_t)end * RATE / 1000;
    add_header(file, count * SAMPLE_BYTES);
    for (uint32_t i = 0; i < count; i++) {
        double level = 0;
        for (const note *each = notes; each < notes + MOST_NOTES; each++)
            level += level_of(each, (double)i / RATE);
        add_little_endian(file, (uint32_t)lround(level * INT16_MAX), SAMPLE_BYTES);
    }
}

bool sound_write_wave(rk_text *file, const char *name)
{
    for (size_t i = 0; i < RK_COUNT(sounds); i++)
        if (strcmp(sounds[i].name, name) == 0) {
            write_notes(file, sounds[i].notes);
            return !file->failed;
        }
    return false;
}
