// The size that an image file declares, read without decoding it. SDL_image has no such call, and
// a file of a few bytes can ask it for gigabytes.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct ImageSize {
    int64_t width, height;
} ImageSize;

// False unless the bytes begin a PNG, JPEG, GIF, BMP or WebP image of at least one pixel.
bool image_size_read(const uint8_t *bytes, size_t count, ImageSize *size);
