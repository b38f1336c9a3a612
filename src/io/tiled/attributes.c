#include "attributes.h"

#include <math.h>
#include <string.h>

// Whether all of `text` is a finite number.
static bool text_to_number(const char *text, double *number)
{
    char *end = NULL;
    *number = g_ascii_strtod(text, &end);
    return end != text && end[strspn(end, " ")] == '\0' && isfinite(*number);
}

double attribute_number(Loading *loading, const Element *element, const char *name, double fallback)
{
    const char *text = element_get(element, name);
    double number = 0;
    if (!text || !*text)
        return fallback;
    if (text_to_number(text, &number) && fabs(number) <= TILED_MAX_COORDINATE)
        return number;
    loading_fail(loading, element, IO_ERROR_FORMAT,
                 "'%s' is '%.40s'; make it a number such as 12.5, within %d of 0", name, text,
                 TILED_MAX_COORDINATE);
    return fallback;
}

int64_t attribute_whole(Loading *loading, const Element *element, const char *name, int64_t least,
                        int64_t most, int64_t fallback)
{
    const char *text = element_get(element, name);
    double number = 0;
    if (!text) {
        if (fallback < least)
            loading_fail(loading, element, IO_ERROR_FORMAT,
                         "the %s has no '%s'; save it again in Tiled", element->name, name);
    } else if (!text_to_number(text, &number) || number != floor(number) ||
               number < (double)least) {
        loading_fail(loading, element, IO_ERROR_FORMAT,
                     "'%s' is '%.40s'; make it a whole number, at least %" G_GINT64_FORMAT, name,
                     text, least);
    } else if (number > (double)most) {
        loading_fail(loading, element, IO_ERROR_LIMIT,
                     "the %s's '%s' is %.40s, which passes the limit of %" G_GINT64_FORMAT,
                     element->name, name, text, most);
    } else {
        return (int64_t)number;
    }
    return MAX(least, fallback);
}

int attribute_offset(Loading *loading, const Element *element, const char *name)
{
    return (int)lround(attribute_number(loading, element, name, 0));
}

float attribute_opacity(Loading *loading, const Element *element)
{
    double opacity = attribute_number(loading, element, "opacity", 1);
    return (float)CLAMP(opacity, 0, 1);
}

bool attribute_truth(const Element *element, const char *name, bool fallback)
{
    const char *text = element_get(element, name);
    return text ? strcmp(text, "0") != 0 && strcmp(text, "false") != 0 : fallback;
}

bool attribute_is(const Element *element, const char *name, const char *value)
{
    return g_strcmp0(element_get(element, name), value) == 0;
}

uint32_t attribute_colour(const Element *element, const char *name, uint32_t fallback)
{
    const char *text = element_get(element, name);
    guint64 colour = 0;
    if (text && *text == '#')
        text++;
    if (!text || !g_ascii_string_to_unsigned(text, 16, 0, UINT32_MAX, &colour, NULL))
        return fallback;
    size_t digits = strlen(text);
    return digits == 8 ? (uint32_t)colour : digits == 6 ? 0xFF000000u | (uint32_t)colour : fallback;
}
