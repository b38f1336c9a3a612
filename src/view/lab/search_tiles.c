// A search, tile by tile: tints, arrows to parents, and g, h and f.
#include "search_tiles.h"

enum { SHADES = 64, ARROW_SIDE = 5 };

typedef struct NumberColours {
    SDL_Color g, h, priority;
} NumberColours;

typedef struct SearchTints {
    const Grid *grid;
    Mobility mobility;
    SearchMoment moment;
    uint32_t frontier;
    uint32_t shades[SHADES + 1]; // of expanded tiles, from the first to the latest
} SearchTints;

static uint8_t mix(uint8_t from, uint8_t to, int shade)
{
    return (uint8_t)(from + (to - from) * shade * shade / (SHADES * SHADES));
}

// Under arrows and numbers a tint is darker, so that they can be read on a map of any colour.
static uint32_t darker(SDL_Color colour, int percent)
{
    SDL_Color dark = {(uint8_t)(colour.r * percent / 100), (uint8_t)(colour.g * percent / 100),
                      (uint8_t)(colour.b * percent / 100), 0};
    return argb_of(dark, 165);
}

static SearchTints tints_at(const Grid *grid, SearchMoment moment, bool small_tiles)
{
    moment.at = SDL_min(moment.at, tape_length(moment.tape));
    SearchTints search = {grid,
                          tape_query(moment.tape).gait.mobility,
                          moment,
                          small_tiles ? argb_of(COLOUR_FRONTIER, 255) : darker(COLOUR_FRONTIER, 50),
                          {0}};
    SDL_Color first = COLOUR_EXPANDED_FIRST, last = COLOUR_EXPANDED_LAST;
    for (int i = 0; i <= SHADES; i++) {
        SDL_Color colour = {mix(first.r, last.r, i), mix(first.g, last.g, i),
                            mix(first.b, last.b, i), 0};
        search.shades[i] = small_tiles ? argb_of(colour, 190) : darker(colour, 75);
    }
    return search;
}

// Halfway to blue, so that water can still be told from floor.
static uint32_t bluer(uint32_t argb)
{
    return (argb & 0xff000000) | (((argb & 0xfefefe) + 0x0070c8) >> 1);
}

// The count of expansions as of which a tile is shown.
static int shown_at(SearchMoment moment, Tile tile)
{
    if (!moment.unvisited)
        return moment.at;
    Tile current = tape_current(moment.tape, moment.at);
    bool is_unvisited = tile_distance_squared(current, tile) <= 2 &&
                        moment.unvisited >> direction_between(current, tile) & 1;
    return moment.at - is_unvisited;
}

SearchNode moment_node(SearchMoment moment, Tile tile)
{
    return tape_node(moment.tape, tile, shown_at(moment, tile));
}

static void tint_search(const void *source, int y, const int *columns, int count, uint32_t *tints)
{
    const SearchTints *search = source;
    const SearchMoment moment = search->moment;
    float shades_each = (float)SHADES / (float)SDL_max(moment.at, 1);
    for (int i = 0; i < count; i++) {
        Tile tile = {columns[i], y};
        TileTimes times = tape_times(moment.tape, tile);
        if (times.expanded <= moment.at)
            tints[i] = search->shades[(int)((float)times.expanded * shades_each)];
        else
            tints[i] = times.seen <= shown_at(moment, tile) ? search->frontier : 0;
        if (tints[i] && terrain_cost(search->mobility, grid_at(search->grid, tile)) > 1)
            tints[i] = bluer(tints[i]);
    }
}

void fill_outline(const TintLayer *layer, SDL_Rect box, int width, uint32_t argb)
{
    tint_layer_fill(layer, (SDL_Rect){box.x, box.y, box.w, width}, argb);
    tint_layer_fill(layer, (SDL_Rect){box.x, box.y + box.h - width, box.w, width}, argb);
    tint_layer_fill(layer, (SDL_Rect){box.x, box.y, width, box.h}, argb);
    tint_layer_fill(layer, (SDL_Rect){box.x + box.w - width, box.y, width, box.h}, argb);
}

// With numbers, each quarter of the tile holds one thing, and the route passes between them.
SDL_Point arrow_place(SDL_Rect box)
{
    return SDL_min(box.w, box.h) < LAB_F_FROM
               ? rect_middle(box)
               : (SDL_Point){box.x + box.w / 4, box.y + box.h * 3 / 4};
}

static void fill_arrow(const TintLayer *layer, SDL_Point middle, int dot, Direction direction)
{
    static const char *const right[] = {"..#..", "...#.", "#####", "...#.", "..#.."};
    static const char *const down_right[] = {"#....", ".#..#", "..#.#", "...##", ".####"};
    const char *const *rows = direction_is_diagonal(direction) ? down_right : right;
    Tile way = direction_offset(direction);
    for (int row = 0; row < ARROW_SIDE; row++)
        for (int column = 0; column < ARROW_SIDE; column++) {
            if (rows[row][column] != '#')
                continue;
            int along = column - ARROW_SIDE / 2, aside = row - ARROW_SIDE / 2;
            int x = way.x ? along * way.x : aside;
            int y = way.x ? aside * (way.y ? way.y : 1) : along * way.y;
            tint_layer_fill(
                layer,
                (SDL_Rect){middle.x + x * dot - dot / 2, middle.y + y * dot - dot / 2, dot, dot},
                argb_of(COLOUR_WHITE, 190));
        }
}

