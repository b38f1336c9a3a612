// Decodes tile data: CSV, a list, or base64 that may be compressed with zlib, gzip or zstd.
#pragma once

#include "loading.h"

// Exactly `count` cells from a <data> or a <chunk>, whose text is used up. Nothing is ever unpacked
// past that count. Release with free. NULL if the loading fails.
uint32_t *cells_decode(Loading *loading, Element *element, size_t count);

// The bytes of a <data> in base64, such as an image that is kept in the map. Release with free.
uint8_t *cells_decode_bytes(const Element *element, size_t *length);
