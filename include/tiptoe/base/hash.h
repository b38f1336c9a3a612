// A running hash of whole numbers, the same on every system.
#pragma once

#include <stdint.h>

#define HASH_START UINT64_C(0x7469707430650001)

static inline uint64_t hash_add(uint64_t hash, int64_t value)
{
    hash = (hash ^ (uint64_t)value) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ (hash >> 32);
}
