// The layers of the picture that keep nothing between frames, one file each. scene.c stacks them.
#pragma once

#include "props.h"
#include "roster.h"
#include "route_cache.h"
#include "stencil.h"
#include "words.h"

// doors.c. With `over_scenery`, floor is laid under an open door to hide the map's own shut one.
void doors_draw(Canvas *canvas, const Frame *frame, const Props *props, const Roster *roster,
                Stencil *stencil, bool over_scenery);

// cones.c
void cones_draw(Canvas *canvas, const Sim *sim, const Roster *roster, Stencil *stencil);

// dash_marks.c
void dash_marks_draw(Canvas *canvas, const Frame *frame, const Roster *roster, RouteCache *routes);

// orders.c: the hero's route and stops.
void orders_draw(Canvas *canvas, const Frame *frame, RouteCache *routes);
void orders_draw_numbers(Canvas *canvas, const World *world);

// items.c
bool items_is_there(const Sim *sim, int item);
SDL_Color items_dot_colour(ItemKind kind);
void items_draw(Canvas *canvas, const Sim *sim, const Props *props);

// actors.c. Moods are apart, because they show above any scenery that covers the actors.
void actors_draw(Canvas *canvas, const Frame *frame, const Props *props, const Roster *roster);
void actors_draw_moods(Canvas *canvas, const Frame *frame, const Props *props,
                       const Roster *roster);

// Something worn above the head of whoever stands in `cell`.
void actors_draw_mark(Canvas *canvas, Sprite mark, SDL_Rect cell);

// preview.c: what a click would do. The trail lies under the actors, and the rest over them.
void preview_draw_trail(Canvas *canvas, const Frame *frame);
void preview_draw_ending(Canvas *canvas, const Frame *frame);
void preview_draw_warning(Canvas *canvas, const Frame *frame, const Props *props);

// pebbles.c
void pebbles_draw_reach(Canvas *canvas, const Frame *frame, Stencil *stencil);
void pebbles_draw_aim(Canvas *canvas, const Frame *frame, const Props *props, RouteCache *routes);
void pebbles_draw_flying(Canvas *canvas, const Frame *frame, const Props *props);

// lighting.c. The spotlight closes in as `progress` goes from 0 to 1.
void lighting_draw_capture(Canvas *canvas, const Frame *frame, double progress);
void lighting_draw_rewind(Canvas *canvas);

// overlay.c, overlay_labels.c and legend.c
void overlay_draw_cells(Canvas *canvas, const Sim *sim, const Roster *roster, Stencil *stencil,
                        RouteCache *routes);
void overlay_draw_waypoints(Canvas *canvas, const Level *level);
void overlay_draw_labels(Canvas *canvas, const Frame *frame, const Roster *roster);
SDL_Rect legend_rect(Text *text, const Camera *camera);
void legend_draw(Canvas *canvas);

// cursor.c
void cursor_draw(Canvas *canvas, const Frame *frame);

// The overlay and its legend share these.
enum { ALPHA_35_PERCENT = 89 };
#define OVERLAY_PATH colour_with_alpha(COLOUR_PATH, ALPHA_35_PERCENT)
#define OVERLAY_BLOCKED COLOUR_LILAC
#define OVERLAY_TARGET COLOUR_MINT
#define OVERLAY_WAYPOINT COLOUR_ICE
#define OVERLAY_TIMER COLOUR_SKY
