#include "tiptoe/io/progress.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    Progress *progress = progress_new(NULL);
    bool is_read = progress_parse(progress, (const char *)data, size, &error);
    expect_result_or_error(is_read, error, "");
    progress_free(progress);
    return 0;
}
