// A search, tile by tile: tints, arrows to parents, and g, h and f.
#include "tint_layer.h"

enum { SHADES = 64, ARROW_SIDE = 5 };

typedef struct SearchTints {
    const SearchTape *tape;
    int at;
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
    return argb_of(dark, 150);
}

static SearchTints tints_at(const SearchTape *tape, int at, bool small_tiles)
{
    SearchTints search = {tape,
                          SDL_min(at, tape_length(tape)),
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

static void tint_search(const void *source, int y, const int *columns, int count, uint32_t *tints)
{
    const SearchTints *search = source;
    float shades_each = (float)SHADES / (float)SDL_max(search->at, 1);
    for (int i = 0; i < count; i++) {
        TileTimes times = tape_times(search->tape, (Tile){columns[i], y});
        if (times.expanded <= search->at)
            tints[i] = search->shades[(int)((float)times.expanded * shades_each)];
        else
            tints[i] = times.seen <= search->at ? search->frontier : 0;
    }
}

static void fill_outline(const TintLayer *layer, SDL_Rect box, int width, uint32_t argb)
{
    tint_layer_fill(layer, (SDL_Rect){box.x, box.y, box.w, width}, argb);
    tint_layer_fill(layer, (SDL_Rect){box.x, box.y + box.h - width, box.w, width}, argb);
    tint_layer_fill(layer, (SDL_Rect){box.x, box.y, width, box.h}, argb);
    tint_layer_fill(layer, (SDL_Rect){box.x + box.w - width, box.y, width, box.h}, argb);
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
    if (node.parent == DIR_NONE)
        return;
    // With numbers, each quarter of the tile holds one thing, and the route passes between them.
    SDL_Point middle = side < LAB_F_FROM
                           ? (SDL_Point){box.x + box.w / 2, box.y + box.h / 2}
                           : (SDL_Point){box.x + box.w * 9 / 32, box.y + box.h * 23 / 32};
    fill_arrow(layer, middle, (side + 8) / 20, node.parent);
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

static void draw_numbers(Text *text, SDL_Rect box, SearchNode node, bool has_estimate)
{
    int side = SDL_min(box.w, box.h);
    TextStyle style = {SDL_max(11, side * 9 / 32), COLOUR_WHITE, TEXT_HEAVY, TEXT_RIGHT,
                       TEXT_PLAIN};
    int bottom = box.y + box.h - side / 24 - text_line_height(style);
    draw_cost(text, style, box, bottom, node.g + node.h, box.w * 9 / 16);
    if (!has_estimate || side < LAB_ALL_NUMBERS_FROM)
        return;
    style = (TextStyle){side * 11 / 48, COLOUR_CREAM, TEXT_REGULAR, TEXT_LEFT, TEXT_PLAIN};
    draw_cost(text, style, box, box.y + side / 16, node.g, box.w * 7 / 16);
    style.align = TEXT_RIGHT;
    style.colour = COLOUR_ICE;
    draw_cost(text, style, box, box.y + side / 16, node.h, box.w * 7 / 16);
}

void lab_art_search(LabArt *art, const Camera *camera, const SearchTape *tape, int at)
{
    double side = SDL_min(camera_tile_width(camera), camera_tile_height(camera));
    SearchTints search = tints_at(tape, at, side < LAB_ARROWS_FROM);
    TintLayer layer;
    if (!tint_layer_begin(art, camera, tint_search, &search, &layer))
        return;
    TileRange range = camera_visible(camera, 0);
    for (int y = range.top; y < range.bottom && side >= LAB_ARROWS_FROM; y++)
        for (Tile tile = {range.left, y}; tile.x < range.right; tile.x++)
            if (tape_times(tape, tile).seen <= search.at)
                fill_details(&layer, camera_tile_rect(camera, tile), tape_node(tape, tile, at));
    tint_layer_end(art, &layer);

    bool has_estimate = tape_query(tape).algorithm == ALGORITHM_ASTAR;
    SDL_RenderSetClipRect(art->renderer, &camera->viewport);
    for (int y = range.top; y < range.bottom && side >= LAB_F_FROM; y++)
        for (Tile tile = {range.left, y}; tile.x < range.right; tile.x++)
            if (tape_times(tape, tile).seen <= search.at)
                draw_numbers(art->text, camera_tile_rect(camera, tile), tape_node(tape, tile, at),
                             has_estimate);
    SDL_RenderSetClipRect(art->renderer, NULL);
}
