#include "search_form.h"

#include "search_words.h"

static bool option(Ui *ui, SDL_Rect row, int column, int columns, UiButton button)
{
    return ui_button(ui, rect_column(row, column, columns, ui_px(ui, 2)), button) &&
           !button.selected;
}

bool form_algorithm(Form *form, SearchQuery *query)
{
    static const Algorithm order[ALGORITHM_COUNT] = {
        ALGORITHM_BFS, ALGORITHM_DIJKSTRA, ALGORITHM_ASTAR, ALGORITHM_GREEDY, ALGORITHM_BEST_FIRST};
    enum { IN_FIRST_ROW = 3 };
    Ui *ui = form->display->ui;
    Algorithm before = query->algorithm;
    SDL_Rect first = form_row(form, UI_SMALL_ROW), second = form_row(form, UI_SMALL_ROW);
    SDL_Rect boxes[ALGORITHM_COUNT];
    for (int i = 0; i < IN_FIRST_ROW; i++)
        boxes[i] = rect_column(first, i, IN_FIRST_ROW, ui_px(ui, 2));
    boxes[IN_FIRST_ROW] = cut_left(&second, second.w * 3 / 7);
    cut_left(&second, ui_px(ui, 2));
    boxes[IN_FIRST_ROW + 1] = second;
    for (int i = 0; i < ALGORITHM_COUNT; i++)
        if (ui_button(ui, boxes[i],
                      (UiButton){search_title(order[i]), .selected = order[i] == before}))
            query->algorithm = order[i];
    if (query->algorithm != before && query->algorithm != ALGORITHM_ASTAR)
        query->weight = 0;
    return query->algorithm != before;
}

static bool choose_heuristic(Form *form, SearchQuery *query)
{
    static const char *const tips[HEURISTIC_COUNT] = {
        [HEURISTIC_MANHATTAN] = "Across plus down: exact on open floor with no diagonals",
        [HEURISTIC_OCTILE] = "Diagonally, then straight: exact on open floor with diagonals",
        [HEURISTIC_EUCLIDEAN] = "The straight line: never too high, and often too low",
        [HEURISTIC_NONE] = "Always 0",
    };
    Heuristic used = search_query_resolve(*query).heuristic;
    bool changed = false;
    SDL_Rect row = {0};
    for (int i = 0; i < HEURISTIC_COUNT - 1; i++) {
        Heuristic heuristic = (Heuristic)(HEURISTIC_DEFAULT + 1 + i);
        if (i % 2 == 0)
            row = form_row(form, UI_SMALL_ROW);
        if (option(form->display->ui, row, i % 2, 2,
                   (UiButton){heuristic_title(heuristic), .tip = tips[heuristic],
                              .selected = heuristic == used})) {
            query->heuristic = heuristic;
            changed = true;
        }
    }
    return changed;
}

bool form_estimate(Form *form, SearchQuery *query)
{
    static const int weights[] = {500,  750,  1000, 1100, 1250, 1500, 1750,
                                  2000, 2500, 3000, 4000, 5000, 10000};
    if (!algorithm_estimates(query->algorithm))
        return false;
    form_heading(form, "Estimate, h");
    bool changed = choose_heuristic(form, query);
    int weight = query->weight ? query->weight : WEIGHT_ONE;
    if (query->algorithm != ALGORITHM_ASTAR || query->heuristic == HEURISTIC_NONE ||
        !form_scale(form, format_words("Weight %s", weight_words(weight).text).text, weights,
                    (int)G_N_ELEMENTS(weights), &weight))
        return changed;
    query->weight = weight;
    return true;
}
