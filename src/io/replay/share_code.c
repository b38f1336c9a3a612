// The inside of a share code: its version, the go as small numbers, and the text map, deflated.
#include "tiptoe/io/share_code.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "code_text.h"
#include "tiptoe/io/text_map.h"
#include "words.h"

enum {
    CODE_VERSION = 1,
    SHORT_CODE = 600,              // characters
    RAW_DEFLATE = -15,             // zlib's way to ask for no header and no checksum
    MAX_MAP_BYTES = 20 * MEGABYTE, // the largest grid, and room for its settings
    CHUNK_BYTES = 16 * 1024,
};

// What maps often say, for deflate to refer back to. Part of the format: never change it.
static const char dictionary[] =
    " before after behind through while where when only never always him his you your can cannot "
    "will not from with into that they them and then make lead throw a pebble water grass door key "
    "zombie hound golem boss bat lamp lever plate toy treasure. Take every gem, then the gate. The "
    "guard \nhero: greedy\ndiagonal: yes\nlook: dungeon garden foundry house\nauthor: \nidea: The "
    "\nhint: The \nname: The \npebbles: 0\npar: \ntoys: \nlink: \nlever: \nplate: \ngate: \nlamp: "
    "\nwalker:  every  loop\nguard:  facing up\nguard:  facing down\nguard:  facing left\nguard:  "
    "facing right\nguard:  bounce\nguard: \n\n######################\n#.........%%%%~~~~====#\n#";

// Seven bits to a byte, the lowest first. The top bit says that more follow.
static void put_number(GByteArray *bytes, uint32_t number)
{
    do {
        guint8 byte = (guint8)((number & 0x7f) | (number > 0x7f ? 0x80 : 0));
        g_byte_array_append(bytes, &byte, 1);
    } while (number >>= 7);
}

// Fails past the end, or if the number is more than `most`.
static bool take_number(Span *bytes, uint32_t most, uint32_t *number)
{
    uint64_t value = 0;
    for (int shift = 0; shift < 32 && !span_is_empty(*bytes); shift += 7) {
        uint8_t byte = (uint8_t)*bytes->at++;
        value |= (uint64_t)(byte & 0x7f) << shift;
        *number = (uint32_t)value;
        if (byte < 0x80)
            return value <= most;
    }
    return false;
}

// An order is the ticks since the last, the first letter of its word, and its tile or its mode.
static void put_go(GByteArray *bytes, const Recording *go)
{
    put_number(bytes, go->level->rules);
    put_number(bytes, (uint32_t)go->command_count);
    int tick = 0;
    for (const Command *order = go->commands; order < go->commands + go->command_count; order++) {
        put_number(bytes, (uint32_t)(order->tick - tick));
        put_number(bytes, (uint8_t)*command_word(order->kind));
        bool is_mode = order->kind == COMMAND_HERO;
        put_number(bytes, is_mode ? order->algorithm == ALGORITHM_ASTAR
                                  : (uint32_t)CLAMP(order->tile.x, -1, GRID_MAX_SIDE) + 1);
        put_number(bytes, is_mode ? 0 : (uint32_t)CLAMP(order->tile.y, -1, GRID_MAX_SIDE) + 1);
        tick = order->tick;
    }
    put_number(bytes, (uint32_t)(go->end_tick - tick));
    put_number(bytes, go->end_hash);
}

static bool take_tick(Span *bytes, int *tick)
{
    uint32_t wait = 0;
    bool is_read = take_number(bytes, (uint32_t)(REPLAY_MAX_TICK - *tick), &wait);
    *tick += is_read ? (int)wait : 0;
    return is_read;
}

static bool take_order(Span *bytes, Command *order)
{
    uint32_t letter, x, y;
    if (!take_tick(bytes, &order->tick) || !take_number(bytes, 'z', &letter) ||
        !take_number(bytes, GRID_MAX_SIDE + 1, &x) || !take_number(bytes, GRID_MAX_SIDE + 1, &y))
        return false;
    order->tile = (Tile){(int)x - 1, (int)y - 1};
    order->algorithm = x ? ALGORITHM_ASTAR : ALGORITHM_GREEDY;
    for (order->kind = COMMAND_CLICK; order->kind < COMMAND_EDIT; order->kind++)
        if ((uint8_t)*command_word(order->kind) == letter)
            return true;
    return false;
}

static bool take_go(Span *bytes, Replay *replay)
{
    uint32_t count;
    if (!take_number(bytes, UINT32_MAX, &count))
        return false;
    Command order = {0};
    for (; count > 0; count--) {
        if (!take_order(bytes, &order))
            return false;
        command_log_append(&replay->log, order);
    }
    replay->has_end = true;
    replay->end_tick = order.tick;
    return take_tick(bytes, &replay->end_tick) && take_number(bytes, UINT32_MAX, &replay->end_hash);
}

