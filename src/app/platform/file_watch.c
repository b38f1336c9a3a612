// For a file's time to the nanosecond.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): the standard's own switch

#include "file_watch.h"

#include <glib/gstdio.h>
#include <stdint.h>

enum {
    LOOK_MICROSECONDS = 200 * 1000,
    FILES_PER_LOOK = 64, // a tileset may be thousands of images, so they take turns
};

typedef struct Stamp {
    int64_t seconds, nanoseconds, size, inode;
} Stamp;

typedef struct WatchedFile {
    char *path;
    Stamp stamp;
} WatchedFile;

struct FileWatch {
    WatchedFile *files;
    unsigned count, next;
    int64_t next_look;
    bool settling; // the last look found a change, so the save may not be over
};

static Stamp stamp_of(const char *path)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return (Stamp){.size = -1};
    Stamp stamp = {
        .seconds = status.st_mtime, .size = status.st_size, .inode = (int64_t)status.st_ino};
#if defined(G_OS_UNIX) && !defined(__APPLE__)
    stamp.nanoseconds = status.st_mtim.tv_nsec;
#endif
    return stamp;
}

FileWatch *file_watch_new(char *const *paths, unsigned count)
{
    FileWatch *watch = g_new0(FileWatch, 1);
    watch->files = g_new(WatchedFile, count);
    watch->count = count;
    for (unsigned i = 0; i < count; i++)
        watch->files[i] = (WatchedFile){g_strdup(paths[i]), stamp_of(paths[i])};
    return watch;
}

void file_watch_free(FileWatch *watch)
{
    for (unsigned i = 0; i < watch->count; i++)
        g_free(watch->files[i].path);
    g_free(watch->files);
    g_free(watch);
}

static bool has_changed(WatchedFile *file)
{
    Stamp before = file->stamp;
    file->stamp = stamp_of(file->path);
    return memcmp(&before, &file->stamp, sizeof before) != 0;
}

bool file_watch_poll(FileWatch *watch)
{
    int64_t now = g_get_monotonic_time();
    if (watch->count == 0 || now < watch->next_look)
        return false;
    watch->next_look = now + LOOK_MICROSECONDS;

    bool changed = has_changed(&watch->files[0]);
    for (unsigned i = 0; i < MIN(watch->count, FILES_PER_LOOK); i++) {
        watch->next = (watch->next + 1) % watch->count;
        changed |= has_changed(&watch->files[watch->next]);
    }
    bool settled = watch->settling && !changed;
    watch->settling = changed;
    return settled;
}
