#include "effects.h"

#include <math.h>

#include "shapes.h"

// What an event looks like. Every part is optional.
typedef struct EffectStyle {
    double seconds;
    SDL_Color colour;
    int sparks;
    double spark_reach;        // in tiles
    double ring_from, ring_to; // radii, in tiles
    const Sprite *burst;       // plays once
    const Sprite *raised;      // floats up and fades
} EffectStyle;

// So many slots are never given to enemies' effects, or a crowd would take them all.
enum { KEPT_FOR_THE_HERO = 16 };

static const double LONGEST_SECONDS = 1.2;

static EffectStyle style_of(EventKind kind, const SceneSprites *sprites)
{
    const Sprite *sparkle = &sprites->sparkle, *dust = &sprites->dust, *items = sprites->items;
    const EffectStyle styles[] = {
        [EVENT_TARGET] = {0.3, COLOUR_PATH, 0, 0, 0.9, 0.3, NULL, NULL},
        [EVENT_STUCK] = {0.35, COLOUR_SILVER, 0, 0, 0, 0, dust, NULL},
        [EVENT_GEM] = {0.6, COLOUR_MINT, 10, 1.2, 0.3, 1, sparkle, &items[ITEM_GEM]},
        [EVENT_KEY] = {0.6, COLOUR_AMBER, 10, 1.2, 0.3, 1, sparkle, &items[ITEM_KEY]},
        [EVENT_COMPASS] = {1, COLOUR_ICE, 20, 2, 0.3, 2.5, sparkle, &items[ITEM_COMPASS]},
        [EVENT_UNLOCK] = {0.5, COLOUR_AMBER, 8, 1, 0, 0, sparkle, NULL},
        [EVENT_PEBBLE] = {0.6, COLOUR_WHITE, 0, 0, 0.2, PEBBLE_EARSHOT, dust, NULL},
        [EVENT_HEARD] = {0.35, COLOUR_ICE, 0, 0, 0.4, 1, NULL, NULL},
        [EVENT_ALERT] = {0.45, COLOUR_RED, 8, 1.4, 0.4, 2, NULL, NULL},
        [EVENT_WINDUP] = {0.4, COLOUR_RED, 0, 0, 2, 0.5, NULL, NULL},
        [EVENT_DASH] = {0.35, COLOUR_SILVER, 0, 0, 0, 0, dust, NULL},
        [EVENT_CRASH] = {0.55, COLOUR_SILVER, 16, 1.6, 0.4, 1.8, dust, NULL},
        [EVENT_GATE] = {0.4, COLOUR_SILVER, 0, 0, 0.5, 1.1, dust, NULL},
        [EVENT_PLATE] = {0.25, COLOUR_SILVER, 0, 0, 0.5, 0.9, NULL, NULL},
        [EVENT_LEVER] = {0.35, COLOUR_ICE, 6, 0.8, 0, 0, NULL, NULL},
        [EVENT_LAMP_OUT] = {0.5, COLOUR_ASH, 6, 0.7, LAMP_REACH, 0.3, dust, NULL},
        [EVENT_LAMP_LIT] = {0.5, COLOUR_AMBER, 8, 1, 0.3, LAMP_REACH, sparkle, NULL},
        [EVENT_TOY_SET] = {0.3, COLOUR_MINT, 0, 0, 0.9, 0.3, NULL, NULL},
        [EVENT_TOY_RING] = {1, COLOUR_MINT, 12, 1.5, 0.3, TOY_EARSHOT, NULL, &sprites->toy_ringing},
        [EVENT_SCENT] = {0.4, COLOUR_LIME, 0, 0, 0.4, 1.4, NULL, NULL},
        [EVENT_TREASURE] = {1.1, COLOUR_LILAC, 32, 2.6, 0.3, 3, sparkle, &items[ITEM_TREASURE]},
        [EVENT_CAUGHT] = {0.5, COLOUR_RED, 14, 1.8, 0.3, 2.2, NULL, NULL},
        [EVENT_WON] = {LONGEST_SECONDS, COLOUR_CREAM, 48, 3.5, 0.3, 4, sparkle, NULL},
    };
    return kind < SDL_arraysize(styles) ? styles[kind] : (EffectStyle){0};
}

