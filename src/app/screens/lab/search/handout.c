#include "handout.h"

#include "platform/offscreen.h"
#include "search_card.h"
#include "search_words.h"

// In pixels.
enum {
    LARGEST_TILE = 72,
    LEAST_WRITABLE_TILE = 42,
    LARGEST_MAPS = 2400,
    NARROWEST_PAGE = 900,
    NARROWEST_COLUMN = 560,
    MARGIN = 40,
    AXIS = 44,
    HEADER = 124,
    CAPTION = 64,
    LINE = 32,
    SAMPLE = 24,
    LEGEND = 5 * LINE,
    TABLE_WIDTH = 400,
    SMALL = 17,
};

enum { MOST_TABLE_ROWS = 24, TABLE_COLUMNS = 5 };

typedef struct Page {
    Handout handout;
    Sheet sheet;
    Camera camera; // of the first map
    int columns, width, height;
    SDL_Point cell;              // the room for one search
    int table_rows, table_parts; // side by side
    Display *display;
    LabArt *art;
} Page;

static int expansions_of(const Page *page, int search)
{
    return MIN(page->handout.at, tape_length(page->handout.experiment->tapes[search]));
}

static void lay_out(Page *page)
{
    const Experiment *experiment = page->handout.experiment;
    const Grid *grid = &experiment->grid;
    int count = experiment_count(experiment);
    page->columns = count == MAX_COMPARED ? 2 : count;
    int room = LARGEST_MAPS / page->columns;
    int side = CLAMP(MIN(room / grid->width, LARGEST_MAPS / grid->height), 1, LARGEST_TILE);
    SDL_Rect view = {0, 0, MIN(grid->width * side, room), MIN(grid->height * side, LARGEST_MAPS)};
    page->camera = camera_new(view, grid->width, grid->height, side, side);
    camera_fit_whole(&page->camera);
    view = camera_map_rect(&page->camera);
    camera_set_viewport(&page->camera, (SDL_Rect){0, 0, MAX(view.w, 1), MAX(view.h, 1)});

    page->cell.x = MAX(AXIS + view.w, count > 1 ? NARROWEST_COLUMN : NARROWEST_PAGE) + MARGIN;
    page->table_parts = (page->cell.x - MARGIN) / TABLE_WIDTH;
    for (int i = 0; i < count && page->sheet != SHEET_HANDOUT; i++) {
        int rows = MIN(expansions_of(page, i), MOST_TABLE_ROWS);
        page->table_rows =
            MAX(page->table_rows, (rows + page->table_parts - 1) / page->table_parts);
    }
    page->cell.y = CAPTION + LINE + view.h + LINE * (page->table_rows ? page->table_rows + 3 : 1);
    page->width = MARGIN + page->columns * page->cell.x;
    page->height = MARGIN + HEADER + count / page->columns * page->cell.y + LEGEND + MARGIN;
}

static void write_in(const Page *page, SDL_Rect box, int size, TextAlign align, const char *words)
{
    TextStyle style = {size, PAPER_BLACK, size > SMALL ? TEXT_HEAVY : TEXT_REGULAR, align,
                       TEXT_PLAIN};
    text_draw_in(page->display->text, style, box, words);
}

static void draw_axes(const Page *page, const Camera *camera)
{
    static const int spacings[] = {1, 2, 5, 10, 20, 50, 100, 200, 500, 1000};
    const int *every = spacings;
    while (*every * camera_tile_width(camera) < (camera->map_width > 100 ? AXIS : LINE) &&
           *every < 1000)
        every++;
    SDL_Rect map = camera->viewport;
    for (int x = 0; x < camera->map_width; x += *every) {
        int middle = rect_middle(camera_tile_rect(camera, (Tile){x, 0})).x;
        write_in(page, (SDL_Rect){middle - AXIS / 2, map.y - LINE, AXIS, LINE}, SMALL, TEXT_CENTRE,
                 format_words("%d", x).text);
    }
    for (int y = 0; y < camera->map_height; y += *every) {
        int middle = rect_middle(camera_tile_rect(camera, (Tile){0, y})).y;
        write_in(page, (SDL_Rect){map.x - AXIS - 8, middle - LINE / 2, AXIS, LINE}, SMALL,
                 TEXT_RIGHT, format_words("%d", y).text);
    }
    write_in(page, (SDL_Rect){map.x - AXIS - 8, map.y - LINE, AXIS, LINE}, SMALL, TEXT_CENTRE,
             "y \\ x");
}

