// A lesson that is accepted has searches that can be run, and keeps its steps when its map is
// saved.
#include "tiptoe/io/lesson.h"
#include "target.h"
#include "tiptoe/io/text_map.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Lesson) lesson = lesson_parse("input", (const char *)data, size, &error);
    expect_result_or_error(lesson, error, "input:");
    if (!lesson)
        return 0;
    Search *search = search_new(&lesson->level->grid);
    for (int i = 0; i < lesson->step_count; i++)
        for (int j = 0; j < lesson->steps[i].search_count; j++) {
            search_start(search, lesson->steps[i].searches[j]);
            search_finish(search);
        }
    search_free(search);

    g_autofree char *original = g_strndup((const char *)data, size);
    g_autofree char *saved = text_map_format(lesson->level, original);
    g_autoptr(Lesson) again = lesson_parse("again", saved, strlen(saved), NULL);
    g_assert(again && again->step_count == lesson->step_count);
    return 0;
}
