// Short labels, returned by value.
#pragma once

#include <SDL.h>

typedef struct Words {
    char text[64];
} Words;

Words words_of(SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);

// Such as "1.2 s", rounded up so that a countdown ends at its moment, and the same in any locale.
Words seconds_text(double seconds);
