// Reads the size of an image from its header.
#include "tiptoe/scenery/scenery.h"

#include <stdlib.h>
#include <string.h>

typedef struct Header {
    const uint8_t *bytes;
    size_t count;
} Header;

// Whatever lies past the end reads as 0.
static uint32_t byte_at(Header header, size_t at)
{
    return at < header.count ? header.bytes[at] : 0;
}

static uint32_t big_endian(Header header, size_t at, size_t length)
{
    uint32_t value = 0;
    for (size_t i = 0; i < length; i++)
        value = value << 8 | byte_at(header, at + i);
    return value;
}

static uint32_t little_endian(Header header, size_t at, size_t length)
{
    uint32_t value = 0;
    while (length-- > 0)
        value = value << 8 | byte_at(header, at + length);
    return value;
}

static bool has_text(Header header, size_t at, const char *text)
{
    return at + strlen(text) <= header.count && memcmp(header.bytes + at, text, strlen(text)) == 0;
}

// Segments are skipped until one starts a frame.
static ImageSize jpeg_size(Header header)
{
    for (size_t at = 2; byte_at(header, at) == 0xFF;) {
        uint32_t marker = byte_at(header, at + 1);
        bool is_table = marker == 0xC4 || marker == 0xC8 || marker == 0xCC;
        if ((marker & 0xF0) == 0xC0 && !is_table)
            return (ImageSize){big_endian(header, at + 7, 2), big_endian(header, at + 5, 2)};
        if (marker < 0xC0 || (marker >= 0xD0 && marker <= 0xDA))
            break;
        at += marker == 0xFF ? 1 : 2 + big_endian(header, at + 2, 2);
    }
    return (ImageSize){0};
}

// It is the first frame that gets decoded, which comes after a palette and any extensions.
static ImageSize gif_size(Header header)
{
    uint32_t flags = byte_at(header, 10);
    size_t at = 13 + (flags & 0x80 ? 6u << (flags & 7) : 0);
    while (has_text(header, at, "!")) {
        for (at += 2; byte_at(header, at) != 0;)
            at += 1 + byte_at(header, at);
        at++;
    }
    if (!has_text(header, at, ","))
        return (ImageSize){0};
    return (ImageSize){little_endian(header, at + 5, 2), little_endian(header, at + 7, 2)};
}

static ImageSize bmp_size(Header header)
{
    enum { OLD_HEADER_LENGTH = 12 };
    if (little_endian(header, 14, 4) == OLD_HEADER_LENGTH)
        return (ImageSize){little_endian(header, 18, 2), little_endian(header, 20, 2)};
    // A negative height means that the rows run downward.
    return (ImageSize){little_endian(header, 18, 4), llabs((int32_t)little_endian(header, 22, 4))};
}

static ImageSize webp_size(Header header)
{
    if (has_text(header, 12, "VP8X"))
        return (ImageSize){1 + little_endian(header, 24, 3), 1 + little_endian(header, 27, 3)};
    if (has_text(header, 12, "VP8L")) {
        uint32_t bits = little_endian(header, 21, 4);
        return (ImageSize){1 + (bits & 0x3FFF), 1 + (bits >> 14 & 0x3FFF)};
    }
    return (ImageSize){little_endian(header, 26, 2) & 0x3FFF,
                       little_endian(header, 28, 2) & 0x3FFF};
}

bool image_size_read(const uint8_t *bytes, size_t count, ImageSize *size)
{
    Header header = {bytes, count};
    *size = (ImageSize){0};
    if (has_text(header, 0, "\x89PNG") && has_text(header, 12, "IHDR"))
        *size = (ImageSize){big_endian(header, 16, 4), big_endian(header, 20, 4)};
    else if (has_text(header, 0, "\xFF\xD8"))
        *size = jpeg_size(header);
    else if (has_text(header, 0, "GIF8"))
        *size = gif_size(header);
    else if (has_text(header, 0, "BM"))
        *size = bmp_size(header);
    else if (has_text(header, 0, "RIFF") && has_text(header, 8, "WEBP"))
        *size = webp_size(header);
    return size->width > 0 && size->height > 0;
}
