#include "scores.h"

static const Instrument PLUCK = {0.006f, {{1, 0.7f, 0.22f}, {2, 0.3f, 0.12f}, {3, 0.14f, 0.06f}}};
static const Instrument HARP = {0.005f, {{1, 0.75f, 0.7f}, {2, 0.2f, 0.35f}, {3, 0.07f, 0.15f}}};
static const Instrument BELL = {0.004f, {{1, 0.8f, 0.9f}, {3, 0.1f, 0.3f}, {4, 0.06f, 0.12f}}};
static const Instrument MUSIC_BOX = {0.002f,
                                     {{1, 0.8f, 0.55f}, {2, 0.1f, 0.3f}, {6.27f, 0.06f, 0.04f}}};
static const Instrument MARIMBA = {0.003f,
                                   {{1, 0.85f, 0.25f}, {4, 0.18f, 0.06f}, {9.2f, 0.04f, 0.02f}}};
static const Instrument STRINGS = {0.9f,
                                   {{1, 0.9f, 1.3f}, {1.5f, 0.5f, 1.2f}, {2.006f, 0.4f, 1.1f}}};
static const Instrument TREMOLO = {0.3f, {{1, 0.8f, 0.7f}, {1.016f, 0.7f, 0.7f}, {2, 0.12f, 0.5f}}};
static const Instrument DRUM = {0.004f,
                                {{1, 0.8f, 0.12f}, {1.59f, 0.4f, 0.06f}, {2.9f, 0.2f, 0.03f}}};
static const Instrument BLOCK = {0.001f,
                                 {{1, 0.6f, 0.02f}, {1.47f, 0.3f, 0.012f}, {2.3f, 0.2f, 0.008f}}};
static const Instrument ANVIL = {0.002f,
                                 {{1, 0.5f, 0.2f}, {2.76f, 0.3f, 0.12f}, {4.1f, 0.15f, 0.06f}}};

// clang-format off
static const MusicScore SCORES[PLACE_COUNT] = {
    // A minor: a bass that creeps, and a harp.
    [PLACE_DUNGEON] = {330, 8, 110, {0, 2, 3, 5, 7, 8, 10}, "0055334400553400", {
        {DANGER_CALM, &PLUCK, PITCH_CHORD, 0, 34, -15, "0...4... ......4. 0...4... ....2... "},
        {DANGER_CALM, &HARP, PITCH_MELODY, 1, 24, 25,
         "....4.7. 9..87... ....7.5. 4....... ....3.5. 7..65... 4...6... ........ "
         "....4.7. 9..ab... ..9.7... 5....... ..5.7.a. 8...6... 7....... ........ "},
        {DANGER_SUSPICION, &TREMOLO, PITCH_CHORD, 1, 17, -40, "4....... 5....... "},
        {DANGER_SUSPICION, &DRUM, PITCH_FIXED, 0, 30, 0, "3..3.... "},
        {DANGER_CHASE, &PLUCK, PITCH_CHORD, 0, 34, -10, "00700407 00700474 "},
        {DANGER_CHASE, &MARIMBA, PITCH_CHORD, 2, 22, 40, "0.24.2.0 4.20.24. "},
        {DANGER_CHASE, &BLOCK, PITCH_FIXED, 3, 18, -45, "..0...0. ..0..202 "}}},
    // D Lydian: slow chords, and bells far apart.
    [PLACE_GARDEN] = {360, 8, 147, {0, 2, 4, 6, 7, 9, 11}, "0011005500112244", {
        {DANGER_CALM, &STRINGS, PITCH_CHORD, 0, 20, -20, "0....... ........ "},
        {DANGER_CALM, &HARP, PITCH_CHORD, 0, 16, -40, "........ 0.4.9... ........ ..4.7... "},
        {DANGER_CALM, &BELL, PITCH_MELODY, 1, 19, 35,
         "..4.7.9. ........ a..8..5. ........ ..9.7.4. ....6... 5....... ........ "
         "..7.9.b. ........ a..c..a. 8....... ..9...6. ....4... 8....... ........ "},
        {DANGER_SUSPICION, &TREMOLO, PITCH_CHORD, 1, 16, 40, "2....... 1....... "},
        {DANGER_SUSPICION, &PLUCK, PITCH_CHORD, -1, 34, 0, "0..0.... 0..0..4. "},
        {DANGER_CHASE, &PLUCK, PITCH_CHORD, 0, 30, -30, "04740474 04740797 "},
        {DANGER_CHASE, &DRUM, PITCH_FIXED, 0, 30, 0, "0..0..0. 0..0.040 "},
        {DANGER_CHASE, &BLOCK, PITCH_FIXED, 3, 15, 45, ".0..0..0 "}}},
    // E Phrygian: a clock's tick under a marimba.
    [PLACE_FOUNDRY] = {270, 8, 82, {0, 1, 3, 5, 7, 8, 10}, "0000110033551100", {
        {DANGER_CALM, &BLOCK, PITCH_FIXED, 3, 10, -45, "4...0... "},
        {DANGER_CALM, &PLUCK, PITCH_CHORD, 0, 36, 0, "0.....7. ........ "},
        {DANGER_CALM, &MARIMBA, PITCH_MELODY, 2, 30, 30,
         "0..4..7. ........ 0..4..6. 4....... 1..5..8. ........ 7..4..2. ........ "
         "3..5..7. ........ 5..7..9. 7....... 8..5..3. ..1..... 0....... ........ "},
        {DANGER_SUSPICION, &TREMOLO, PITCH_CHORD, 1, 19, -30, "4....... 5....... "},
        {DANGER_SUSPICION, &ANVIL, PITCH_FIXED, 3, 14, 50, "......0. ..0...0. "},
        {DANGER_CHASE, &PLUCK, PITCH_CHORD, 1, 30, -15, "00100040 00100342 "},
        {DANGER_CHASE, &DRUM, PITCH_FIXED, 0, 40, 0, "0.0.0.0. 0.0.0.00 "},
        {DANGER_CHASE, &BLOCK, PITCH_FIXED, 4, 12, 45, ".0.0.0.0 "}}},
    // G harmonic minor: a waltz for a music box.
    [PLACE_HOUSE] = {290, 6, 98, {0, 2, 3, 5, 7, 8, 11}, "0033440055334400", {
        {DANGER_CALM, &PLUCK, PITCH_CHORD, 0, 32, -20, "0..... 4..... "},
        {DANGER_CALM, &PLUCK, PITCH_CHORD, 1, 14, -40, "..2.4. ...... "},
        {DANGER_CALM, &MUSIC_BOX, PITCH_MELODY, 2, 21, 30,
         "4...7. 9..87. 5..... ....7. 8..76. 4...6. 7..... ...... "
         "9...7. 5..79. a..... ..7.5. 4..68. b.a.8. 7..... ...... "},
        {DANGER_SUSPICION, &TREMOLO, PITCH_CHORD, 2, 14, 40, "0..... 2..... "},
        {DANGER_SUSPICION, &DRUM, PITCH_FIXED, 0, 30, 0, "44.... "},
        {DANGER_CHASE, &HARP, PITCH_CHORD, 1, 19, -35, "024742 047974 "},
        {DANGER_CHASE, &PLUCK, PITCH_CHORD, 0, 32, 0, "0.0.00 "},
        {DANGER_CHASE, &BLOCK, PITCH_FIXED, 3, 16, 45, "..4.4. ..4444 "}}},
};
// clang-format on

const MusicScore *score_of(Place place)
{
    return &SCORES[place];
}
