#include "search_card.h"

#include "search_words.h"

enum { MARGIN = 8, BAR_HEIGHT = 6, VERDICT_ROW = 18, FIGURES_ROW = 36 };

static Words verdict_of(Algorithm algorithm, Outcome outcome)
{
    if (outcome.status == SEARCH_FAILED)
        return format_words("%s", algorithm == ALGORITHM_GREEDY ? "Stuck" : "No route");
    if (outcome.status == SEARCH_RUNNING)
        return format_words("%s",
                            outcome.expansions >= TAPE_MAX_EXPANSIONS ? "Too long" : "Searching");
    if (outcome.excess > 0)
        return format_words("%s over the cheapest", excess_words(outcome.excess).text);
    return format_words("%s", outcome.excess == 0 ? "A cheapest route" : "Arrived");
}

// A greedy walk that stops short is still a walk. A search that fails has found nothing.
static bool has_route(const SearchTape *tape, int at)
{
    return tape_status(tape, at) != SEARCH_FAILED || tape_query(tape).algorithm == ALGORITHM_GREEDY;
}

void route_to_show(const SearchTape *tape, int at, Route *route)
{
    if (has_route(tape, at))
        tape_route(tape, at, route);
}

Score search_score(const Experiment *experiment, int search, int at)
{
    static const UiInk inks[] = {[SEARCH_RUNNING] = UI_INK_DIM,
                                 [SEARCH_ARRIVED] = UI_INK_GOOD,
                                 [SEARCH_FAILED] = UI_INK_DANGER};
    const SearchTape *tape = experiment->tapes[search];
    Outcome outcome = experiment_outcome(experiment, search, at);
    return (Score){
        .expansions = outcome.expansions,
        .steps = has_route(tape, at) ? count_words(outcome.steps) : format_words("–"),
        .cost = has_route(tape, at) ? cost_words(outcome.cost) : format_words("–"),
        .verdict = verdict_of(tape_query(tape).algorithm, outcome),
        .ink = outcome.excess > 0 ? UI_INK_ACCENT : inks[outcome.status],
    };
}

void search_frame_draw_map(const SearchFrame *search, unsigned standing)
{
    const Camera *camera = search->frame->camera;
    const SearchTape *tape = search->moment.tape;
    // Whoever stands on a tile goes beneath its numbers, once the tile is large enough for any.
    unsigned beneath = camera_tile_height(camera) >= LAB_F_FROM ? standing : 0;
    scene_draw_parts(search->scene, search->frame, SCENE_GROUND | beneath);
    lab_art_search(search->art, camera, &search->experiment->grid, search->moment);

    Route route = {0};
    route_to_show(tape, search->moment.at, &route);
    lab_art_route(search->art, camera, &route, COLOUR_PATH);
    scene_draw_parts(search->scene, search->frame, standing & ~beneath);
    SearchStatus status = tape_status(tape, search->moment.at);
    if (status != SEARCH_ARRIVED && route.count > 0)
        lab_art_corners(search->art, camera, camera_tile_rect(camera, route.tiles[route.count - 1]),
                        status == SEARCH_RUNNING ? COLOUR_WHITE : COLOUR_RED);
    route_free(&route);
    lab_art_numbers(search->art, camera, search->moment, false);
    lab_art_ends(search->art, camera, tape_query(tape), ui_px(search->display->ui, 12), false);
}

static void draw_figure(Ui *ui, SDL_Rect box, const char *figure, const char *name)
{
    ui_label(ui, cut_top(&box, box.h * 5 / 9), UI_STRONG, UI_INK, TEXT_CENTRE, figure);
    ui_label(ui, box, UI_SMALL, UI_INK_DIM, TEXT_CENTRE, name);
}

// The bar is full at the most expansions of any of the searches.
static void draw_score(const SearchFrame *search, SDL_Rect box)
{
    Ui *ui = search->display->ui;
    Score score = search_score(search->experiment, search->search, search->moment.at);
    ui_label(ui, cut_top(&box, ui_px(ui, VERDICT_ROW)), UI_SMALL, score.ink, TEXT_CENTRE,
             score.verdict.text);
    SDL_Rect row = cut_top(&box, ui_px(ui, FIGURES_ROW));
    draw_figure(ui, cut_left(&row, row.w * 3 / 7), count_words(score.expansions).text, "expanded");
    draw_figure(ui, rect_column(row, 0, 2, 0), score.steps.text, "steps");
    draw_figure(ui, rect_column(row, 1, 2, 0), score.cost.text, "cost");
    meter(ui, cut_top(&box, ui_px(ui, BAR_HEIGHT - 2)), score.expansions,
          experiment_length(search->experiment), COLOUR_LILAC);
}

SDL_Rect search_frame_draw_card(const SearchFrame *search)
{
    Ui *ui = search->display->ui;
    SDL_Rect map = search->frame->camera->viewport;
    SDL_Rect top = {map.x, map.y - ui_px(ui, CARD_TOP), map.w, ui_px(ui, CARD_TOP)};
    SDL_Rect bottom = {map.x, map.y + map.h, map.w, ui_px(ui, CARD_BOTTOM)};
    search_frame_draw_map(search, SCENE_ITEMS);
    ui_panel(ui, top, UI_PANEL);
    ui_panel(ui, bottom, UI_PANEL);
    draw_score(search, rect_inset(bottom, ui_px(ui, MARGIN), ui_px(ui, 3)));
    return rect_centred(top, top.w - ui_px(ui, MARGIN), ui_px(ui, UI_SMALL_ROW));
}

SDL_Rect search_frame_draw_low_card(const SearchFrame *search)
{
    Ui *ui = search->display->ui;
    SDL_Rect map = search->frame->camera->viewport;
    SDL_Rect side = {map.x - ui_px(ui, CARD_SIDE), map.y, ui_px(ui, CARD_SIDE), map.h};
    search_frame_draw_map(search, SCENE_ITEMS);
    ui_panel(ui, side, UI_PANEL);
    side = rect_inset(side, ui_px(ui, MARGIN / 2), ui_px(ui, MARGIN / 2));
    draw_score(search,
               rect_inset(cut_bottom(&side, ui_px(ui, CARD_BOTTOM)), ui_px(ui, MARGIN / 2), 0));
    return cut_top(&side, ui_px(ui, UI_SMALL_ROW));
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
