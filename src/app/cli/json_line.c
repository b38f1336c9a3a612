#include "json_line.h"

#include <math.h>
#include <stdio.h>

#include "tiptoe/io/files.h"

enum { MILLION = 1000 * 1000 };

// printf would take most of the time of tracing a crowd.
static void put_digits(GString *line, int64_t number)
{
    if (number >= 10)
        put_digits(line, number / 10);
    g_string_append_c(line, (char)('0' + number % 10));
}

void json_put_int(GString *line, const char *before, int64_t number)
{
    put_digits(g_string_append(line, before), number);
}

void json_put_decimal(GString *line, const char *before, double number)
{
    int64_t millionths = llround(number * MILLION);
    json_put_int(line, before, millionths / MILLION);
    int64_t fraction = millionths % MILLION;
    if (fraction > 0)
        g_string_append_c(line, '.');
    for (; fraction > 0; fraction = fraction * 10 % MILLION)
        put_digits(line, fraction * 10 / MILLION);
}

void json_put_word(GString *line, const char *before, const char *word)
{
    g_string_append(line, before);
    g_string_append_c(line, '"');
    g_string_append(line, word);
    g_string_append_c(line, '"');
}

void json_put_text(GString *line, const char *before, const char *text)
{
    g_autofree char *printable = text_printable(text);
    g_autoptr(GString) escaped = g_string_new(printable);
    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "\"", "\\\"", 0);
    json_put_word(line, before, escaped->str);
}

void json_put_tile(GString *line, const char *before, Tile tile)
{
    g_string_append(line, before);
    json_put_int(line, "[", tile.x);
    json_put_int(line, ", ", tile.y);
    g_string_append_c(line, ']');
}

void json_end_line(GString *line, const char *last)
{
    puts(g_string_append(line, last)->str);
    g_string_truncate(line, 0);
}
