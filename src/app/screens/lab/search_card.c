#include "search_card.h"

#include "experiment.h"

enum { MARGIN = 10, BAR_HEIGHT = 6 };

static const char *verdict_of(const SearchTape *tape, int at)
{
    switch (tape_status(tape, at)) {
    case SEARCH_ARRIVED:
        return "Arrived";
    case SEARCH_FAILED:
        return tape_query(tape).algorithm == ALGORITHM_GREEDY ? "Stuck" : "No route";
    default:
        return at >= TAPE_MAX_EXPANSIONS ? "Too long" : "Searching";
    }
}

// A greedy walk that stops short is still a walk. A search that fails has found nothing.
static void route_to_show(const SearchFrame *search, Route *route)
{
    if (tape_status(search->tape, search->at) != SEARCH_FAILED ||
        tape_query(search->tape).algorithm == ALGORITHM_GREEDY)
        tape_route(search->tape, search->at, route);
}

Score search_frame_score(const SearchFrame *search)
{
    static const UiInk inks[] = {[SEARCH_RUNNING] = UI_INK_DIM,
                                 [SEARCH_ARRIVED] = UI_INK_GOOD,
                                 [SEARCH_FAILED] = UI_INK_DANGER};
    const SearchTape *tape = search->tape;
    Route route = {0};
    route_to_show(search, &route);
    Cost cost = route_cost(&route, sim_grid(search->frame->sim), tape_query(tape).gait);
    Score score = {
        .expansions = MIN(search->at, tape_length(tape)),
        .steps = route.count ? count_words(route.count - 1) : format_words("–"),
        .cost = route.count ? cost_words(cost) : format_words("–"),
        .verdict = verdict_of(tape, search->at),
        .ink = inks[tape_status(tape, search->at)],
    };
    route_free(&route);
    return score;
}

static void draw_end(const SearchFrame *search, Tile tile, const char *label, SDL_Color colour)
{
    const Camera *camera = search->frame->camera;
    SDL_Rect box = camera_tile_rect(camera, tile);
    int size = MAX(ui_px(search->display->ui, 12), box.h / 4);
    // On a large tile it keeps to a corner, clear of whoever stands there.
    if (box.h >= 2 * size)
        box = (SDL_Rect){box.x, box.y + box.h - size, size, size};
    lab_art_badge(search->art, camera, box, label, size, colour);
}

void search_frame_draw_map(const SearchFrame *search, unsigned standing)
{
    const Camera *camera = search->frame->camera;
    scene_draw_parts(search->scene, search->frame, SCENE_GROUND);
    lab_art_search(search->art, camera, search->tape, search->at);

    Route route = {0};
    route_to_show(search, &route);
    lab_art_route(search->art, camera, &route, COLOUR_PATH);
    scene_draw_parts(search->scene, search->frame, standing);
    SearchStatus status = tape_status(search->tape, search->at);
    if (status != SEARCH_ARRIVED && route.count > 0)
        lab_art_corners(search->art, camera, camera_tile_rect(camera, route.tiles[route.count - 1]),
                        status == SEARCH_RUNNING ? COLOUR_WHITE : COLOUR_RED);
    route_free(&route);
    draw_end(search, tape_query(search->tape).start, "A", COLOUR_WHITE);
    draw_end(search, tape_query(search->tape).goal, "B", COLOUR_AMBER);
}

static void draw_figure(Ui *ui, SDL_Rect box, const char *figure, const char *name)
{
    ui_label(ui, cut_top(&box, box.h * 3 / 5), UI_STRONG, UI_INK, TEXT_CENTRE, figure);
    ui_label(ui, box, UI_SMALL, UI_INK_DIM, TEXT_CENTRE, name);
}

static void draw_figures(Ui *ui, const SDL_Rect boxes[3], const Score *score)
{
    draw_figure(ui, boxes[0], count_words(score->expansions).text, "expanded");
    draw_figure(ui, boxes[1], score->steps.text, "steps");
    draw_figure(ui, boxes[2], score->cost.text, "cost");
}

