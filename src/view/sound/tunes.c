#include "tunes.h"

#include <math.h>
#include <string.h>

// The pleasant sounds share one pentatonic scale, so that they never clash.
enum { A3 = 220, C4 = 262, E4 = 330, G4 = 392, A4 = 440, C5 = 523, D5 = 587 };
enum { E5 = 659, G5 = 784, A5 = 880, C6 = 1047, E6 = 1319, G6 = 1568 };

#define BELL(start, length, pitch, loudness)                                                       \
    {                                                                                              \
        start, length, pitch, pitch, loudness, TIMBRE_BELL                                         \
    }

static const Tune event_tunes[] = {
    [EVENT_TARGET] = {{{0, 60, D5, E5, 16, TIMBRE_PURE}}},
    [EVENT_FOOTSTEP] = {{{0, 45, 900, 400, 7, TIMBRE_NOISE}}},
    [EVENT_STUCK] = {{{0, 110, 190, 120, 34, TIMBRE_PURE}, {0, 50, 600, 300, 12, TIMBRE_NOISE}}},
    [EVENT_GEM] = {{BELL(0, 220, C6, 24), BELL(60, 260, E6, 22), BELL(120, 420, G6, 18)}},
    [EVENT_KEY] = {{BELL(0, 140, A5, 26), BELL(80, 340, E6, 24)}},
    [EVENT_COMPASS] = {{BELL(0, 260, C5, 26), BELL(90, 260, E5, 26), BELL(180, 260, G5, 26),
                        BELL(270, 560, C6, 28)}},
    [EVENT_UNLOCK] = {{{0, 35, 3000, 2000, 18, TIMBRE_NOISE},
                       {80, 45, 2200, 900, 20, TIMBRE_NOISE},
                       BELL(110, 280, G4, 26)}},
    [EVENT_THROW] = {{{0, 200, 900, 3200, 12, TIMBRE_NOISE}}},
    [EVENT_PEBBLE] = {{{0, 45, 1300, 900, 30, TIMBRE_PURE},
                       {110, 35, 1400, 1000, 18, TIMBRE_PURE},
                       {180, 30, 1500, 1100, 9, TIMBRE_PURE}}},
    [EVENT_HEARD] = {{{60, 220, E4, A4, 20, TIMBRE_REED}}},
    [EVENT_ALERT] = {{{0, 90, 622, 622, 28, TIMBRE_REED}, {80, 260, A5, 932, 28, TIMBRE_REED}}},
    [EVENT_WINDUP] = {{{0, 700, 90, 210, 36, TIMBRE_REED}}},
    [EVENT_DASH] = {{{0, 320, 2600, 500, 28, TIMBRE_NOISE}}},
    [EVENT_CRASH] = {{{0, 380, 110, 45, 50, TIMBRE_PURE}, {0, 280, 900, 200, 30, TIMBRE_NOISE}}},
    [EVENT_GATE] = {{{0, 70, 1900, 1300, 18, TIMBRE_NOISE},
                     {60, 70, 1700, 1200, 18, TIMBRE_NOISE},
                     {120, 70, 1500, 1000, 18, TIMBRE_NOISE},
                     {190, 200, 130, 70, 36, TIMBRE_PURE},
                     BELL(190, 320, 311, 14),
                     BELL(190, 220, 858, 8)}},
    [EVENT_PLATE] = {{{0, 90, 700, 300, 14, TIMBRE_NOISE}, {50, 90, 240, 150, 28, TIMBRE_PURE}}},
    [EVENT_LEVER] = {{{0, 30, 2400, 1600, 16, TIMBRE_NOISE},
                      {50, 30, 2700, 1800, 16, TIMBRE_NOISE},
                      {110, 110, 260, 170, 28, TIMBRE_REED}}},
    [EVENT_LAMP_OUT] = {{{0, 260, 3200, 600, 16, TIMBRE_NOISE},
                         {20, 240, E4, A3, 12, TIMBRE_PURE}}},
    [EVENT_LAMP_LIT] = {{{0, 70, 2500, 4200, 14, TIMBRE_NOISE},
                         {90, 300, 400, 1100, 14, TIMBRE_NOISE},
                         {110, 300, A3, E4, 12, TIMBRE_PURE}}},
    [EVENT_TOY_SET] = {{BELL(0, 30, C6, 16), BELL(60, 30, 1175, 16), BELL(120, 30, E6, 16),
                        BELL(180, 30, G6, 14)}},
    [EVENT_TOY_RING] = {{BELL(0, 120, G6, 17), BELL(70, 120, E6, 17), BELL(140, 120, G6, 17),
                         BELL(210, 120, E6, 17), BELL(280, 120, G6, 17), BELL(350, 120, E6, 17),
                         BELL(420, 450, G6, 17)}},
    [EVENT_SCENT] = {{{0, 110, 420, 230, 32, TIMBRE_REED},
                      {0, 90, 1400, 700, 16, TIMBRE_NOISE},
                      {170, 150, 460, 220, 32, TIMBRE_REED},
                      {170, 100, 1400, 700, 16, TIMBRE_NOISE}}},
    [EVENT_TREASURE] = {{BELL(0, 300, C5, 20), BELL(70, 300, E5, 20), BELL(140, 300, G5, 20),
                         BELL(210, 300, A5, 18), BELL(280, 400, C6, 16), BELL(400, 900, E6, 15),
                         BELL(400, 900, C5, 14)}},
    [EVENT_CAUGHT] = {{{0, 200, E4, E4, 28, TIMBRE_REED},
                       {140, 200, 311, 311, 28, TIMBRE_REED},
                       {280, 560, A3, 185, 32, TIMBRE_REED}}},
    [EVENT_WON] = {{BELL(0, 240, G4, 26), BELL(100, 240, C5, 26), BELL(200, 240, E5, 26),
                    BELL(300, 800, G5, 26), BELL(300, 800, C5, 16), BELL(420, 800, C6, 18)}},
};
_Static_assert(sizeof event_tunes / sizeof *event_tunes == EVENT_WON + 1, "each event has a tune");

