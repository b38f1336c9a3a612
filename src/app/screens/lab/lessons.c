#include "lessons.h"

#include "platform/folders.h"

static const Lesson lessons[LESSON_COUNT] = {
    {
        .file = "1-greedy.txt",
        .title = "Where greedy stops",
        .teaser = "The simplest walk, and the wall that beats it.",
        .story = "Greedy only takes steps that bring it closer to B. In the hollow there are none "
                 "left, so it stops: the way round begins with a step away. Choose A* to see that "
                 "way, or drag B to where greedy can get.",
        .view = VIEW_SEARCH,
        .algorithm = ALGORITHM_GREEDY,
    },
    {
        .file = "2-ring.txt",
        .title = "BFS, a spreading ring",
        .teaser = "How a zombie smells its way to you.",
        .story = "Breadth-first search expands every tile one step from A, then every tile two "
                 "steps away, and so on. The ring flows round walls, and the first time that it "
                 "touches B, the arrows lead back by the fewest steps.",
        .view = VIEW_SEARCH,
        .algorithm = ALGORITHM_BFS,
    },
    {
        .file = "3-heuristic.txt",
        .title = "What the heuristic saves",
        .teaser = "As good a route, for a fraction of the work.",
        .story = "BFS has no idea where B is, so it looks everywhere. A* adds a guess of the way "
                 "left, h, and tries the most promising tile first. Its route is just as short: "
                 "compare the expansions. Drag B behind a wall and the guess helps less.",
        .view = VIEW_COMPARE,
        .algorithm = ALGORITHM_ASTAR,
    },
    {
        .file = "4-cost.txt",
        .title = "Fewest steps, or cheapest?",
        .teaser = "Why zombies wade and guards walk round.",
        .story =
            "Shallow water costs 3 a tile. BFS counts only steps, so it wades straight across. "
            "A* counts cost, so it takes more steps and arrives sooner. Choose the bat as the "
            "mover, and the water costs no more than floor.",
        .view = VIEW_COMPARE,
        .algorithm = ALGORITHM_ASTAR,
    },
    {
        .file = "5-timer.txt",
        .title = "Outwit the repath timer",
        .teaser = "A chaser follows a plan that is out of date.",
        .story = "The zombie plans only when its timer runs out, and in between it walks to where "
                 "the hero was. Press play, and watch the timer: it sets off south, he runs north, "
                 "and it turns round too late. If it planned at every tick, it would catch him.",
        .view = VIEW_INSPECT,
        .algorithm = ALGORITHM_BFS,
        .script = "30 click 13 0\n",
    },
};

const Lesson *lesson(int index)
{
    return &lessons[index];
}

char *lesson_path(int index)
{
    g_autofree char *name = g_build_filename("maps", "lessons", lessons[index].file, NULL);
    return data_path(name);
}

int lesson_of_path(const char *path)
{
    if (!path || !path_is_shipped(path))
        return -1;
    g_autofree char *name = g_path_get_basename(path);
    for (int i = 0; i < LESSON_COUNT; i++)
        if (g_str_equal(name, lessons[i].file))
            return i;
    return -1;
}