void search_frame_draw_card(const SearchFrame *search, int most)
{
    Ui *ui = search->display->ui;
    SDL_Rect map = search->frame->camera->viewport;
    SDL_Rect top = {map.x, map.y - ui_px(ui, CARD_TOP), map.w, ui_px(ui, CARD_TOP)};
    SDL_Rect bottom = {map.x, map.y + map.h, map.w, ui_px(ui, CARD_BOTTOM)};
    Score score = search_frame_score(search);
    search_frame_draw_map(search, SCENE_ITEMS);

    ui_panel(ui, top, UI_PANEL);
    top = rect_inset(top, ui_px(ui, MARGIN), 0);
    ui_label(ui, top, UI_STRONG, UI_INK, TEXT_LEFT,
             algorithm_title(tape_query(search->tape).algorithm));
    ui_label(ui, top, UI_BODY, score.ink, TEXT_RIGHT, score.verdict);

    ui_panel(ui, bottom, UI_PANEL);
    bottom = rect_inset(bottom, ui_px(ui, MARGIN), ui_px(ui, UI_GAP));
    meter(ui, cut_top(&bottom, ui_px(ui, BAR_HEIGHT)), score.expansions, most, COLOUR_LILAC);
    cut_top(&bottom, ui_px(ui, 4));
    draw_figures(ui,
                 (SDL_Rect[]){rect_column(bottom, 0, 3, 0), rect_column(bottom, 1, 3, 0),
                              rect_column(bottom, 2, 3, 0)},
                 &score);
}

void search_frame_draw_low_card(const SearchFrame *search, int most)
{
    Ui *ui = search->display->ui;
    SDL_Rect map = search->frame->camera->viewport;
    SDL_Rect side = {map.x - ui_px(ui, CARD_SIDE), map.y, ui_px(ui, CARD_SIDE), map.h};
    Score score = search_frame_score(search);
    search_frame_draw_map(search, SCENE_ITEMS);

    ui_panel(ui, side, UI_PANEL);
    side = rect_inset(side, 0, ui_px(ui, UI_GAP));
    ui_label(ui, cut_top(&side, ui_px(ui, 26)), UI_STRONG, UI_INK, TEXT_CENTRE,
             algorithm_title(tape_query(search->tape).algorithm));
    ui_label(ui, cut_top(&side, ui_px(ui, 20)), UI_SMALL, score.ink, TEXT_CENTRE, score.verdict);
    SDL_Rect boxes[3];
    for (int i = 2; i >= 0; i--)
        boxes[i] = rect_inset(cut_bottom(&side, ui_px(ui, 48)), 0, ui_px(ui, 3));
    draw_figures(ui, boxes, &score);
    meter(ui, rect_inset(cut_bottom(&side, ui_px(ui, BAR_HEIGHT)), ui_px(ui, MARGIN), 0),
          score.expansions, most, COLOUR_LILAC);
}

void draw_key(Display *display, SDL_Rect row, SDL_Color colour, const char *sign,
              const char *meaning)
{
    Ui *ui = display->ui;
    SDL_Rect box = cut_left(&row, row.h);
    TextStyle style = ui_style(ui, UI_SMALL, UI_INK);
    style.colour = colour;
    style.align = TEXT_CENTRE;
    if (sign)
        text_draw_in(display->text, style, box, sign);
    else
        ui_fill(ui, rect_inset(box, ui_px(ui, 2), ui_px(ui, 2)), colour);
    cut_left(&row, ui_px(ui, UI_GAP));
    ui_label(ui, row, UI_SMALL, UI_INK_DIM, TEXT_LEFT, meaning);
}

void draw_colour_key(Display *display, SDL_Rect first_row, SDL_Rect second_row)
{
    draw_key(display, first_row, COLOUR_FRONTIER, NULL, "frontier, waiting its turn");
    draw_key(display, second_row, COLOUR_LILAC, NULL, "expanded; arrows lead to A");
}
