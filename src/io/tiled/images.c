#include "tilesets.h"

#include <stdlib.h>
#include <string.h>

#include "attributes.h"
#include "tiptoe/base/memory.h"

struct Images {
    Loading *loading;
    Scenery *scenery;
    int capacity;
    GHashTable *indices; // colour key and path -> int
    int64_t total_pixels;
};

Images *images_new(Loading *loading, Scenery *scenery)
{
    Images *images = g_new(Images, 1);
    *images = (Images){.loading = loading,
                       .scenery = scenery,
                       .indices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    return images;
}

void images_free(Images *images)
{
    g_hash_table_unref(images->indices);
    g_free(images);
}

static void read_bytes(Images *images, const Element *element, SceneryImage *image)
{
    const Element *embedded = element_child(element, "data");
    if (embedded) {
        image->bytes = cells_decode_bytes(embedded, &image->byte_count);
        return;
    }
    g_autofree char *own_file = g_canonicalize_filename(element->path, NULL);
    if (strcmp(own_file, image->path) == 0)
        loading_fail(images->loading, element, IO_ERROR_FORMAT,
                     "the image %s is the file that names it; choose a picture", image->path);
    bool missing = false;
    g_autofree char *bytes =
        loading_read(images->loading, element, "image", image->path, &image->byte_count, &missing);
    if (bytes)
        image->bytes = memory_copy(bytes, image->byte_count + 1, 1);
    if (missing)
        loading_warn(images->loading, element,
                     "the image %s is missing, so built-in art stands in for it", image->path);
}

static void check_size(Images *images, const Element *element, SceneryImage *image)
{
    const int64_t most = SCENERY_MAX_IMAGE_SIDE;
    ImageSize size;
    if (!image_size_read(image->bytes, image->byte_count, &size)) {
        loading_warn(images->loading, element,
                     "%s is not a PNG, JPEG, GIF, BMP or WebP image, so built-in art stands in "
                     "for it",
                     image->path);
        g_clear_pointer(&image->bytes, free);
        return;
    }
    if (size.width > most || size.height > most) {
        loading_fail(images->loading, element, IO_ERROR_LIMIT,
                     "the image %s is %" G_GINT64_FORMAT " x %" G_GINT64_FORMAT
                     ", which passes the limit of %d pixels a side",
                     image->path, size.width, size.height, SCENERY_MAX_IMAGE_SIDE);
        return;
    }
    image->width = (int)size.width;
    image->height = (int)size.height;
    images->total_pixels += size.width * size.height;
    if (images->total_pixels > most * most)
        loading_fail(images->loading, element, IO_ERROR_LIMIT,
                     "with %s the images together pass the limit of %d x %d pixels", image->path,
                     SCENERY_MAX_IMAGE_SIDE, SCENERY_MAX_IMAGE_SIDE);
}

static int load(Images *images, const Element *element, const char *path, uint32_t key)
{
    Loading *loading = images->loading;
    SceneryImage image = {
        .path = memory_copy(path, strlen(path) + 1, 1),
        .width = (int)attribute_whole(loading, element, "width", -1, SCENERY_MAX_IMAGE_SIDE, 0),
        .height = (int)attribute_whole(loading, element, "height", -1, SCENERY_MAX_IMAGE_SIDE, 0),
        .has_key = key != 0,
        .key = key & 0xFFFFFF};
    read_bytes(images, element, &image);
    if (image.bytes)
        check_size(images, element, &image);
    Scenery *scenery = images->scenery;
    scenery->images =
        memory_reserve(scenery->images, &images->capacity, scenery->image_count + 1, sizeof image);
    scenery->images[scenery->image_count] = image;
    return scenery->image_count++;
}

int images_add(Images *images, const Element *owner)
{
    const Element *element = element_child(owner, "image");
    if (!element)
        return SCENERY_NO_IMAGE;
    uint32_t key = attribute_colour(element, "trans", 0);
    if (element_child(element, "data"))
        return load(images, element, element->path, key);
    if (!element_get(element, "source") || attribute_is(element, "source", ""))
        return SCENERY_NO_IMAGE;

    g_autofree char *path = loading_path(element, "source");
    g_autofree char *name = g_strdup_printf("%x %s", key, path);
    const int *known = g_hash_table_lookup(images->indices, name);
    if (known)
        return *known;
    int index = load(images, element, path, key);
    g_hash_table_insert(images->indices, g_steal_pointer(&name), g_memdup2(&index, sizeof index));
    return index;
}
