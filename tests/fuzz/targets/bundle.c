#include "tiptoe/io/bundle.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GHashTable) files = bundle_parse((const char *)data, size, &error);
    expect_result_or_error(files != NULL, error, "");
    return 0;
}
