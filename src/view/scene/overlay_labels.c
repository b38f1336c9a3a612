// The debug overlay's words: waypoints' numbers, each mover's mode and repath timer, and the tile
// under the pointer. A label that would cover an earlier one is left out.
#include "layers.h"

enum { MOST_MOVER_LABELS = 32, MOST_LABELS = 96, MOST_TRIES = 200 };

typedef struct LabelSpace {
    SDL_Rect plates[MOST_LABELS];
    int count, tries;
} LabelSpace;

static bool is_full(const LabelSpace *space)
{
    return space->count == MOST_LABELS || space->tries >= MOST_TRIES;
}

static bool place(LabelSpace *space, SDL_Rect plate)
{
    if (is_full(space))
        return false;
    space->tries++;
    for (int i = 0; i < space->count; i++)
        if (SDL_HasIntersection(&space->plates[i], &plate))
            return false;
    space->plates[space->count++] = plate;
    return true;
}

// Tries each side of the cell from `first` on. Returns the plate, which is empty if none had room.
static SDL_Rect label_beside(Canvas *canvas, LabelSpace *space, Position at, Direction first,
                             SDL_Color colour, const char *words)
{
    SDL_Rect cell = canvas_legible_cell(canvas, at);
    SDL_Point middle = rect_middle(cell);
    SDL_Rect size = canvas_label_rect(canvas, middle, words);
    for (int turn = 0; turn < 4; turn++) {
        Tile side = direction_offset((Direction)(((int)first + turn) % 4));
        SDL_Point foot = {middle.x + side.x * ((cell.w + size.w) / 2 + canvas->unit),
                          middle.y + side.y * (cell.h + size.h + 1) / 2 + size.h / 2};
        SDL_Rect plate = canvas_label_rect(canvas, foot, words);
        if (!SDL_PointInRect(&middle, &plate) && place(space, plate)) {
            canvas_label(canvas, plate, colour, words);
            return plate;
        }
    }
    return (SDL_Rect){0};
}

static SDL_Rect label_mover(Canvas *canvas, LabelSpace *space, Position at, const char *words)
{
    return label_beside(canvas, space, at, DIR_DOWN, COLOUR_WHITE, words);
}

static void label_enemy(Canvas *canvas, const Frame *frame, LabelSpace *space, const Enemy *enemy)
{
    const EnemyMode *mode = enemy_mode(enemy);
    Position at = frame_position(frame, &enemy->mover);
    if (!enemy_kind(enemy->kind)->chases) {
        label_mover(canvas, space, at, mode->name);
        return;
    }
    Words timer = seconds_words((double)enemy->repath_in / TICKS_PER_SECOND);
    SDL_Rect plate =
        label_mover(canvas, space, at, format_words("%s %s", mode->name, timer.text).text);
    int period = enemy_repath_period(frame->sim->level, enemy);
    SDL_Rect bar = cut_bottom(&plate, canvas->text_size / 6);
    canvas_rect(canvas, cut_left(&bar, bar.w * enemy->repath_in / period), OVERLAY_TIMER);
}

static void label_waypoints(Canvas *canvas, LabelSpace *space, const Patrol *patrol)
{
    for (int i = 0; i < patrol->waypoint_count && !is_full(space); i++) {
        if (!canvas_shows(canvas, patrol->waypoints[i]))
            continue;
        SDL_Rect cell = camera_tile_rect(canvas->camera, patrol->waypoints[i]);
        Words number = format_words("%d", i + 1);
        SDL_Rect plate = canvas_label_rect(canvas, rect_middle(cell), number.text);
        plate.x = cell.x;
        plate.y = cell.y;
        if (place(space, plate)) {
            canvas_label(canvas, plate, OVERLAY_WAYPOINT, number.text);
            canvas_outline(canvas, plate, canvas->text_size / 12, OVERLAY_WAYPOINT);
        }
    }
}

static void label_hovered_tile(Canvas *canvas, const Frame *frame, LabelSpace *space)
{
    Tile tile = frame->hover;
    const Grid *grid = sim_grid(frame->sim);
    if (!canvas_shows(canvas, tile))
        return;
    Step step = step_onto(grid, hero_gait(frame->sim).mobility, tile);
    Words cost = step.refusal == REFUSAL_NONE
                     ? format_words("cost %d", (int)cost_in_tiles(step.cost))
                     : format_words("blocked");
    Words words =
        format_words("%d,%d  %s, %s", tile.x, tile.y, terrain_name(grid_at(grid, tile)), cost.text);
    label_beside(canvas, space, position_of(tile), DIR_RIGHT, COLOUR_CREAM, words.text);
}

void overlay_draw_waypoints(Canvas *canvas, const Level *level)
{
    if (canvas->tile_size < DETAIL_SPRITES)
        return;
    LabelSpace space = {0};
    for (int i = 0; i < level->patrol_count && !is_full(&space); i++)
        label_waypoints(canvas, &space, &level->patrols[i]);
}

void overlay_draw_labels(Canvas *canvas, const Frame *frame, const Nearby *nearby)
{
    const Hero *hero = &frame->sim->world->hero;
    LabelSpace space = {.plates = {canvas->caption}, .count = 1};
    label_hovered_tile(canvas, frame, &space);
    if (canvas_shows(canvas, mover_tile(&hero->mover)))
        label_mover(canvas, &space, frame_position(frame, &hero->mover),
                    algorithm_title(hero->algorithm));
    for (int i = 0, room = MOST_MOVER_LABELS; i < nearby->count && room > 0; i++) {
        if (canvas_shows(canvas, nearby->entries[i].tile)) {
            label_enemy(canvas, frame, &space, nearby->entries[i].enemy);
            room--;
        }
    }
}