// The frontier is told by its outline as well as its colour.
static void fill_details(const TintLayer *layer, SDL_Rect box, SearchNode node)
{
    int side = SDL_min(box.w, box.h), line = SDL_max(1, side / 24);
    if (node.visit == VISIT_FRONTIER)
        fill_outline(layer, (SDL_Rect){box.x + 1, box.y + 1, box.w - 2, box.h - 2}, line,
                     argb_of(COLOUR_FRONTIER, 255));
    fill_outline(layer, box, 1, argb_of(COLOUR_INK, 70));
    if (node.parent != DIR_NONE)
        fill_arrow(layer, arrow_place(box), SDL_min((side + 8) / 20, 1 + side / 32), node.parent);
}

Words cost_text(Cost cost)
{
    long long tenths = (cost * 10 + COST_STRAIGHT / 2) / COST_STRAIGHT;
    return cost % COST_STRAIGHT == 0 ? format_words("%lld", tenths / 10)
                                     : format_words("%lld.%lld", tenths / 10, tenths % 10);
}

// In half a tile's width. It loses its decimal if need be, and is left out if it is still too long.
static void draw_cost(Text *text, TextStyle style, SDL_Rect box, int y, Cost cost, int room)
{
    Words label = cost_text(cost);
    if (text_width(text, style, label.text) > room)
        label = cost_text((cost + COST_STRAIGHT / 2) / COST_STRAIGHT * COST_STRAIGHT);
    int margin = box.w / 12;
    if (text_width(text, style, label.text) <= room)
        text_draw(text, style, style.align == TEXT_LEFT ? box.x + margin : box.x + box.w - margin,
                  y, label.text);
}

static void draw_numbers(Text *text, SDL_Rect box, SearchNode node, bool has_estimate,
                         const NumberColours *colours)
{
    int side = SDL_min(box.w, box.h);
    TextStyle style = {SDL_max(11, side * 9 / 32), colours->priority, TEXT_HEAVY, TEXT_RIGHT,
                       TEXT_PLAIN};
    int bottom = box.y + box.h - side / 24 - text_line_height(style);
    draw_cost(text, style, box, bottom, node.priority, box.w * 9 / 16);
    if (!has_estimate || side < LAB_ALL_NUMBERS_FROM)
        return;
    style =
        (TextStyle){SDL_max(11, side * 7 / 32), colours->g, TEXT_REGULAR, TEXT_LEFT, TEXT_PLAIN};
    draw_cost(text, style, box, box.y + side / 16, node.g, box.w * 7 / 16);
    style.align = TEXT_RIGHT;
    style.colour = colours->h;
    draw_cost(text, style, box, box.y + side / 16, node.h, box.w * 7 / 16);
}

static double tile_side(const Camera *camera)
{
    return SDL_min(camera_tile_width(camera), camera_tile_height(camera));
}

static bool is_seen(SearchMoment moment, Tile tile)
{
    int seen = tape_times(moment.tape, tile).seen;
    return seen != INT32_MAX && seen <= shown_at(moment, tile);
}

void lab_art_numbers(LabArt *art, const Camera *camera, SearchMoment moment, bool on_paper)
{
    NumberColours colours = on_paper ? (NumberColours){PAPER_BLACK, PAPER_BLACK, PAPER_BLACK}
                                     : (NumberColours){COLOUR_CREAM, COLOUR_ICE, COLOUR_WHITE};
    bool has_estimate = algorithm_estimates(tape_query(moment.tape).algorithm);
    TileRange range = camera_visible(camera, 0);
    SDL_RenderSetClipRect(art->renderer, &camera->viewport);
    for (int y = range.top; y < range.bottom && tile_side(camera) >= LAB_F_FROM; y++)
        for (Tile tile = {range.left, y}; tile.x < range.right; tile.x++)
            if (is_seen(moment, tile))
                draw_numbers(art->text, camera_tile_rect(camera, tile), moment_node(moment, tile),
                             has_estimate, &colours);
    SDL_RenderSetClipRect(art->renderer, NULL);
}

void lab_art_search(LabArt *art, const Camera *camera, const Grid *grid, SearchMoment moment)
{
    bool has_arrows = tile_side(camera) >= LAB_ARROWS_FROM;
    SearchTints search = tints_at(grid, moment, !has_arrows);
    TintLayer layer;
    if (!tint_layer_begin(art, camera, tint_search, &search, &layer))
        return;
    TileRange range = camera_visible(camera, 0);
    for (int y = range.top; y < range.bottom && has_arrows; y++)
        for (Tile tile = {range.left, y}; tile.x < range.right; tile.x++)
            if (is_seen(moment, tile))
                fill_details(&layer, camera_tile_rect(camera, tile), moment_node(moment, tile));
    tint_layer_end(art, &layer);
}

// On a tile with numbers it takes a quarter that they leave free.
static void draw_end(LabArt *art, const Camera *camera, Tile tile, const char *label, int size,
                     SDL_Color colour, bool top_is_free)
{
    SDL_Rect box = camera_tile_rect(camera, tile);
    if (tile_side(camera) >= LAB_F_FROM) {
        size = SDL_max(10, SDL_min(box.w, box.h) / 4);
        int side = size * 4 / 3 + 2 * SDL_max(1, size / 8);
        top_is_free |= tile_side(camera) < LAB_ALL_NUMBERS_FROM;
        box = (SDL_Rect){box.x, top_is_free ? box.y : box.y + box.h - side, side, side};
    }
    lab_art_badge(art, camera, box, label, size, colour);
}

void lab_art_ends(LabArt *art, const Camera *camera, SearchQuery query, int size, bool on_paper)
{
    bool top_is_free = !algorithm_estimates(query.algorithm);
    draw_end(art, camera, query.start, "A", size, on_paper ? PAPER_WHITE : COLOUR_WHITE,
             top_is_free);
    draw_end(art, camera, query.goal, "B", size, on_paper ? PAPER_WHITE : COLOUR_AMBER,
             top_is_free);
}
