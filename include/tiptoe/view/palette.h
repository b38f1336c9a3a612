// The colours of assets/art/palette.txt by name, so that the interface matches the art. A test
// keeps the two the same. Yellow belongs to the cursor and to paths, and red to danger.
#pragma once

#include <SDL.h>

#define COLOUR_HEX(rgb) ((SDL_Color){(rgb) >> 16 & 0xff, (rgb) >> 8 & 0xff, (rgb)&0xff, 0xff})

#define COLOUR_VOID COLOUR_HEX(0x0b0a14)
#define COLOUR_INK COLOUR_HEX(0x171526)
#define COLOUR_NIGHT COLOUR_HEX(0x23233b)
#define COLOUR_SLATE COLOUR_HEX(0x32354f)
#define COLOUR_STONE COLOUR_HEX(0x464c69)
#define COLOUR_ASH COLOUR_HEX(0x626b88)
#define COLOUR_MIST COLOUR_HEX(0x8e99b2)
#define COLOUR_SILVER COLOUR_HEX(0xc3cbdb)
#define COLOUR_WHITE COLOUR_HEX(0xf6f3ea)
#define COLOUR_ABYSS COLOUR_HEX(0x12234a)
#define COLOUR_NAVY COLOUR_HEX(0x1b3b6f)
#define COLOUR_BLUE COLOUR_HEX(0x2b62a0)
#define COLOUR_SKY COLOUR_HEX(0x4f9fd0)
#define COLOUR_ICE COLOUR_HEX(0xa5e3ee)
#define COLOUR_TEAL COLOUR_HEX(0x2a7f86)
#define COLOUR_MINT COLOUR_HEX(0x52d1b2)
#define COLOUR_PINE COLOUR_HEX(0x173a38)
#define COLOUR_MOSS COLOUR_HEX(0x2a5c42)
#define COLOUR_LEAF COLOUR_HEX(0x4a8f4f)
#define COLOUR_LIME COLOUR_HEX(0x94c46a)
#define COLOUR_UMBER COLOUR_HEX(0x33222a)
#define COLOUR_BARK COLOUR_HEX(0x5a3830)
#define COLOUR_WOOD COLOUR_HEX(0x8c5a3a)
#define COLOUR_TAN COLOUR_HEX(0xc08f5e)
#define COLOUR_SKIN COLOUR_HEX(0xf0c8a0)
#define COLOUR_EMBER COLOUR_HEX(0xe2742d)
#define COLOUR_AMBER COLOUR_HEX(0xf7ae45)
#define COLOUR_CREAM COLOUR_HEX(0xffe9a8)
#define COLOUR_WINE COLOUR_HEX(0x7a2238)
#define COLOUR_RED COLOUR_HEX(0xe5404a)
#define COLOUR_PLUM COLOUR_HEX(0x3f2a5c)
#define COLOUR_VIOLET COLOUR_HEX(0x7449a3)
#define COLOUR_LILAC COLOUR_HEX(0xb886dc)
#define COLOUR_PINK COLOUR_HEX(0xf58fb8)

// Kept out of the art, so that they always mean the same.
#define COLOUR_CURSOR COLOUR_HEX(0xffff00)
#define COLOUR_PATH COLOUR_HEX(0xffd93d)

static inline SDL_Color colour_with_alpha(SDL_Color colour, uint8_t alpha)
{
    colour.a = alpha;
    return colour;
}