static void put_map(GByteArray *bytes, const char *map)
{
    z_stream stream = {.next_in = (const Bytef *)map, .avail_in = (uInt)strlen(map)};
    int effort = stream.avail_in < MEGABYTE / 16 ? Z_BEST_COMPRESSION : Z_BEST_SPEED;
    deflateInit2(&stream, effort, Z_DEFLATED, RAW_DEFLATE, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    deflateSetDictionary(&stream, (const Bytef *)dictionary, sizeof dictionary - 1);
    guint start = bytes->len;
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    stream.next_out = g_byte_array_set_size(bytes, start + stream.avail_out)->data + start;
    deflate(&stream, Z_FINISH);
    g_byte_array_set_size(bytes, start + (guint)stream.total_out);
    deflateEnd(&stream);
}

// Stops once the text is past the limit. Returns whether it came to its proper end.
static bool take_map(Span bytes, GString *map)
{
    z_stream stream = {.next_in = (const Bytef *)bytes.at, .avail_in = (uInt)span_length(bytes)};
    int status = inflateInit2(&stream, RAW_DEFLATE);
    inflateSetDictionary(&stream, (const Bytef *)dictionary, sizeof dictionary - 1);
    while (status == Z_OK && map->len <= MAX_MAP_BYTES) {
        char chunk[CHUNK_BYTES];
        stream.next_out = (Bytef *)chunk;
        stream.avail_out = sizeof chunk;
        status = inflate(&stream, Z_NO_FLUSH);
        g_string_append_len(map, chunk, (gssize)(sizeof chunk - stream.avail_out));
    }
    inflateEnd(&stream);
    return status == Z_STREAM_END;
}

bool share_code_can_hold(const Recording *go)
{
    for (int i = 0; i < go->command_count; i++)
        if (go->commands[i].kind == COMMAND_EDIT)
            return false;
    return true;
}

static char *format_whole(const Level *level, const Recording *go)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    put_number(bytes, CODE_VERSION);
    if (go)
        put_go(bytes, go);
    else
        put_number(bytes, 0); // in place of a go's rules
    g_autofree char *map = text_map_format(level, NULL);
    put_map(bytes, map);
    return code_text_format(bytes);
}

char *share_code_format(const Level *level, const Recording *go, bool *lacks_idea)
{
    g_autofree char *whole = format_whole(level, go);
    if (lacks_idea)
        *lacks_idea = false;
    if (!lacks_idea || strlen(whole) <= SHORT_CODE ||
        strlen(whole) > SHORT_CODE + 2 * strlen(level->idea))
        return g_steal_pointer(&whole);
    char no_idea[] = "";
    Level plain = *level;
    plain.idea = no_idea;
    g_autofree char *shorter = format_whole(&plain, go);
    *lacks_idea = strlen(shorter) <= SHORT_CODE;
    return g_strdup(*lacks_idea ? shorter : whole);
}

bool share_code_is_in(const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return strstr(lower, CODE_PREFIX) != NULL;
}

// A stranger wrote these, and they go to the screen, to titles and into saved maps.
static void make_words_printable(Level *level)
{
    const char *words[] = {level->name, level->author, level->hint, level->idea};
    void (*const setters[])(Level *, const char *) = {level_set_name, level_set_author,
                                                      level_set_hint, level_set_idea};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        g_autofree char *printable = text_printable(words[i]);
        setters[i](level, printable);
    }
}

static bool read_bytes(const char *name, Span bytes, Replay *replay, GError **error)
{
    uint32_t version = 0, rules = 0;
    bool is_sound = take_number(&bytes, UINT32_MAX, &version) && version > 0 &&
                    take_number(&bytes, UINT32_MAX, &rules);
    if (version > CODE_VERSION || rules > RULES_CURRENT) {
        g_set_error(error, IO_ERROR, IO_ERROR_LIMIT,
                    "%s: it is from a newer Tiptoe; open it with that version", name);
        return false;
    }
    g_autoptr(GString) map = g_string_new(NULL);
    is_sound = is_sound && (!rules || take_go(&bytes, replay)) && take_map(bytes, map);
    if (map->len > MAX_MAP_BYTES) {
        g_set_error(error, IO_ERROR, IO_ERROR_LIMIT, "%s: its map is past the limit of %d MB", name,
                    MAX_MAP_BYTES / MEGABYTE);
        return false;
    }
    if (!is_sound)
        return code_text_damaged(name, error);
    replay->options.rules = (RulesVersion)rules;
    replay->level = text_map_parse(name, map->str, map->len, error);
    return replay->level != NULL;
}

bool share_code_parse(const char *name, const char *text, size_t length, Replay *replay,
                      GError **error)
{
    *replay = (Replay){0};
    g_autoptr(GByteArray) bytes = code_text_parse(name, (Span){text, text + length}, error);
    if (!bytes)
        return false;
    const char *start = bytes->len ? (const char *)bytes->data : "";
    if (!read_bytes(name, (Span){start, start + bytes->len}, replay, error)) {
        replay_clear(replay);
        return false;
    }
    make_words_printable(replay->level);
    if (*replay->level->name == '\0')
        level_set_name(replay->level, "A shared level");
    replay->is_shared = true;
    replay->file = g_strdup(name);
    replay->level_name = replay->has_end ? g_strdup(replay->level->name) : NULL;
    replay->level_hash = level_hash(replay->level);
    return true;
}
