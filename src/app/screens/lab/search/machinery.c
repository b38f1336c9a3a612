#include "machinery.h"

#include "commentary.h"
#include "pseudocode.h"
#include "search_words.h"

enum { LINE_HEIGHT = 16, INDENT = 11, LISTED = 5, COLUMNS = 5 };

static SDL_Rect cut_line(Form *form)
{
    return cut_top(&form->rest, ui_px(form->display->ui, LINE_HEIGHT));
}

static void draw_code(Form *form, Experiment *experiment, bool may_step)
{
    Ui *ui = form->display->ui;
    CodeLine lit = pseudocode_place(experiment).line;
    for (CodeLine line = 0; line < CODE_LINE_COUNT; line++) {
        const char *text = pseudocode_text(experiment->query.algorithm, line);
        if (!text)
            continue;
        SDL_Rect row = cut_line(form);
        ui_fill(ui, row, line == lit ? COLOUR_TEAL : COLOUR_INK);
        cut_left(&row, ui_px(ui, 4 + INDENT * pseudocode_depth(line)));
        ui_label(ui, row, UI_SMALL, line == lit ? UI_INK : UI_INK_DIM, TEXT_LEFT, text);
    }
    form_row(form, 0);
    SDL_Rect row = form_row(form, UI_SMALL_ROW);
    int gap = ui_px(ui, 4);
    if (ui_button(ui, rect_column(row, 0, 2, gap), (UiButton){"Line back", .disabled = !may_step}))
        pseudocode_step(experiment, -1);
    if (ui_button(ui, rect_column(row, 1, 2, gap), (UiButton){"Next line", .disabled = !may_step}))
        pseudocode_step(experiment, 1);
}

static void draw_cells(Ui *ui, SDL_Rect row, UiInk ink, const Words cells[COLUMNS])
{
    for (int i = 0; i < COLUMNS; i++)
        ui_label(ui, rect_column(row, i, COLUMNS, 0), UI_SMALL, ink, TEXT_CENTRE, cells[i].text);
}

static void draw_waiting_tile(Ui *ui, SDL_Rect row, SearchMoment moment, Tile tile, UiInk ink)
{
    Algorithm algorithm = tape_query(moment.tape).algorithm;
    SearchNode node = tape_node(moment.tape, tile, moment.at);
    Words cells[COLUMNS] = {format_words("%d,%d", tile.x, tile.y), {"–"}, cost_words(node.g)};
    // It was added, or last given a cheaper way, when its parent was expanded.
    if (node.parent != DIR_NONE)
        cells[1] = count_words(tape_times(moment.tape, tile_step(tile, node.parent)).expanded);
    if (algorithm_estimates(algorithm))
        cells[3] = cost_words(node.h);
    if (algorithm == ALGORITHM_ASTAR)
        cells[4] = cost_words(node.priority);
    draw_cells(ui, row, ink, cells);
}

static Tile draw_frontier(Form *form, const Experiment *experiment, const Route *first)
{
    Ui *ui = form->display->ui;
    Algorithm algorithm = experiment->query.algorithm;
    bool is_under_way = experiment->lines_left > 0;
    SearchMoment moment = {experiment->tapes[0], experiment_at(experiment) - is_under_way, 0};
    Words heads[COLUMNS] = {{"tile"}, {"added"}, {"g"}};
    heads[3] = format_words("%s", algorithm_estimates(algorithm) ? "h" : "");
    heads[4] = format_words("%s", algorithm == ALGORITHM_ASTAR ? "f" : "");
    draw_cells(ui, cut_line(form), UI_INK_DIM, heads);
    Tile pointed = NO_TILE;
    for (int i = 0; i < LISTED; i++) {
        SDL_Rect row = cut_line(form);
        bool is_pointed = i < first->count && SDL_PointInRect(&form->display->pointer.at, &row);
        ui_fill(ui, row,
                is_pointed               ? COLOUR_STONE
                : i == 0 && first->count ? COLOUR_MOSS
                                         : COLOUR_INK);
        if (i < first->count)
            draw_waiting_tile(ui, row, moment, first->tiles[i], UI_INK);
        pointed = is_pointed ? first->tiles[i] : pointed;
    }
    form_row(form, 0);
    if (first->count > 1 && tape_status(moment.tape, moment.at) == SEARCH_RUNNING) {
        g_autofree char *why =
            commentary_on_order(moment.tape, moment.at, first->tiles[0], first->tiles[1]);
        form_paragraph(form, UI_SMALL, UI_INK, why);
    }
    return pointed;
}

Tile machinery_draw(Form *form, ExperimentControls *controls)
{
    Experiment *experiment = &controls->experiment;
    bool guessing = controls->guesses.is_on;
    if (ui_toggle(form->display->ui, form_row(form, UI_SMALL_ROW), "Guess the next tile",
                  &guessing))
        controls_set_guessing(controls, guessing);
    draw_code(form, experiment, !guessing);

    if (experiment->query.algorithm == ALGORITHM_GREEDY) {
        form_paragraph(form, UI_SMALL, UI_INK_DIM, "A walk keeps no frontier, only its next tile.");
        return NO_TILE;
    }

    Route first = {0};
    bool is_under_way = experiment->lines_left > 0;
    int count = tape_frontier(experiment->tapes[0], experiment_at(experiment) - is_under_way,
                              guessing ? 0 : LISTED, &first);
    form_heading(form, format_words("Frontier%s: %s", is_under_way ? " before this expansion" : "",
                                    count_words(count).text)
                           .text);
    Tile pointed = NO_TILE;
    if (guessing) {
        form_paragraph(form, UI_SMALL, UI_INK_DIM, "Its order is hidden while you guess.");
        form_fact(form, "Right", "%d", controls->guesses.right);
        form_fact(form, "Wrong", "%d", controls->guesses.wrong);
    } else {
        pointed = draw_frontier(form, experiment, &first);
    }
    route_free(&first);
    return pointed;
}
