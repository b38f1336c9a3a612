#include "dawn.h"

#include <math.h>

#include "tiptoe/sim/enemy_kind.h"
#include "tiptoe/view/palette.h"

enum { ROWS = 180, HORIZON = 44, GROUND = 18, STARS = 50, GEMS = 5 };

// Places are in pixels of art, from the bottom left.
typedef struct Dawn {
    Display *display;
    int zoom, width, height;
    double seconds;
} Dawn;

static SDL_Rect on_screen(const Dawn *dawn, int x, int y, int width, int height)
{
    int zoom = dawn->zoom;
    return (SDL_Rect){x * zoom, dawn->display->height - (y + height) * zoom, width * zoom,
                      height * zoom};
}

static void block(const Dawn *dawn, int x, int y, int width, int height, SDL_Color colour)
{
    ui_fill(dawn->display->ui, on_screen(dawn, x, y, width, height), colour);
}

// The same for the same `n`, but with no pattern to the eye.
static int scatter(int n, int range)
{
    return (int)(fabs(sin(n * 12.9898) * 43758.5453)) % MAX(range, 1);
}

static void draw_sky(const Dawn *dawn, double risen)
{
    const SDL_Color bands[] = {COLOUR_AMBER, COLOUR_EMBER, COLOUR_WINE, COLOUR_PLUM, COLOUR_NIGHT};
    block(dawn, 0, 0, dawn->width, dawn->height, COLOUR_INK);
    for (int i = (int)G_N_ELEMENTS(bands) - 1; i >= 0; i--) {
        int top = HORIZON + (int)((i + 1) * (8 + 2 * i) * (0.5 + risen) - 10 * (1 - risen));
        int below = i > 0 ? HORIZON - 12 : 0;
        block(dawn, 0, below, dawn->width, top - below, bands[i]);
        // Thinning stripes blend each band into the next.
        block(dawn, 0, top + 1, dawn->width, 2, bands[i]);
        block(dawn, 0, top + 5, dawn->width, 1, bands[i]);
    }
    for (int i = 0; i < STARS; i++) {
        bool bright = (int)(dawn->seconds * 2 + i) % 7 == 0;
        // The middle of the sky is kept clear for the words.
        int from_edge = scatter(i + 1, dawn->width / 2 - 72);
        block(dawn, i % 2 ? from_edge : dawn->width - from_edge,
              118 + scatter(i + 100, dawn->height - 118), 1, 1, bright ? COLOUR_WHITE : COLOUR_ASH);
    }
    const int radius = 17;
    int centre = HORIZON - radius + (int)(risen * 28);
    for (int y = -radius; y < radius; y++) {
        int half = (int)lround(sqrt(radius * radius - (y + 0.5) * (y + 0.5)));
        block(dawn, dawn->width * 4 / 5 - half, centre + y, 2 * half, 1, COLOUR_CREAM);
    }
}

static void draw_hills(const Dawn *dawn, int level, double drift, SDL_Color colour)
{
    for (int x = 0; x < dawn->width; x += 2) {
        double along = (x + floor(dawn->seconds * drift)) / 34 + level;
        block(dawn, x, 0, 2, level + (int)(5 * sin(along) + 3 * sin(along * 2.3)), colour);
    }
}

static void draw_tower(const Dawn *dawn, int x, int width, int height)
{
    block(dawn, x, 0, width, height, COLOUR_INK);
    block(dawn, x - 1, height - 3, width + 2, 3, COLOUR_INK);
    for (int rise = 0; 2 * rise < width; rise++) // the roof
        block(dawn, x + rise, height + rise * 3 / 2, width - 2 * rise, 2, COLOUR_INK);
    // One by one the windows light up, as the house finds out.
    bool lit = dawn->seconds > 1 + scatter(x, 40) / 10.0;
    block(dawn, x + width / 2 - 1, height - 12, 2, 4, lit ? COLOUR_AMBER : COLOUR_NIGHT);
}

static void draw_ground(const Dawn *dawn)
{
    block(dawn, 0, 0, dawn->width, GROUND, COLOUR_PINE);
    block(dawn, 0, GROUND - 2, dawn->width, 2, COLOUR_MOSS);
    int walked = (int)(dawn->seconds * 22);
    for (int x = -walked % 7; x < dawn->width; x += 7) {
        int tuft = (x + walked) / 7;
        block(dawn, x, GROUND, 1, scatter(tuft, 4), COLOUR_MOSS);
        block(dawn, x + 2, scatter(tuft + 7, GROUND - 4), 2, 1, COLOUR_MOSS);
    }
}

static void stand(const Dawn *dawn, Pose pose, int frame, int x, int y)
{
    Sprite sprite = pose.sprite;
    atlas_draw(dawn->display->atlas, sprite, frame,
               on_screen(dawn, x - sprite.width / 2, y, sprite.width, sprite.height),
               (SpriteStyle){.mirrored = pose.mirrored});
}

// The hero leads, the gems bob after him, and the whole cast trails behind, never gaining.
static void draw_procession(const Dawn *dawn)
{
    const Atlas *atlas = dawn->display->atlas;
    int frame = (int)(dawn->seconds * 7), x = dawn->width * 7 / 10;
    Costume hero = atlas_costume(atlas, "hero", NULL);
    stand(dawn, costume_pose(&hero, DIR_RIGHT), frame, x, GROUND - 2);
    for (int i = 1; i <= GEMS; i++)
        stand(dawn, (Pose){.sprite = atlas_find(atlas, "gem")}, frame + i, x - 4 - 10 * i,
              GROUND + 2 + (int)lround(2 * sin(dawn->seconds * 4 - i)));
    x -= 10 * GEMS + 30 + (int)(fmax(0, 6 - dawn->seconds) * 30);
    for (int kind = 0; kind < enemy_kind_count(); kind++) {
        Costume costume = atlas_costume(atlas, enemy_kind(kind)->name, NULL);
        int lift = enemy_kind(kind)->mobility == MOBILITY_FLYING ? 10 : -2;
        stand(dawn, costume_pose(&costume, DIR_RIGHT), frame + kind, x - 19 * kind, GROUND + lift);
    }
}

void dawn_draw(Display *display, double seconds)
{
    int zoom = MAX(1, MIN(display->height / ROWS, display->width / 260));
    Dawn dawn = {display, zoom, display->width / zoom + 1, display->height / zoom + 1, seconds};
    draw_sky(&dawn, 1 - exp(-seconds / 2.5));
    draw_hills(&dawn, HORIZON, 0, COLOUR_PLUM);
    draw_tower(&dawn, 10, 12, 74);
    draw_tower(&dawn, 22, 20, 60);
    draw_tower(&dawn, 32, 12, 88);
    draw_tower(&dawn, 44, 16, 66);
    draw_hills(&dawn, HORIZON - 11, 5, COLOUR_NIGHT);
    draw_ground(&dawn);
    draw_procession(&dawn);
}