static bool is_over(Effect effect, double clock)
{
    return clock - effect.start >= LONGEST_SECONDS;
}

void effects_add(Effects *effects, const Events *events, double clock)
{
    int kept = 0;
    for (int i = 0; i < effects->count; i++)
        if (!is_over(effects->playing[i], clock))
            effects->playing[kept++] = effects->playing[i];
    effects->count = kept;

    for (int i = 0; i < events->count; i++) {
        Event event = events->items[i];
        // Steering sends a stream of targets, and only the latest counts.
        int last = effects->count - 1;
        if (event.kind == EVENT_TARGET && last >= 0 &&
            effects->playing[last].event.kind == EVENT_TARGET)
            effects->count--;
        bool minor = event.enemy >= 0 && event.kind != EVENT_CAUGHT;
        if (event.kind != EVENT_FOOTSTEP &&
            effects->count < MOST_EFFECTS - (minor ? KEPT_FOR_THE_HERO : 0))
            effects->playing[effects->count++] = (Effect){event, clock};
    }
}

bool effects_are_playing(const Effects *effects, double clock)
{
    return effects->count > 0 && !is_over(effects->playing[effects->count - 1], clock);
}

bool effects_began_since(const Effects *effects, EventKind kind, Tile tile, double since)
{
    for (const Effect *effect = effects->playing; effect < effects->playing + effects->count;
         effect++)
        if (effect->event.kind == kind && tile_equal(effect->event.tile, tile) &&
            effect->start > since)
            return true;
    return false;
}

double effects_progress(const Effects *effects, EventKind kind, double clock)
{
    for (int i = effects->count - 1; i >= 0; i--)
        if (effects->playing[i].event.kind == kind)
            return SDL_clamp(2 * (clock - effects->playing[i].start) / LONGEST_SECONDS, 0, 1);
    return 1;
}

static void draw_sparks(Canvas *canvas, Position centre, EffectStyle style, double spread,
                        double age)
{
    // Turning by the golden angle scatters them evenly with no random numbers.
    const double golden_angle = 2.39996;
    for (int i = 0; i < style.sparks; i++) {
        double reach = style.spark_reach * spread * sqrt((i + 2.0) / (style.sparks + 1));
        Position at = {centre.x + reach * cos(i * golden_angle),
                       centre.y + reach * sin(i * golden_angle) + 0.5 * age * age};
        int side = canvas->unit * (age < 0.6 ? 2 : 1);
        canvas_rect(canvas, square_around(canvas_point(canvas, at), side),
                    i % 3 == 0 ? COLOUR_WHITE : style.colour);
    }
}

// `age` runs from 0 to 1.
static void draw_effect(Canvas *canvas, Position centre, EffectStyle style, double age, bool still)
{
    double spread = still ? 1 : 1 - (1 - age) * (1 - age);
    uint8_t fade = (uint8_t)(255 * age * age);
    shape_ring(canvas, centre, style.ring_from + (style.ring_to - style.ring_from) * spread,
               colour_with_alpha(style.colour, 255 - fade));
    if (!still)
        draw_sparks(canvas, centre, style, spread, age);
    if (style.burst)
        canvas_sprite(canvas, *style.burst, (int)(age * style.burst->frame_count),
                      camera_position_rect(canvas->camera, centre), (SpriteStyle){0});
    if (style.raised)
        canvas_sprite(canvas, *style.raised, 0,
                      camera_position_rect(canvas->camera, (Position){centre.x, centre.y - spread}),
                      (SpriteStyle){.fade = fade});
}

void effects_draw(const Effects *effects, Canvas *canvas, const Frame *frame,
                  const SceneSprites *sprites)
{
    for (int i = 0; i < effects->count; i++) {
        Effect effect = effects->playing[i];
        EffectStyle style = style_of(effect.event.kind, sprites);
        double seconds = frame->clock - effect.start;
        if (seconds >= 0 && seconds < style.seconds && canvas_shows(canvas, effect.event.tile))
            draw_effect(canvas, position_of(effect.event.tile), style, seconds / style.seconds,
                        frame->reduced_motion);
    }
}
