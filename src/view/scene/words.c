#include "words.h"

#include <math.h>

Words words_printf(const char *format, ...)
{
    Words words;
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

Words seconds_text(double seconds)
{
    int tenths = (int)lround(fmax(0, seconds) * 10);
    return words_printf("%d.%d s", tenths / 10, tenths % 10);
}
