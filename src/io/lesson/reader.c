// Reads a lesson: the map as any text map, and then the steps line by line.
#include <string.h>

#include "text/syntax.h"
#include "values.h"

enum { MAX_BYTES = MEGABYTE, MAX_TEXT_BYTES = 4000, MAX_AT = 1024 * 1024 };

typedef enum Field {
    FIELD_STEP,
    FIELD_CLUE,
    FIELD_ANSWER, // these first three hold text, which may run on over more lines
    FIELD_SEARCH,
    FIELD_INSPECT,
    FIELD_FROM,
    FIELD_TO,
    FIELD_MOVER,
    FIELD_DIAGONAL,
    FIELD_AT,
    FIELD_MACHINERY,
    FIELD_WALK,
    FIELD_TASK,
    FIELD_COUNT,
} Field;

static const char *const keys[FIELD_COUNT] = {"step",      "clue", "answer", "search",   "inspect",
                                              "from",      "to",   "mover",  "diagonal", "at",
                                              "machinery", "walk", "task"};

typedef struct Reader {
    const Source *source;
    Lesson *lesson;
    LessonStep *step;               // being read
    SearchQuery ends;               // and the gait, which all of a step's searches share
    const char *given[FIELD_COUNT]; // where this step sets each
    char **text;                    // that a plain line would carry on, or NULL
} Reader;

// As in a map, a semicolon within a sentence starts no comment.
static Span without_comment(Span line)
{
    for (const char *at = line.at; at < line.end; at++)
        if (*at == ';' && (at == line.at || g_ascii_isspace(at[-1])))
            return span_trim((Span){line.at, at});
    return span_trim(line);
}

// What stands before a line's colon, if that is a setting's name or looks like one. Otherwise
// empty.
static Span key_of(Span line)
{
    Span before = span_before(line, ':'), key = span_trim(before), none = {line.at, line.at};
    if (before.end == line.end)
        return none;
    for (Field known = 0; known < FIELD_COUNT; known++)
        if (span_is(key, keys[known]))
            return key;
    for (const char *at = key.at; at < key.end; at++)
        if (!g_ascii_islower(*at))
            return none;
    return key;
}

static bool add_text(Reader *reader, Span words)
{
    g_autofree char *before = *reader->text;
    g_autofree char *more = span_copy(words);
    *reader->text = before && *before ? g_strjoin(" ", before, more, NULL) : g_strdup(more);
    return strlen(*reader->text) <= MAX_TEXT_BYTES ||
           source_fail_limit(reader->source, words.at,
                             "this text is longer than the limit of %d bytes; start another step",
                             MAX_TEXT_BYTES);
}

static bool read_tile(const Reader *reader, Span value, Tile *tile)
{
    TileList list;
    if (!value_read_tiles(reader->source, value, &reader->lesson->level->grid, 1, &list))
        return false;
    *tile = list.tiles[0];
    return true;
}

static bool read_switch(const Source *source, Span value, bool *on)
{
    static const char *const names[] = {"no", "yes"};
    int chosen;
    if (!value_take_name(source, &value, names, 2, &chosen))
        return false;
    *on = chosen;
    return source_expect_end(source, value);
}

static bool read_mover(const Source *source, Span value, Mobility *mobility)
{
    static const char *const names[MOBILITY_COUNT] = {"hero", "key", "zombie", "bat"};
    int chosen;
    if (!value_take_name(source, &value, names, MOBILITY_COUNT, &chosen))
        return false;
    *mobility = (Mobility)chosen;
    return source_expect_end(source, value);
}

static bool read_at(const Source *source, Span value, int *at)
{
    Span word = span_take_word(&value);
    *at = STEP_AT_END;
    return span_is(word, "end") || span_to_int(word, 0, MAX_AT, at)
               ? source_expect_end(source, value)
               : source_expected(source, word, "a count of expansions or ticks, or 'end'");
}

static bool read_subject(const Reader *reader, Span value)
{
    const Level *level = reader->lesson->level;
    Tile *tile = &reader->step->subject;
    reader->step->search_count = 0;
    if (!read_tile(reader, value, tile))
        return false;
    bool is_taken = tile_equal(*tile, level->start) || level_spawn_at(level, *tile) >= 0;
    for (int i = 0; i < level->patrol_count; i++)
        is_taken |= tile_equal(*tile, level->patrols[i].waypoints[0]);
    return is_taken ||
           source_fail(reader->source, value.at,
                       "nobody starts at %d,%d; give the tile of the hero or of an enemy", tile->x,
                       tile->y);
}

