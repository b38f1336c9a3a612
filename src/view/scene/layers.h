// The layers of the picture, one file each. scene.c stacks them.
#pragma once

#include "effects.h"
#include "ground.h"
#include "nearby.h"
#include "route_cache.h"
#include "sprites.h"
#include "tile_mask.h"

// doors.c. With `over_scenery`, floor is laid under an open door to hide the map's own shut one.
void doors_draw(Canvas *canvas, const Frame *frame, const SceneSprites *sprites,
                const Nearby *nearby, TileMask *mask, bool over_scenery);

// fixtures.c. The light lies under the rest, and the links are those of the hovered fixture.
void fixtures_draw_light(Canvas *canvas, const Sim *sim, TileMask *mask);
void fixtures_draw(Canvas *canvas, const Frame *frame, const SceneSprites *sprites,
                   const Effects *effects);
void fixtures_draw_links(Canvas *canvas, const Frame *frame);

// traces.c
void traces_draw_footprints(Canvas *canvas, const World *world, const SceneSprites *sprites);
void traces_draw_toys(Canvas *canvas, const World *world, const SceneSprites *sprites,
                      TileMask *mask);
void traces_draw_countdowns(Canvas *canvas, const World *world);

// speech.c
void speech_draw(Canvas *canvas, const Frame *frame, const Nearby *nearby);

// roads.c: patrols dotted on the ground, faintly for those who may leave theirs. The links between
// tiles are worked out once, so that drawing costs only what shows. Free them with free().
uint8_t *roads_link(const Level *level);
void roads_draw(const uint8_t *links, Canvas *canvas, const Grid *grid);

// cones.c
void cones_draw(Canvas *canvas, const Sim *sim, const Nearby *nearby, TileMask *mask);

// dash_marks.c
void dash_marks_draw(Canvas *canvas, const Frame *frame, const Nearby *nearby, RouteCache *routes);

// orders.c: the hero's plan, and a suggested order.
void orders_draw(Canvas *canvas, const Frame *frame, RouteCache *routes);
void orders_draw_numbers(Canvas *canvas, const Frame *frame);
void orders_draw_warning(Canvas *canvas, const Frame *frame, const SceneSprites *sprites);
void orders_draw_hint(Canvas *canvas, const Frame *frame);

// items.c
bool items_is_there(const Sim *sim, int item);
SDL_Color items_dot_colour(ItemKind kind);
void items_draw(Canvas *canvas, const Sim *sim, const SceneSprites *sprites);

// actors.c. Moods are apart, because they show above any scenery that covers the actors.
void actors_draw(Canvas *canvas, const Frame *frame, const SceneSprites *sprites,
                 const Nearby *nearby);
void actors_draw_moods(Canvas *canvas, const Frame *frame, const SceneSprites *sprites,
                       const Nearby *nearby);

// The hero as an outline, if the ground covers him.
void actors_draw_covered_hero(Canvas *canvas, const Frame *frame, const SceneSprites *sprites,
                              Ground *ground);

// Something worn above the head of whoever stands in `cell`.
void actors_draw_mark(Canvas *canvas, Sprite mark, SDL_Rect cell);

// preview.c: what a click would do. The trail lies under the actors, and the rest over them.
Words trouble_words(const Frame *frame, const Forecast *forecast, bool caught);
void preview_draw_trail(Canvas *canvas, const Frame *frame);
void preview_draw_ending(Canvas *canvas, const Frame *frame);
void preview_draw_warning(Canvas *canvas, const Frame *frame, const SceneSprites *sprites);

// ghosts.c: those near the hero, drawn pale where they will be when the frame's forecast goes
// wrong.
// `*sheet` is the atlas in pale shades, made when first needed.
void ghosts_draw(SDL_Texture **sheet, Canvas *canvas, const Frame *frame,
                 const SceneSprites *sprites);

// caption.c: a few words beside a tile, on the side that hides least of the actors and of `route`,
// which may be NULL. A warning is on a red plate.
void caption_draw(Canvas *canvas, const Frame *frame, const Route *route, Tile tile,
                  SDL_Color colour, const char *words);
void caption_draw_warning(Canvas *canvas, const Frame *frame, const Route *route, Tile tile,
                          const char *words);

// pebbles.c
void pebbles_draw_reach(Canvas *canvas, const Frame *frame, TileMask *mask);
void pebbles_draw_aim(Canvas *canvas, const Frame *frame, const SceneSprites *sprites,
                      RouteCache *routes);
void pebbles_draw_flying(Canvas *canvas, const Frame *frame, const SceneSprites *sprites);

// lighting.c. The spotlight closes in as `progress` goes from 0 to 1.
void lighting_draw_capture(Canvas *canvas, const Frame *frame, double progress);
void lighting_draw_rewind(Canvas *canvas);

// overlay.c, overlay_labels.c and legend.c
void overlay_draw_cells(Canvas *canvas, const Sim *sim, const Nearby *nearby, TileMask *mask,
                        RouteCache *routes);
void overlay_draw_waypoints(Canvas *canvas, const Level *level);
void overlay_draw_labels(Canvas *canvas, const Frame *frame, const Nearby *nearby);
SDL_Rect legend_rect(Text *text, const Camera *camera);
void legend_draw(Canvas *canvas);

// minimap.c. `*picture` is of the ground, and is kept until the minimap's size changes.
void minimap_draw_over(SDL_Texture **picture, Canvas *canvas, const Frame *frame,
                       const Ground *ground);

// cursor.c
void cursor_draw(Canvas *canvas, const Frame *frame);

// The overlay and its legend share these.
enum { ALPHA_35_PERCENT = 89 };
#define OVERLAY_PATH colour_with_alpha(COLOUR_PATH, ALPHA_35_PERCENT)
#define OVERLAY_BLOCKED COLOUR_LILAC
#define OVERLAY_TARGET COLOUR_MINT
#define OVERLAY_WAYPOINT COLOUR_ICE
#define OVERLAY_TIMER COLOUR_SKY
