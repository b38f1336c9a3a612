// Decodes tile data: CSV, a list, or base64 that may be compressed with zlib, gzip or zstd.
#include "attributes.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "tiptoe/base/memory.h"

// Each decoder fills at most `room` bytes and returns how many there were, or one of these.
#define TOO_LONG SIZE_MAX
#define DAMAGED (SIZE_MAX - 1)

static const char *skip_spaces(const char *text)
{
    while (g_ascii_isspace(*text))
        text++;
    return text;
}

static size_t decode_csv(const char *text, uint32_t *cells, size_t room)
{
    size_t count = 0;
    for (text = skip_spaces(text); *text; text = skip_spaces(text)) {
        if (!g_ascii_isdigit(*text))
            return DAMAGED;
        uint64_t cell = 0;
        while (g_ascii_isdigit(*text) && cell <= UINT32_MAX)
            cell = cell * 10 + (uint64_t)(*text++ - '0');
        if (cell > UINT32_MAX)
            return DAMAGED;
        if (count * sizeof *cells == room)
            return TOO_LONG;
        cells[count++] = GUINT32_TO_LE((uint32_t)cell);
        text = skip_spaces(text);
        text += *text == ',';
    }
    return count * sizeof *cells;
}

static size_t copy_plain(const void *bytes, size_t length, void *cells, size_t room)
{
    if (length > room)
        return TOO_LONG;
    memcpy(cells, bytes, length);
    return length;
}

static size_t unpack_zlib(uint8_t *bytes, size_t length, void *cells, size_t room)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {
        .next_in = bytes, .avail_in = (uInt)length, .next_out = cells, .avail_out = (uInt)room};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
        return DAMAGED;
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END)
        return stream.total_out;
    return status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0 ? TOO_LONG
                                                                                 : DAMAGED;
}

static size_t unpack_zstd(const uint8_t *bytes, size_t length, void *cells, size_t room)
{
    size_t result = ZSTD_decompress(cells, room, bytes, length);
    if (!ZSTD_isError(result))
        return result;
    return ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall ? TOO_LONG : DAMAGED;
}

uint8_t *cells_decode_bytes(const Element *element, size_t *length)
{
    const GString *text = element->text;
    uint8_t *bytes = memory_new((text ? text->len : 0) / 4 * 3 + 3, 1);
    int state = 0;
    unsigned saved = 0;
    *length = text ? g_base64_decode_step(text->str, text->len, bytes, &state, &saved) : 0;
    return bytes;
}

static size_t decode_base64(Loading *loading, const Element *element, const char *compression,
                            uint32_t *cells, size_t room)
{
    size_t length = 0, result = DAMAGED;
    uint8_t *bytes = cells_decode_bytes(element, &length);
    if (!compression || !*compression)
        result = copy_plain(bytes, length, cells, room);
    else if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0)
        result = unpack_zlib(bytes, length, cells, room);
    else if (strcmp(compression, "zstd") == 0)
        result = unpack_zstd(bytes, length, cells, room);
    else
        loading_fail(loading, element, IO_ERROR_FORMAT,
                     "the compression '%.40s' is unknown; use zlib, gzip or zstd", compression);
    free(bytes);
    return result;
}

static size_t decode(Loading *loading, const Element *element, uint32_t *cells, size_t room)
{
    const Element *data = element_is(element, "chunk") ? element->parent : element;
    const char *encoding = element_get(data, "encoding");
    if (!element->text)
        return room; // <data/> is an empty layer to Tiled
    if (!encoding)
        return copy_plain(element->text->str, element->text->len, cells, room);
    if (strcmp(encoding, "csv") == 0)
        return decode_csv(element->text->str, cells, room);
    if (strcmp(encoding, "base64") == 0)
        return decode_base64(loading, element, element_get(data, "compression"), cells, room);
    loading_fail(loading, element, IO_ERROR_FORMAT,
                 "the encoding '%.40s' is unknown; use csv or base64", encoding);
    return DAMAGED;
}

uint32_t *cells_decode(Loading *loading, Element *element, size_t count)
{
    uint32_t *cells = memory_new(count, sizeof *cells);
    size_t room = count * sizeof *cells, length = decode(loading, element, cells, room);
    element_drop_text(element);
    if (length == DAMAGED)
        loading_fail(loading, element, IO_ERROR_FORMAT,
                     "its tile data is damaged; save the map again in Tiled");
    else if (length == TOO_LONG)
        loading_fail(loading, element, IO_ERROR_LIMIT,
                     "its data passes the limit of %zu tiles that its width and height set", count);
    else if (length != room)
        loading_fail(loading, element, IO_ERROR_FORMAT,
                     "its data holds %zu tiles, but its width and height call for %zu",
                     length / sizeof *cells, count);
    if (!loading_ok(loading)) {
        free(cells);
        return NULL;
    }
    for (size_t i = 0; i < count; i++)
        cells[i] = GUINT32_FROM_LE(cells[i]);
    return cells;
}
