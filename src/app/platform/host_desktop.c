// What Windows and the Unix desktops have in common.
#include "host.h"

#include <glib.h>

bool host_can_quit(void)
{
    return true;
}

char *host_offer_file(const char *path)
{
    return g_strdup_printf("Saved as %s", path);
}

char *host_export_folder(void)
{
    const char *downloads = g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD);
    bool exists = downloads && g_file_test(downloads, G_FILE_TEST_IS_DIR);
    return g_strdup(exists ? downloads : g_get_home_dir());
}

char *host_share_text(const char *code)
{
    return g_strdup(code);
}
