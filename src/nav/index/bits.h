// Arrays of bits, for looking along 64 tiles at a time.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Word;
enum { WORD_BITS = 64 };

static inline int bits_word_count(int bit_count)
{
    return bit_count / WORD_BITS + 2; // one spare, for bits_from
}

static inline bool bits_get(const Word *bits, int at)
{
    return bits[(unsigned)at / WORD_BITS] >> ((unsigned)at % WORD_BITS) & 1;
}

static inline void bits_set(Word *bits, int at)
{
    bits[(unsigned)at / WORD_BITS] |= (Word)1 << ((unsigned)at % WORD_BITS);
}

// The word of bits that starts at `at`.
static inline Word bits_from(const Word *bits, int at)
{
    const Word *word = &bits[(unsigned)at / WORD_BITS];
    unsigned shift = (unsigned)at % WORD_BITS;
    return word[0] >> shift | word[1] << 1 << (WORD_BITS - 1 - shift);
}

// How far it is to the next set bit after `at`. There must be one.
static inline int bits_distance_up(const Word *bits, int at)
{
    unsigned from = (unsigned)at + 1, index = from / WORD_BITS;
    Word word = bits[index] & ~(Word)0 << (from % WORD_BITS);
    while (!word)
        word = bits[++index];
    return (int)index * WORD_BITS + __builtin_ctzll(word) - at;
}

// How far it is to the last set bit before `at`. There must be one.
static inline int bits_distance_down(const Word *bits, int at)
{
    unsigned from = (unsigned)at - 1, index = from / WORD_BITS;
    Word word = bits[index] & ~(Word)0 >> (WORD_BITS - 1 - from % WORD_BITS);
    while (!word)
        word = bits[--index];
    return at - ((int)index * WORD_BITS + WORD_BITS - 1 - __builtin_clzll(word));
}
