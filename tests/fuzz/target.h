// What a fuzz target is. libFuzzer calls it in tests/fuzz/run, and mutate.c in the ordinary tests.
// It runs in a scratch folder that holds its seeds and the files that they refer to.
#pragma once

#include <stdint.h>
#include <string.h>

#include "tiptoe/io/files.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Input is either taken, or refused with a message that begins with the file's name.
static inline void expect_result_or_error(bool has_result, const GError *error, const char *file)
{
    g_assert(has_result == (error == NULL));
    g_assert(has_result || g_str_has_prefix(error->message, file));
}
