#include "music.h"

#include <math.h>
#include <string.h>

enum { ECHO_TAIL_FRAMES = 8 * ECHO_FRAMES };

static const float INAUDIBLE = 0.0002f;

// How loud each layer is at each danger.
static const float BALANCE[DANGER_COUNT][DANGER_COUNT] = {
    [DANGER_CALM] = {0.6f, 0, 0},
    [DANGER_SUSPICION] = {0.55f, 1, 0},
    [DANGER_CHASE] = {0.3f, 0.55f, 0.85f},
};

void music_set(Music *music, const MusicScore *score, Danger danger)
{
    if (score != music->score) {
        music->step = music->frames_to_step = 0;
        memset(music->layers, 0, sizeof music->layers);
    }
    music->score = score;
    music->danger = danger;
}

// The factor for each sample by which something falls to about a third in `seconds`.
static float decay(float seconds)
{
    return expf(-1 / (seconds * SAMPLE_RATE));
}

static void start_note(Music *music, const Part *part, float hertz, float loudness)
{
    const Instrument *instrument = part->instrument;
    for (int i = 0; i < PARTIALS && music->tone_count < MOST_TONES; i++) {
        Partial partial = instrument->partials[i];
        float angle = 6.2831853f * hertz * partial.ratio / SAMPLE_RATE;
        music->tones[music->tone_count++] = (Tone){
            .x = loudness * partial.level,
            .turn_x = cosf(angle) * decay(partial.seconds),
            .turn_y = sinf(angle) * decay(partial.seconds),
            .muffle = 1,
            .unmuffle = decay(instrument->attack_seconds),
            .gain = stereo_panned((float)part->pan / 100, 1),
        };
    }
}

static void play_part(Music *music, const Part *part)
{
    const MusicScore *score = music->score;
    int bar = music->step / score->steps_in_bar, beat = music->step % score->steps_in_bar;
    int bar_count = (int)strlen(score->chords);
    char symbol = part->bars[(bar * (score->steps_in_bar + 1) + beat) % (int)strlen(part->bars)];
    float loudness = music->layers[part->layer] * (float)part->loudness / (beat ? 115.0f : 100.0f);
    if (symbol == '.' || loudness == 0 || (part->pitching == PITCH_MELODY && bar / bar_count == 2))
        return;
    int degree = symbol <= '9' ? symbol - '0' : symbol - 'a' + 10;
    if (part->pitching == PITCH_CHORD)
        degree += score->chords[bar % bar_count] - '0';
    int octave = part->octave + degree / SCALE_NOTES;
    float octaves = (float)octave + (float)score->scale[degree % SCALE_NOTES] / 12;
    start_note(music, part, (float)score->key * exp2f(octaves), loudness);
}

// Danger comes in within two steps, and takes about ten to leave.
static void play_step(Music *music)
{
    const MusicScore *score = music->score;
    for (Danger layer = 0; layer < DANGER_COUNT; layer++) {
        float now = music->layers[layer];
        music->layers[layer] = fminf(fmaxf(BALANCE[music->danger][layer], now - 0.1f), now + 0.6f);
    }
    for (int i = 0; i < MOST_PARTS && score->parts[i].instrument; i++)
        play_part(music, &score->parts[i]);
    music->step = (music->step + 1) % (3 * (int)strlen(score->chords) * score->steps_in_bar);
    music->frames_to_step = score->step_milliseconds * SAMPLE_RATE / 1000;
}

// False once it is too quiet to hear.
static bool add_tone(Tone *tone, Stereo *frames, int count)
{
    Tone now = *tone;
    for (int i = 0; i < count; i++) {
        float x = now.x * now.turn_x - now.y * now.turn_y;
        now.y = now.x * now.turn_y + now.y * now.turn_x;
        now.x = x;
        // The tiny sum keeps it from becoming subnormal, which is very slow.
        now.muffle = now.muffle * now.unmuffle + 1e-12f;
        float sample = now.y * (1 - now.muffle);
        frames[i].left += sample * now.gain.left;
        frames[i].right += sample * now.gain.right;
    }
    *tone = now;
    return hypotf(now.x, now.y) > INAUDIBLE;
}

// Each repeat is softer, duller and on the other side.
static void add_echo(Music *music, Stereo *frames, int count)
{
    Stereo *level = &music->echo_level;
    for (int i = 0; i < count; i++) {
        Stereo *past = &music->echo[music->echo_at];
        level->left += (past->right * 0.3f - level->left) * 0.2f;
        level->right += (past->left * 0.3f - level->right) * 0.2f;
        frames[i].left += level->left;
        frames[i].right += level->right;
        *past = frames[i];
        music->echo_at = (music->echo_at + 1) % ECHO_FRAMES;
    }
}

static void render_between_steps(Music *music, Stereo *frames, int count)
{
    if (music->tone_count > 0)
        music->echo_frames_left = ECHO_TAIL_FRAMES;
    for (int i = music->tone_count - 1; i >= 0; i--)
        if (!add_tone(&music->tones[i], frames, count))
            music->tones[i] = music->tones[--music->tone_count];
    if (music->echo_frames_left > 0) {
        add_echo(music, frames, count);
        music->echo_frames_left -= count;
    }
}

void music_render(Music *music, Stereo *frames, int count)
{
    memset(frames, 0, (size_t)count * sizeof *frames);
    while (count > 0) {
        int length = count;
        if (music->score) {
            if (music->frames_to_step == 0)
                play_step(music);
            length = count < music->frames_to_step ? count : music->frames_to_step;
            music->frames_to_step -= length;
        }
        render_between_steps(music, frames, length);
        frames += length;
        count -= length;
    }
}