// Such as "13,0 after 0.5".
static bool read_walk(const Reader *reader, Span value)
{
    LessonStep *step = reader->step;
    Span tiles = value, seconds = span_take_last_word(&tiles);
    step->walk_tick = step->walk.count = 0;
    if (span_is(value, "none"))
        return true;
    if (!span_is(span_take_last_word(&tiles), "after"))
        tiles = value;
    else if (!seconds_read(reader->source, seconds, &step->walk_tick))
        return false;
    return value_read_tiles(reader->source, tiles, &reader->lesson->level->grid, LESSON_MAX_TILES,
                            &step->walk);
}

static bool read_value(Reader *reader, Field key, Span value)
{
    const Source *source = reader->source;
    LessonStep *step = reader->step;
    switch (key) {
    case FIELD_SEARCH:
        return value_read_searches(source, value, step);
    case FIELD_INSPECT:
        return read_subject(reader, value);
    case FIELD_FROM:
        return read_tile(reader, value, &reader->ends.start);
    case FIELD_TO:
        return read_tile(reader, value, &reader->ends.goal);
    case FIELD_MOVER:
        return read_mover(source, value, &reader->ends.gait.mobility);
    case FIELD_DIAGONAL:
        return read_switch(source, value, &reader->ends.gait.diagonal);
    case FIELD_AT:
        return read_at(source, value, &step->at);
    case FIELD_MACHINERY:
        return read_switch(source, value, &step->shows_machinery);
    case FIELD_WALK:
        return read_walk(reader, value);
    case FIELD_TASK:
        return value_read_task(source, value, &reader->lesson->level->grid, &step->task);
    default:
        reader->text = key == FIELD_STEP   ? &step->text
                       : key == FIELD_CLUE ? &step->clue
                                           : &step->answer;
        return add_text(reader, value);
    }
}

// Where a setting is to blame: its own line, or the step's if it was kept from an earlier one.
static const char *place_of(const Reader *reader, Field key)
{
    return reader->given[reader->given[key] ? key : FIELD_STEP];
}

static bool check_end(const Reader *reader, Field key, Tile tile)
{
    if (tile_is_none(tile))
        return source_fail(reader->source, place_of(reader, FIELD_SEARCH),
                           "the map has no exit to search for; add a line such as 'to: 3,4'");
    Refusal refusal =
        step_onto(&reader->lesson->level->grid, reader->ends.gait.mobility, tile).refusal;
    return refusal == REFUSAL_NONE ||
           source_fail(reader->source, place_of(reader, key),
                       "a search cannot run %s %d,%d, since %s; choose another tile", keys[key],
                       tile.x, tile.y, refusal_text(refusal));
}

static int count_expansions(const Grid *grid, SearchQuery query)
{
    Search *search = search_new(grid);
    search_start(search, query);
    search_finish(search);
    int expansions = search_expansions(search);
    search_free(search);
    return expansions;
}

static bool check_task(const Reader *reader)
{
    const LessonStep *step = reader->step;
    const Task *task = &step->task;
    const char *at = place_of(reader, FIELD_TASK);
    if (task->kind == TASK_NONE && (step->clue || step->answer))
        return source_fail(reader->source, place_of(reader, step->clue ? FIELD_CLUE : FIELD_ANSWER),
                           "this step has no task to go with it; add a 'task:' line");
    bool needs_search = task->kind == TASK_GUESS, needs_world = false;
    for (int i = 0; i < task->condition_count; i++)
        *(task->conditions[i].measure >= MEASURE_CAUGHT ? &needs_world : &needs_search) = true;
    if (needs_search && step->search_count != 1)
        return source_fail(reader->source, at,
                           "this task is about one search; add a line such as 'search: astar'");
    if (needs_world && step->search_count != 0)
        return source_fail(reader->source, at,
                           "'caught' and 'escapes' are about the world; use 'inspect:' in place "
                           "of a search");
    if (task->kind != TASK_GUESS)
        return true;
    int left = count_expansions(&reader->lesson->level->grid, step->searches[0]) - MAX(step->at, 1);
    return task->guesses <= left ||
           source_fail(reader->source, at, "the search has only %d expansions left to guess",
                       MAX(left, 0));
}

static bool finish_step(const Reader *reader)
{
    LessonStep *step = reader->step;
    if (!*step->text)
        return source_fail(reader->source, reader->given[FIELD_STEP],
                           "this step says nothing; write its text after the colon");
    if (reader->given[FIELD_SEARCH] && reader->given[FIELD_INSPECT])
        return source_fail(reader->source,
                           MAX(reader->given[FIELD_SEARCH], reader->given[FIELD_INSPECT]),
                           "a step shows either 'search' or 'inspect'; keep one of the two");
    for (SearchQuery *query = step->searches; query < step->searches + LESSON_MAX_SEARCHES;
         query++) {
        query->start = reader->ends.start;
        query->goal = reader->ends.goal;
        query->gait = reader->ends.gait;
    }
    if (step->search_count > 0 && (!check_end(reader, FIELD_FROM, reader->ends.start) ||
                                   !check_end(reader, FIELD_TO, reader->ends.goal)))
        return false;
    return check_task(reader);
}