static const Tune cue_tunes[] = {
    [CUE_FOCUS] = {{{0, 35, A5, A5, 9, TIMBRE_PURE}}},
    [CUE_PRESS] = {{{0, 70, C5, G5, 18, TIMBRE_PURE}}},
    [CUE_REFUSE] = {{{0, 70, 196, 185, 20, TIMBRE_REED}, {90, 90, 175, 165, 20, TIMBRE_REED}}},
    [CUE_REWIND] = {{{0, 80, G5, G4, 11, TIMBRE_PURE}}},
    [CUE_MEDAL] = {{BELL(0, 160, G5, 22), BELL(70, 520, E6, 22)}},
    [CUE_FANFARE] = {{BELL(0, 500, E5, 22), BELL(220, 500, G5, 22), BELL(440, 500, A5, 22),
                      BELL(880, 500, G5, 22), BELL(1100, 1600, C6, 22), BELL(0, 900, A3, 20),
                      BELL(1100, 1800, C4, 22), BELL(1100, 1800, G4, 14)}},
};

const Tune TUNE_DOOR = {{{0, 30, 1800, 900, 14, TIMBRE_NOISE},
                         {20, 200, 210, 290, 10, TIMBRE_REED},
                         {190, 90, 130, 90, 20, TIMBRE_PURE}}};
const Tune TUNE_SPLASH = {
    {{0, 130, 1500, 3800, 7, TIMBRE_NOISE}, {30, 60, 500, 900, 5, TIMBRE_PURE}}};

// The first is for any kind that is not listed.
static const struct {
    const char *kind;
    Tune tune;
} footsteps[] = {
    {"", {{{0, 55, 150, 100, 11, TIMBRE_PURE}, {0, 35, 1400, 600, 6, TIMBRE_NOISE}}}},
    {"zombie", {{{0, 190, 400, 750, 8, TIMBRE_NOISE}}}},
    {"bat", {{{0, 70, 700, 1500, 6, TIMBRE_NOISE}}}},
    {"boss", {{{0, 120, 110, 65, 26, TIMBRE_PURE}, {10, 60, 2400, 1500, 6, TIMBRE_NOISE}}}},
    {"golem", {{{0, 160, 95, 50, 34, TIMBRE_REED}, {20, 150, 800, 250, 14, TIMBRE_NOISE}}}},
    {"hound", {{{0, 22, 2600, 1800, 7, TIMBRE_NOISE}, {70, 22, 2300, 1600, 6, TIMBRE_NOISE}}}},
};

Stereo stereo_panned(float pan, float loudness)
{
    return (Stereo){loudness * sqrtf(1 - pan), loudness * sqrtf(1 + pan)};
}

const Tune *tune_of_footstep(const char *enemy_kind_name)
{
    for (size_t i = 1; i < sizeof footsteps / sizeof *footsteps; i++)
        if (strcmp(footsteps[i].kind, enemy_kind_name) == 0)
            return &footsteps[i].tune;
    return &footsteps[0].tune;
}

const Tune *tune_of_event(EventKind kind)
{
    return &event_tunes[kind];
}

const Tune *tune_of_cue(Cue cue)
{
    return &cue_tunes[cue];
}

int tune_length(const Tune *tune)
{
    int end = 0;
    for (int i = 0; i < TUNE_MAX_NOTES; i++)
        if (tune->notes[i].start + tune->notes[i].length > end)
            end = tune->notes[i].start + tune->notes[i].length;
    return end * SAMPLE_RATE / 1000;
}

static float random_level(uint32_t cycle)
{
    cycle = (cycle ^ cycle >> 15) * 0x2c1b3c6du;
    cycle = (cycle ^ cycle >> 12) * 0x297a2d39u;
    return (float)(cycle >> 16) / 32768 - 1;
}

static float wave(Timbre timbre, float cycles)
{
    float part = cycles - floorf(cycles), angle = 6.2831853f * part;
    switch (timbre) {
    case TIMBRE_BELL:
        return 0.75f * sinf(angle) + 0.18f * sinf(2 * angle) + 0.07f * sinf(4 * angle);
    case TIMBRE_REED:
        return 0.72f * sinf(angle) + 0.2f * sinf(3 * angle) + 0.08f * sinf(5 * angle);
    case TIMBRE_NOISE:
        // Gliding from one random level to the next takes the hiss out.
        return random_level((uint32_t)cycles) * (1 - part) +
               random_level((uint32_t)cycles + 1) * part;
    default:
        return sinf(angle);
    }
}

static float note_sample(const Note *note, float seconds)
{
    const float attack = 0.006f;
    float length = (float)note->length / 1000;
    seconds -= (float)note->start / 1000;
    if (seconds <= 0 || seconds >= length)
        return 0;
    float done = seconds / length;
    float mean_pitch = (float)note->pitch + (float)(note->end_pitch - note->pitch) * done / 2;
    float envelope = fminf(1, seconds / attack) * (1 - done) * (1 - done);
    return wave(note->timbre, mean_pitch * seconds) * envelope * (float)note->loudness / 100;
}

float tune_sample(const Tune *tune, int index)
{
    float sum = 0;
    for (int i = 0; i < TUNE_MAX_NOTES && tune->notes[i].length > 0; i++)
        sum += note_sample(&tune->notes[i], (float)index / SAMPLE_RATE);
    return sum;
}
