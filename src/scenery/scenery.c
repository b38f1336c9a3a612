#include "tiptoe/scenery/scenery.h"

#include <math.h>
#include <stdlib.h>

static void free_tileset(SceneryTileset *tileset)
{
    for (int i = 0; i < tileset->tile_count; i++)
        free(tileset->tiles[i].frames);
    free(tileset->tiles);
    free(tileset->name);
}

void scenery_free(Scenery *scenery)
{
    if (!scenery)
        return;
    for (int i = 0; i < scenery->image_count; i++) {
        free(scenery->images[i].path);
        free(scenery->images[i].bytes);
    }
    for (int i = 0; i < scenery->tileset_count; i++)
        free_tileset(&scenery->tilesets[i]);
    for (int i = 0; i < scenery->layer_count; i++) {
        free(scenery->layers[i].cells);
        free(scenery->layers[i].objects);
    }
    free(scenery->images);
    free(scenery->tilesets);
    free(scenery->layers);
    free(scenery);
}

int scenery_tileset_of(const Scenery *scenery, uint32_t cell)
{
    int low = 0, high = scenery->tileset_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (scenery->tilesets[middle].first_id <= (cell & CELL_ID))
            low = middle + 1;
        else
            high = middle;
    }
    return low - 1;
}

static int compare_id_to_tile(const void *id, const void *tile)
{
    uint32_t a = *(const uint32_t *)id, b = ((const SceneryTile *)tile)->id;
    return (a > b) - (a < b);
}

// NULL if the tile has neither an image of its own nor an animation.
static const SceneryTile *find_tile(const SceneryTileset *tileset, uint32_t id)
{
    if (tileset->tile_count == 0)
        return NULL;
    return bsearch(&id, tileset->tiles, (size_t)tileset->tile_count, sizeof *tileset->tiles,
                   compare_id_to_tile);
}

// As in Tiled, the margin need only be there on the left and at the top.
static int tiles_along(const SceneryTileset *tileset, int image_side, int tile_side)
{
    return (image_side - tileset->margin + tileset->spacing) / (tile_side + tileset->spacing);
}

int scenery_tile_source(const Scenery *scenery, const SceneryTileset *tileset, uint32_t id,
                        SceneryRect *source)
{
    *source = (SceneryRect){0, 0, tileset->tile_width, tileset->tile_height};
    if (tileset->image == SCENERY_NO_IMAGE) {
        const SceneryTile *tile = find_tile(tileset, id);
        if (!tile || tile->image == SCENERY_NO_IMAGE)
            return SCENERY_NO_IMAGE;
        *source = tile->source;
        return tile->image;
    }
    const SceneryImage *sheet = &scenery->images[tileset->image];
    int columns = tiles_along(tileset, sheet->width, tileset->tile_width);
    int rows = tiles_along(tileset, sheet->height, tileset->tile_height);
    if (columns < 1 || rows < 1 || id >= (uint32_t)(columns * rows))
        return SCENERY_NO_IMAGE;
    source->x = tileset->margin + (int)id % columns * (tileset->tile_width + tileset->spacing);
    source->y = tileset->margin + (int)id / columns * (tileset->tile_height + tileset->spacing);
    return tileset->image;
}

uint32_t scenery_frame_at(const SceneryTileset *tileset, uint32_t id, int64_t time, int64_t *until)
{
    *until = INT64_MAX;
    const SceneryTile *tile = find_tile(tileset, id);
    if (!tile || tile->frame_count == 0)
        return id;
    const SceneryFrame *frame = tile->frames;
    int64_t period = frame[tile->frame_count - 1].end;
    if (period == 0 || tile->frame_count == 1)
        return frame->id;
    int64_t phase = time % period;
    while (frame->end <= phase)
        frame++;
    *until = time - phase + frame->end;
    return frame->id;
}

SceneryPoint scenery_turn(SceneryPoint point, double degrees)
{
    double radians = degrees * acos(-1) / 180, cosine = cos(radians), sine = sin(radians);
    if (fmod(degrees, 90) == 0) {
        cosine = round(cosine);
        sine = round(sine);
    }
    return (SceneryPoint){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}