static bool begin_step(Reader *reader, const char *at)
{
    Lesson *lesson = reader->lesson;
    if (reader->step && !finish_step(reader))
        return false;
    if (lesson->step_count == LESSON_MAX_STEPS)
        return source_fail_limit(reader->source, at,
                                 "more steps than the limit of %d; start another lesson",
                                 LESSON_MAX_STEPS);
    LessonStep step = reader->step ? *reader->step : (LessonStep){.subject = lesson->level->start};
    step.text = step.clue = step.answer = NULL;
    step.task = (Task){0};
    step.at = STEP_PLAYS;
    lesson->steps = g_renew(LessonStep, lesson->steps, (size_t)lesson->step_count + 1);
    reader->step = &lesson->steps[lesson->step_count++];
    *reader->step = step;
    memset(reader->given, 0, sizeof reader->given);
    return true;
}

static bool read_line(Reader *reader, Span line)
{
    Span name = key_of(line);
    if (span_is_empty(name) && reader->text)
        return add_text(reader, line);
    if (span_is_empty(name))
        return source_expected(reader->source, line,
                               "a setting such as 'search: bfs', or the next 'step:'");
    int key;
    if (!value_take_name(reader->source, &name, keys, FIELD_COUNT, &key) ||
        (key == FIELD_STEP && !begin_step(reader, line.at)))
        return false;
    g_assert(reader->step); // since the steps start at one
    if (reader->given[key])
        return source_fail(reader->source, line.at,
                           "'%s' is already set on line %d; keep one of the two", keys[key],
                           source_line_of(reader->source, reader->given[key]));
    reader->given[key] = line.at;
    reader->text = NULL;
    return read_value(reader, (Field)key,
                      span_trim((Span){span_before(line, ':').end + 1, line.end}));
}

static SearchQuery default_ends(const Level *level)
{
    SearchQuery ends = {.gait = {MOBILITY_WALKING, level->diagonal}, level->start, NO_TILE};
    for (int i = level->item_count - 1; i >= 0; i--)
        if (level->items[i].kind == ITEM_EXIT)
            ends.goal = level->items[i].tile;
    return ends;
}

bool lesson_is_in(const char *text)
{
    return text && !span_is_empty(text_map_steps(source_body(text, strlen(text))));
}

bool file_is_lesson(const char *path)
{
    g_autofree char *text =
        map_format_of(path) == MAP_TEXT ? file_read(path, MAX_BYTES, NULL, NULL) : NULL;
    return lesson_is_in(text);
}

static bool read_lesson(const Source *source, Lesson *lesson)
{
    lesson->level = text_map_read(source, source->text);
    if (!lesson->level)
        return false;
    Reader reader = {source, lesson, .ends = default_ends(lesson->level)};
    Span rest = text_map_steps(source->text);
    for (Span line; span_take_line(&rest, &line);)
        if (!span_is_empty(line = without_comment(line)) && !read_line(&reader, line))
            return false;
    if (reader.step)
        return finish_step(&reader);
    return source_fail(
        source, span_trim(source->text).end,
        "this map has no steps; below it, add a line such as 'step: Watch A* spread.'");
}

Lesson *lesson_parse(const char *file, const char *text, size_t length, GError **error)
{
    // Text that was pasted from a document is often full of no-break spaces.
    g_autoptr(GString) plain = g_string_new_len(text, (gssize)length);
    g_string_replace(plain, "\u00a0", " ", 0);
    Source source;
    Lesson *lesson = g_new0(Lesson, 1);
    if (source_open(&source, file, plain->str, plain->len, error) && read_lesson(&source, lesson))
        return lesson;
    lesson_free(lesson);
    return NULL;
}

Lesson *lesson_load(const char *path, GError **error)
{
    size_t length = 0;
    g_autofree char *text = file_read(path, MAX_BYTES, &length, error);
    return text ? lesson_parse(path, text, length, error) : NULL;
}

void lesson_free(Lesson *lesson)
{
    if (!lesson)
        return;
    for (int i = 0; i < lesson->step_count; i++) {
        g_free(lesson->steps[i].text);
        g_free(lesson->steps[i].clue);
        g_free(lesson->steps[i].answer);
    }
    g_free(lesson->steps);
    level_free(lesson->level);
    g_free(lesson);
}
