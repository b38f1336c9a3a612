// Short labels, returned by value.
#pragma once

#include <SDL.h>

typedef struct Words {
    char text[64];
} Words;

Words words_printf(SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);

// Such as "1.2 s", the same in any locale.
Words seconds_text(double seconds);