static void draw_table_row(const Page *page, SDL_Rect row, const Words *cells, int count)
{
    SDL_SetRenderDrawColor(page->display->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    for (int i = 0; i < count; i++) {
        SDL_Rect cell = rect_column(row, i, count, 0);
        SDL_RenderDrawRect(page->display->renderer,
                           &(SDL_Rect){cell.x, cell.y, cell.w + 1, cell.h + 1});
        write_in(page, cell, SMALL, TEXT_CENTRE, cells[i].text);
    }
}

static void draw_table(const Page *page, SDL_Rect area, int search)
{
    static const Words heads[TABLE_COLUMNS] = {{"order"}, {"x,y"}, {"g"}, {"h"}, {"f"}};
    const SearchTape *tape = page->handout.experiment->tapes[search];
    Algorithm algorithm = tape_query(tape).algorithm;
    int columns = 3 + algorithm_estimates(algorithm) + (algorithm == ALGORITHM_ASTAR);
    // Every table of a sheet is as long, so that the blank one does not give away the answer.
    SDL_Rect part = {0};
    for (int i = 0; i < page->table_rows * page->table_parts; i++) {
        if (i % page->table_rows == 0) {
            part = rect_column(area, i / page->table_rows, page->table_parts, LINE);
            part.w -= part.w % columns;
            draw_table_row(page, cut_top(&part, LINE), heads, columns);
        }
        Words cells[TABLE_COLUMNS] = {count_words(i + 1)};
        if (page->sheet == SHEET_ANSWER && i < expansions_of(page, search)) {
            Tile tile = tape_current(tape, i + 1);
            SearchNode node = tape_node(tape, tile, i + 1);
            cells[1] = format_words("%d,%d", tile.x, tile.y);
            cells[2] = cost_words(node.g);
            cells[3] = cost_words(node.h);
            cells[4] = cost_words(node.priority);
        }
        draw_table_row(page, cut_top(&part, LINE), cells, columns);
    }
}

static char *caption_of(const Page *page, int search)
{
    const Experiment *experiment = page->handout.experiment;
    Score score = search_score(experiment, search, page->handout.at);
    Words expansions = count_words(score.expansions);
    bool is_over = tape_status(experiment->tapes[search], page->handout.at) != SEARCH_RUNNING;
    if (page->sheet == SHEET_QUESTION)
        return is_over ? g_strdup("Expansions: ________     Steps: ________     Cost: ________")
                       : g_strdup_printf("Stop after expansion %s.", expansions.text);
    if (!is_over)
        return g_strdup_printf("After expansion %s.", expansions.text);
    return g_strdup_printf("%s. Expansions: %s. Steps: %s. Cost: %s.", score.verdict.text,
                           expansions.text, score.steps.text, score.cost.text);
}

static void draw_search(const Page *page, SDL_Rect area, int search)
{
    const Experiment *experiment = page->handout.experiment;
    const SearchTape *tape = experiment->tapes[search];
    SearchQuery query = tape_query(tape), named = query;
    named.heuristic = search_query_resolve(query).heuristic;
    g_autofree char *caption = caption_of(page, search);
    write_in(page, cut_top(&area, LINE), 24, TEXT_LEFT, search_name(named).text);
    write_in(page, cut_top(&area, CAPTION - LINE), SMALL, TEXT_LEFT, caption);

    Camera camera = page->camera;
    SDL_Rect map = {area.x + AXIS, area.y + LINE, camera.viewport.w, camera.viewport.h};
    camera_set_viewport(&camera, map);
    draw_axes(page, &camera);
    bool is_blank = page->sheet == SHEET_QUESTION;
    lab_art_paper(page->art, &camera, &experiment->grid, query.gait.mobility,
                  (SearchMoment){is_blank ? NULL : tape, page->handout.at, 0});
    Route route = {0};
    if (!is_blank)
        route_to_show(tape, page->handout.at, &route);
    lab_art_route(page->art, &camera, &route, COLOUR_HEX(0xa0a0a0));
    if (!is_blank)
        lab_art_numbers(page->art, &camera, (SearchMoment){tape, page->handout.at, 0}, true);
    route_free(&route);
    lab_art_ends(page->art, &camera, query, 14, true);
    cut_top(&area, map.h + 2 * LINE);
    draw_table(page, area, search);
}

static void draw_header(const Page *page, SDL_Rect area)
{
    static const char *const kinds[] = {"", " · worksheet", " · answer"};
    SearchQuery query = page->handout.experiment->query;
    g_autofree char *title = g_strconcat(page->handout.sim->level->name, kinds[page->sheet], NULL);
    write_in(page, cut_top(&area, 44), 32, TEXT_LEFT, title);
    g_autofree char *rules = g_strdup_printf(
        "From A at %d,%d to B at %d,%d. %s Neighbours are added in the order right, left, down, "
        "up%s. BFS takes the oldest tile; in the other searches a tie goes to the newest.",
        query.start.x, query.start.y, query.goal.x, query.goal.y,
        query.gait.diagonal ? "A diagonal step costs √2 times as much, and may not cut a corner."
                            : "There are no diagonal steps.",
        query.gait.diagonal ? ", down right, up left, down left, up right" : "");
    text_draw_wrapped(page->display->text, (TextStyle){.size = SMALL, .colour = PAPER_BLACK}, area,
                      rules);
}

static void draw_legend(const Page *page, SDL_Rect area)
{
    static const struct {
        int cost;
        Visit visit;
        Direction parent;
        const char *meaning;
    } samples[] = {
        {1, VISIT_UNSEEN, DIR_NONE, "costs 1 to enter"},
        {3, VISIT_UNSEEN, DIR_NONE, "water: costs 3 to enter"},
        {0, VISIT_UNSEEN, DIR_NONE, "cannot be entered"},
        {1, VISIT_FRONTIER, DIR_NONE, "on the frontier"},
        {1, VISIT_EXPANDED, DIR_NONE, "expanded"},
        {1, VISIT_UNSEEN, DIR_LEFT, "the step back toward A"},
    };
    area.w = MIN(area.w, NARROWEST_PAGE);
    SDL_Rect row = {0};
    for (int i = 0; i < (int)G_N_ELEMENTS(samples); i++) {
        row = i % 3 ? row : cut_top(&area, LINE);
        SDL_Rect box = rect_column(row, i % 3, 3, 0);
        lab_art_paper_sample(page->art, rect_centred(cut_left(&box, SAMPLE), SAMPLE, SAMPLE),
                             samples[i].cost, samples[i].visit, samples[i].parent);
        write_in(page, rect_inset(box, 10, 0), SMALL, TEXT_LEFT, samples[i].meaning);
    }
    cut_top(&area, 8);
    text_draw_wrapped(
        page->display->text, (TextStyle){.size = SMALL, .colour = PAPER_BLACK}, area,
        "A tile's bottom number orders the frontier: for A* it is f = g + weight × h, for greedy "
        "best-first h, and otherwise g. Top left is g, the cost from A (for BFS, the steps). Top "
        "right is h, the estimate to B. The line is the route, or the way to the latest "
        "tile.");
}

bool handout_save(Handout handout, Sheet sheet, const char *path, GError **error)
{
    Page page = {.handout = handout, sheet};
    lay_out(&page);
    if (sheet != SHEET_HANDOUT && camera_tile_width(&page.camera) < LEAST_WRITABLE_TILE) {
        g_set_error(error, IO_ERROR, IO_ERROR_LIMIT,
                    "this map leaves no room to write on its tiles; a worksheet takes one of up "
                    "to %d × %d",
                    LARGEST_MAPS / page.columns / LEAST_WRITABLE_TILE,
                    LARGEST_MAPS / LEAST_WRITABLE_TILE);
        return false;
    }
    Offscreen paper;
    if (!offscreen_open(&paper, page.width, page.height, error))
        return false;
    page.display = &paper.display;
    page.art = lab_art_new(paper.display.renderer, paper.display.text);
    SDL_SetRenderDrawColor(paper.display.renderer, 0xff, 0xff, 0xff, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(paper.display.renderer);
    SDL_Rect area = rect_inset((SDL_Rect){0, 0, page.width, page.height}, MARGIN, MARGIN);
    draw_header(&page, cut_top(&area, HEADER));
    draw_legend(&page, cut_bottom(&area, LEGEND));
    for (int i = 0; i < experiment_count(handout.experiment); i++)
        draw_search(&page,
                    (SDL_Rect){area.x + i % page.columns * page.cell.x,
                               area.y + i / page.columns * page.cell.y, page.cell.x - MARGIN,
                               page.cell.y},
                    i);
    bool saved = offscreen_save(&paper, path, error);
    lab_art_free(page.art);
    offscreen_close(&paper);
    return saved;
}
