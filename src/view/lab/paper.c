// A search for printing. Nothing is told by colour: walls are dark, costly ground is dotted, the
// expanded tiles are pale grey and the frontier has a heavy outline.
#include "search_tiles.h"

#define GREY(level) (0xff000000u | (level)*0x010101u)

typedef struct Paper {
    const Grid *grid;
    Mobility mobility;
    SearchMoment moment;
    bool has_details; // the tiles are large enough for outlines, dots and arrows
} Paper;

static uint32_t shade_of(int cost, Visit visit, bool has_details)
{
    if (cost == 0)
        return GREY(0x50);
    if (visit == VISIT_EXPANDED)
        return GREY(0xd8);
    if (has_details)
        return GREY(0xff);
    return visit == VISIT_FRONTIER ? GREY(0) : cost > 1 ? GREY(0xa8) : GREY(0xff);
}

static SearchNode node_at(const Paper *paper, Tile tile)
{
    return paper->moment.tape ? moment_node(paper->moment, tile) : (SearchNode){.parent = DIR_NONE};
}

static int cost_at(const Paper *paper, Tile tile)
{
    return terrain_cost(paper->mobility, grid_at(paper->grid, tile));
}

static void shade_row(const void *source, int y, const int *columns, int count, uint32_t *tints)
{
    const Paper *paper = source;
    for (int i = 0; i < count; i++) {
        Tile tile = {columns[i], y};
        tints[i] = shade_of(cost_at(paper, tile), node_at(paper, tile).visit, paper->has_details);
    }
}

// Finer than the screen's, for a printer.
static void fill_fine_arrow(const TintLayer *layer, SDL_Rect box, Direction direction)
{
    if (direction == DIR_NONE)
        return;
    Tile way = direction_offset(direction);
    SDL_Point middle = arrow_place(box);
    int reach = SDL_max(6, box.w / 8);
    double length = SDL_sqrt(way.x * way.x + way.y * way.y);
    for (int y = -reach; y <= reach; y++)
        for (int x = -reach; x <= reach; x++) {
            double along = (x * way.x + y * way.y) / length;
            double aside = SDL_fabs((x * way.y - y * way.x) / length);
            if (along >= 0 ? aside <= (reach - along) * 0.7
                           : aside <= reach / 8.0 && -along <= reach)
                tint_layer_fill(layer, (SDL_Rect){middle.x + x, middle.y + y, 1, 1}, GREY(0));
        }
}

static void fill_details(const TintLayer *layer, SDL_Rect box, int cost, Visit visit,
                         Direction parent)
{
    enum { DOT_SPACING = 6 };
    for (int y = DOT_SPACING / 2, row = 0; y < box.h && cost > 1; y += DOT_SPACING, row++)
        for (int x = 1 + row % 2 * DOT_SPACING / 2; x + 1 < box.w; x += DOT_SPACING)
            tint_layer_fill(layer, (SDL_Rect){box.x + x, box.y + y, 2, 2}, GREY(0x88));
    fill_outline(layer, box, 1, GREY(0x98));
    if (visit == VISIT_FRONTIER)
        fill_outline(layer, rect_inset(box, 1, 1), SDL_max(2, box.w / 22), GREY(0));
    fill_fine_arrow(layer, box, parent);
}

void lab_art_paper(LabArt *art, const Camera *camera, const Grid *grid, Mobility mobility,
                   SearchMoment moment)
{
    Paper paper = {grid, mobility, moment, camera_tile_width(camera) >= LAB_ARROWS_FROM};
    TintLayer layer;
    if (!tint_layer_begin(art, camera, shade_row, &paper, &layer))
        return;
    for (int y = 0; y < grid->height && paper.has_details; y++)
        for (Tile tile = {0, y}; tile.x < grid->width; tile.x++) {
            SearchNode node = node_at(&paper, tile);
            fill_details(&layer, camera_tile_rect(camera, tile), cost_at(&paper, tile), node.visit,
                         node.parent);
        }
    fill_outline(&layer, layer.box, 1, GREY(0));
    tint_layer_end(art, &layer);
}

static void shade_alike(const void *shade, int y, const int *columns, int count, uint32_t *tints)
{
    (void)y, (void)columns;
    SDL_memset4(tints, *(const uint32_t *)shade, (size_t)count);
}

void lab_art_paper_sample(LabArt *art, SDL_Rect box, int cost, Visit visit, Direction parent)
{
    Camera camera = camera_new(box, 1, 1, box.w, box.h);
    camera_fit_whole(&camera);
    uint32_t shade = shade_of(cost, visit, true);
    TintLayer layer;
    if (!tint_layer_begin(art, &camera, shade_alike, &shade, &layer))
        return;
    fill_details(&layer, box, cost, visit, parent);
    tint_layer_end(art, &layer);
}
