#include "story.h"

const Chapter *chapter_info(int chapter)
{
    static const Chapter chapters[CHAPTER_COUNT] = {
        {"The Dungeon",
         "Dungeon",
         "The Baron taxed the valley down to its last gem, and locked you up for counting them "
         "aloud. He does not know that you can see a little way into the future.\n\n"
         "Your cell is behind you. Take it all back on the way out.",
         {"walker", "zombie", "guard"}},
        {"The Moonlit Garden",
         "Garden",
         "The last stair comes up among the Baron’s hedges. The lamps are lit and the hounds are "
         "loose.\n\nBeyond the far gate, a foundry is smoking.",
         {"guard", "hound", "bat"}},
        {"The Clockwork Foundry",
         "Foundry",
         "So this is where the gems go: into golems, who never sleep and always know where you "
         "are.\n\nThey think exactly one step ahead. You can do better.",
         {"golem", "walker", "golem"}},
        {"The Great House",
         "House",
         "What is left lies under the Baron’s own roof, and he has counted what is missing. "
         "Everyone he employs is awake.\n\nBe gone by morning.",
         {"hound", "golem", "boss"}},
    };
    return &chapters[chapter];
}

bool story_is_due(int campaign_index, const Progress *progress)
{
    int chapter = campaign_index / CHAPTER_LENGTH;
    guint opening = chapter == 0;
    g_autoptr(GPtrArray) levels = catalogue_chapter(chapter);
    if (levels->len <= opening ||
        catalogue_campaign_index(levels->pdata[opening]) != campaign_index)
        return false;
    for (guint i = opening; i < levels->len; i++)
        if (catalogue_standing(progress, levels->pdata[i]).won)
            return false;
    return true;
}
