// Eight bytes make a block of eleven characters. Base 64 would be 3% shorter, but chat programs
// take its punctuation for markup or for the end of a link.
#include "code_text.h"

#include <stdint.h>
#include <string.h>
#include <zlib.h>

enum { BLOCK_BYTES = 8, BLOCK_LETTERS = 11, BASE = 62, MAX_BLOCKS = (1 << 24) - 1 };

static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

static void put_block(GString *text, uint64_t block)
{
    for (int i = 0; i < BLOCK_LETTERS; i++, block /= BASE)
        g_string_append_c(text, digits[block % BASE]);
}

static bool get_block(const char *letters, uint64_t *block)
{
    *block = 0;
    for (int i = BLOCK_LETTERS - 1; i >= 0; i--) {
        uint64_t digit = (uint64_t)(strchr(digits, letters[i]) - digits);
        if (*block > (UINT64_MAX - digit) / BASE)
            return false;
        *block = *block * BASE + digit;
    }
    return true;
}

// The first block: 24 bits of the bytes' checksum, 24 that count the blocks, and 16 of a checksum
// of those two.
static uint64_t header_of(uint32_t checksum, uint32_t blocks)
{
    uint64_t fields = (uint64_t)(checksum & 0xffffff) << 24 | blocks;
    uint64_t stored = GUINT64_TO_LE(fields);
    return fields << 16 | (crc32(0, (const Bytef *)&stored, sizeof stored) & 0xffff);
}

static uint32_t checksum_of(const GByteArray *bytes)
{
    return (uint32_t)crc32(0, bytes->data, bytes->len);
}

char *code_text_format(const GByteArray *bytes)
{
    g_autoptr(GByteArray) padded = g_byte_array_append(g_byte_array_new(), bytes->data, bytes->len);
    while (padded->len % BLOCK_BYTES != 0)
        g_byte_array_append(padded, &(guint8){0}, 1);
    GString *text = g_string_new(CODE_PREFIX);
    put_block(text, header_of(checksum_of(padded), padded->len / BLOCK_BYTES));
    for (guint at = 0; at < padded->len; at += BLOCK_BYTES) {
        uint64_t block;
        memcpy(&block, padded->data + at, sizeof block);
        put_block(text, GUINT64_FROM_LE(block));
    }
    return g_string_free(text, FALSE);
}

bool code_text_damaged(const char *name, GError **error)
{
    g_set_error(error, IO_ERROR, IO_ERROR_FORMAT,
                "%s: it is damaged, as if a character had been changed; copy it again", name);
    return false;
}

// The letters and digits of the text, until there are `most`.
static GString *take_letters(Span *text, size_t most)
{
    GString *letters = g_string_new(NULL);
    for (; !span_is_empty(*text) && letters->len < most; text->at++)
        if (g_ascii_isalnum(*text->at))
            g_string_append_c(letters, *text->at);
    return letters;
}

// Moves past the next "tiptoe:", which a phone may have given a capital.
static bool skip_prefix(Span *text)
{
    size_t length = strlen(CODE_PREFIX);
    for (; span_length(*text) >= length; text->at++) {
        if (span_is((Span){text->at, text->at + length}, CODE_PREFIX)) {
            text->at += length;
            return true;
        }
    }
    return false;
}

// A message may say "tiptoe:" before the code does, so each is tried until one has a sound header.
static bool find_header(Span *text, uint64_t *header, bool *is_cut)
{
    *is_cut = true;
    while (skip_prefix(text)) {
        Span rest = *text;
        g_autoptr(GString) letters = take_letters(&rest, BLOCK_LETTERS);
        *is_cut = letters->len < BLOCK_LETTERS;
        if (!*is_cut && get_block(letters->str, header) &&
            *header == header_of((uint32_t)(*header >> 40), *header >> 16 & MAX_BLOCKS)) {
            *text = rest;
            return true;
        }
    }
    return false;
}

static GByteArray *fail_as_cut(const char *name, size_t missing, GError **error)
{
    g_autofree char *count = missing ? g_strdup_printf("%zu", missing) : g_strdup("most");
    g_set_error(error, IO_ERROR, IO_ERROR_FORMAT,
                "%s: it is cut short, and lacks %s of its characters; copy all of it", name, count);
    return NULL;
}

GByteArray *code_text_parse(const char *name, Span text, GError **error)
{
    uint64_t header = 0;
    bool is_cut;
    bool is_sound = find_header(&text, &header, &is_cut);
    if (is_cut)
        return fail_as_cut(name, 0, error);
    size_t blocks = is_sound ? header >> 16 & MAX_BLOCKS : 0;
    g_autoptr(GString) letters = take_letters(&text, blocks * BLOCK_LETTERS);
    if (letters->len < blocks * BLOCK_LETTERS)
        return fail_as_cut(name, blocks * BLOCK_LETTERS - letters->len, error);

    g_autoptr(GByteArray) bytes = g_byte_array_new();
    for (size_t i = 0; is_sound && i < blocks; i++) {
        uint64_t block;
        is_sound = get_block(letters->str + i * BLOCK_LETTERS, &block);
        block = GUINT64_TO_LE(block);
        g_byte_array_append(bytes, (const guint8 *)&block, sizeof block);
    }
    if (is_sound && header == header_of(checksum_of(bytes), (uint32_t)blocks))
        return g_steal_pointer(&bytes);
    code_text_damaged(name, error);
    return NULL;
}
