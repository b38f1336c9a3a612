// An element's attributes as numbers, truths and colours, in any locale. One that is absent gives
// the fallback; one that is wrong fails the loading too.
#pragma once

#include "loading.h"

// No length or position in pixels or tiles may be further from 0, so sums of a few fit an int.
enum { TILED_MAX_COORDINATE = 100000000 };

double attribute_number(Loading *loading, const Element *element, const char *name,
                        double fallback);

// A fallback below `least` makes the attribute one that must be there.
int64_t attribute_whole(Loading *loading, const Element *element, const char *name, int64_t least,
                        int64_t most, int64_t fallback);

// A whole number of pixels or tiles, which may be negative, and is 0 if absent.
int attribute_offset(Loading *loading, const Element *element, const char *name);

// From 0 to 1.
float attribute_opacity(Loading *loading, const Element *element);

bool attribute_truth(const Element *element, const char *name, bool fallback);
bool attribute_is(const Element *element, const char *name, const char *value);

// 0xAARRGGBB. Like Tiled, it ignores a colour that it cannot read.
uint32_t attribute_colour(const Element *element, const char *name, uint32_t fallback);

// Exactly `count` cells from a <data> or a <chunk>, whose text is used up. Nothing is ever unpacked
// past that count. Release with free. NULL if the loading fails.
uint32_t *cells_decode(Loading *loading, Element *element, size_t count);

// The bytes of a <data> in base64, such as an image that is kept in the map. Release with free.
uint8_t *cells_decode_bytes(const Element *element, size_t *length);
