// A few words from an enemy who has just changed his mind. They come from the world alone, so they
// rewind with it.
#include "layers.h"

#include <string.h>

enum { SPOKEN_TICKS = 80, MOST_BUBBLES = 2, SAYINGS = 3 };

typedef struct Remark {
    const char *kind, *mode;
    Guide guide; // these two tell apart the modes that share a name
    bool tends_lamp;
    const char *sayings[SAYINGS];
} Remark;

static const Remark REMARKS[] = {
    {"guard", "alert", GUIDE_PLAN, false, {"Halt!", "Thief!", "You there!"}},
    {"guard", "search", GUIDE_PLAN, false, {"Who’s there?", "What was that?", "Hello?"}},
    {"guard", "search", GUIDE_NONE, false, {"Nobody…", "I was so sure.", "Come out!"}},
    {"guard", "search", GUIDE_PLAN, true, {"Not again.", "Who put that out?", "That draught!"}},
    {"guard", "return", GUIDE_PLAN, false, {"Only rats.", "I need a nap.", "Back to work."}},
    {"hound", "track", GUIDE_RULE, false, {"Woof!", "Awoo!", "Grrr!"}},
};

// NULL if he has nothing to say.
static const char *words_of(const World *world, const Enemy *enemy)
{
    if (enemy->mode_ticks > SPOKEN_TICKS)
        return NULL;
    const EnemyMode *mode = enemy_mode(enemy);
    for (const Remark *remark = REMARKS; remark < REMARKS + SDL_arraysize(REMARKS); remark++)
        if (remark->guide == mode->guide && remark->tends_lamp == mode->tends_lamp &&
            strcmp(remark->mode, mode->name) == 0 &&
            strcmp(remark->kind, enemy_kind(enemy->kind)->name) == 0)
            return remark->sayings[(enemy->id + world->alerts + world->hero.pebbles) % SAYINGS];
    return NULL;
}

// Beside the mark of his mood, on the side that he faces away from, so that his cone stays clear.
static void draw_bubble(Canvas *canvas, const Frame *frame, const Enemy *enemy, const char *words)
{
    SDL_Rect cell = camera_position_rect(canvas->camera, frame_position(frame, &enemy->mover));
    int side = direction_offset(enemy->mover.facing).x > 0 ? -1 : 1, unit = canvas->unit;
    SDL_Point tail = {rect_middle(cell).x + side * cell.w / 2, cell.y - 3 * unit};
    int width = canvas_label_rect(canvas, tail, words).w;
    SDL_Rect plate = canvas_label_rect(
        canvas, (SDL_Point){tail.x + side * (width / 2 - 2 * unit), tail.y}, words);
    canvas_plate(canvas, rect_inset(plate, -unit / 2 - 1, -unit / 2 - 1), COLOUR_VOID);
    canvas_plate(canvas, plate, COLOUR_WHITE);
    canvas_rect(canvas, (SDL_Rect){tail.x - unit, tail.y, 2 * unit, unit}, COLOUR_WHITE);
    canvas_rect(canvas, (SDL_Rect){tail.x - (side > 0) * unit, tail.y + unit, unit, unit},
                COLOUR_WHITE);
    canvas_flush(canvas);
    text_draw_in(canvas->text, canvas_text_style(canvas, COLOUR_INK), plate, words);
}

void speech_draw(Canvas *canvas, const Frame *frame, const Nearby *nearby)
{
    const World *world = frame->sim->world;
    if (canvas->tile_size < DETAIL_LABELS || world->state != WORLD_PLAYING || frame->overlay)
        return;
    for (int i = 0, bubbles = 0; i < nearby->count && bubbles < MOST_BUBBLES; i++) {
        NearbyEnemy entry = nearby->entries[i];
        const char *words = canvas_shows(canvas, entry.tile) ? words_of(world, entry.enemy) : NULL;
        if (words) {
            draw_bubble(canvas, frame, entry.enemy, words);
            bubbles++;
        }
    }
}
