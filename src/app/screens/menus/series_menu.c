// Daily and Endless: a page of days or of numbers, and beside it the chosen level, which is made
// while the player looks on.
#include "campaign/series.h"
#include "menu.h"
#include "session/solution.h"
#include "thumbnail.h"
#include "tiptoe/view/palette.h"

enum { PANEL_WIDTH = 860, PANEL_HEIGHT = 484, COLUMNS = 7, ROWS = 6, PAGE_LEVELS = COLUMNS * ROWS };

typedef struct SeriesMenu {
    Menu menu;
    Series series;
    int latest; // the last that can be chosen: today, or one past the next to win
    int chosen;
    int shown; // any level on the page that shows
    Generator *generator;
    Level *level; // the chosen one, once it is made
    Thumbnail thumbnail;
    bool plays_when_made;
} SeriesMenu;

// The levels that show together.
typedef struct Page {
    int first, count;
    int first_cell;
    Words title;
} Page;

static const char *const WEEKDAYS[COLUMNS] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                              "Friday", "Saturday", "Sunday"};
static const char *const MONTHS[] = {"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};

static GDate date_of(int day)
{
    GDate date = {0};
    g_date_set_julian(&date, (guint32)day);
    return date;
}

static Page page_of(const SeriesMenu *self)
{
    if (self->series == SERIES_ENDLESS) {
        int first = self->shown - (self->shown - 1) % PAGE_LEVELS;
        return (Page){first, PAGE_LEVELS, 0,
                      format_words("Levels %d to %d", first, first + PAGE_LEVELS - 1)};
    }
    GDate date = date_of(self->shown);
    int first = self->shown - g_date_get_day(&date) + 1;
    GDateMonth month = g_date_get_month(&date);
    GDateYear year = g_date_get_year(&date);
    return (Page){first, g_date_get_days_in_month(month, year), (first - 1) % COLUMNS,
                  format_words("%s %d", MONTHS[month - 1], year)};
}

static Words chosen_words(const SeriesMenu *self)
{
    if (self->series == SERIES_ENDLESS)
        return format_words("Level %d", self->chosen);
    GDate date = date_of(self->chosen);
    return format_words("%s %d %s", WEEKDAYS[g_date_get_weekday(&date) - 1], g_date_get_day(&date),
                        MONTHS[g_date_get_month(&date) - 1]);
}

static void forget_level(SeriesMenu *self)
{
    g_clear_pointer(&self->generator, generator_free);
    g_clear_pointer(&self->level, level_free);
    thumbnail_clear(&self->thumbnail);
}

static void choose(SeriesMenu *self, int number)
{
    forget_level(self);
    self->chosen = self->shown = number;
    self->plays_when_made = false;
    self->level = series_won_level(self->menu.profile->progress, self->series, number);
    if (!self->level)
        self->generator = generator_new(series_recipe(self->series, number));
}

static void update(Screen *screen, double seconds)
{
    (void)seconds;
    SeriesMenu *self = (SeriesMenu *)screen;
    Deadline deadline = deadline_in(SOLVING_MILLISECONDS);
    if (self->level && self->plays_when_made) {
        screen_ask(screen,
                   (ScreenRequest){GO_PLAY, .level = self->level,
                                   .progress_id = series_id(self->series, self->chosen).text});
        self->plays_when_made = false;
    } else if (self->level && self->thumbnail.wanted_size.x > 0 &&
               !thumbnail_is_ready(&self->thumbnail, self->menu.display)) {
        thumbnail_show_level(&self->thumbnail, self->menu.display, self->level);
    }
    while (self->generator && !deadline_has_passed(deadline)) {
        const Generated *made = generator_advance(self->generator, FRAME_SLICE);
        if (made) {
            self->level = level_copy(made->level);
            g_clear_pointer(&self->generator, generator_free);
        }
    }
}

static bool is_animating(const Screen *screen)
{
    const SeriesMenu *self = (const SeriesMenu *)screen;
    return self->plays_when_made || !thumbnail_is_ready(&self->thumbnail, self->menu.display);
}

static void draw_cell(SeriesMenu *self, SDL_Rect box, int number, int label)
{
    Ui *ui = self->menu.display->ui;
    Words words = format_words("%d", label);
    if (number > self->latest) {
        ui_label(ui, box, UI_SMALL, UI_INK_DIM, TEXT_CENTRE, words.text);
        return;
    }
    Standing best =
        progress_standing(self->menu.profile->progress, series_id(self->series, number).text);
    if (ui_card(ui, box, number == self->chosen)) {
        if (number == self->chosen)
            self->plays_when_made = true;
        else
            choose(self, number);
    }
    SDL_Rect pips = best.won ? cut_bottom(&box, ui_px(ui, 14)) : (SDL_Rect){0};
    ui_label(ui, box, UI_STRONG, best.won ? UI_INK_GOOD : UI_INK, TEXT_CENTRE, words.text);
    pips = rect_centred(cut_top(&pips, ui_px(ui, 6)), ui_px(ui, 24), ui_px(ui, 6));
    for (Medal medal = 0; best.won && medal <= MEDAL_NO_REWIND; medal++)
        ui_fill(ui, rect_column(pips, (int)medal, MEDAL_NO_REWIND + 1, ui_px(ui, 3)),
                best.medals[medal] ? COLOUR_AMBER : COLOUR_INK);
}

static void draw_page(SeriesMenu *self, SDL_Rect area)
{
    Ui *ui = self->menu.display->ui;
    Page page = page_of(self);
    int gap = ui_px(ui, 4);
    SDL_Rect row = cut_top(&area, ui_px(ui, UI_ROW));
    if (ui_button(
            ui, cut_left(&row, row.h),
            (UiButton){.icon = "icon.step_back", .tip = "Earlier", .disabled = page.first == 1}))
        self->shown = page.first - 1;
    if (ui_button(ui, cut_right(&row, row.h),
                  (UiButton){.icon = "icon.step_forward",
                             .tip = "Later",
                             .disabled = page.first + page.count > self->latest}))
        self->shown = page.first + page.count;
    ui_label(ui, row, UI_STRONG, UI_INK, TEXT_CENTRE, page.title.text);

    row = cut_top(&area, ui_px(ui, self->series == SERIES_DAILY ? 28 : UI_GAP));
    for (int i = 0; i < COLUMNS && self->series == SERIES_DAILY; i++)
        ui_label(ui, rect_column(row, i, COLUMNS, gap), UI_SMALL, UI_INK_DIM, TEXT_CENTRE,
                 format_words("%.3s", WEEKDAYS[i]).text);
    int pitch = (area.h + gap) / ROWS;
    for (int i = 0; i < page.count; i++) {
        int cell = page.first_cell + i;
        row = (SDL_Rect){area.x, area.y + cell / COLUMNS * pitch, area.w, pitch - gap};
        draw_cell(self, rect_column(row, cell % COLUMNS, COLUMNS, gap), page.first + i,
                  self->series == SERIES_DAILY ? i + 1 : page.first + i);
    }
}

static void draw_score(const SeriesMenu *self, SDL_Rect row)
{
    LevelScore score = level_score(self->menu.profile->progress, self->level,
                                   series_id(self->series, self->chosen).text);
    score_draw(self->menu.display, row, &score, self->level->par);
}

static void draw_chosen(SeriesMenu *self, SDL_Rect area)
{
    Ui *ui = self->menu.display->ui;
    SDL_Rect button = cut_bottom(&area, ui_px(ui, UI_ROW));
    ui_prefer_next(ui);
    if (ui_button(ui, button, (UiButton){"Play", .primary = true}))
        self->plays_when_made = true;
    SDL_Rect score = rect_inset(cut_bottom(&area, ui_px(ui, 56)), 0, ui_px(ui, 10));
    SDL_Rect row = cut_top(&area, ui_px(ui, 20));
    ui_label(ui, row, UI_SMALL, UI_INK_DIM, TEXT_LEFT, chosen_words(self).text);
    ui_label(ui, row, UI_SMALL, UI_INK_DIM, TEXT_RIGHT,
             format_words("Difficulty %d of %d",
                          series_recipe(self->series, self->chosen).difficulty, MAX_DIFFICULTY)
                 .text);
    ui_label(ui, cut_top(&area, ui_px(ui, 38)), UI_HEADING,
             self->level ? UI_INK_ACCENT : UI_INK_DIM, TEXT_LEFT,
             self->level ? self->level->name : "Laying out the rooms…");
    thumbnail_draw(&self->thumbnail, self->menu.display, area, false);
    if (self->level)
        draw_score(self, score);
}

static Words standing_words(const SeriesMenu *self)
{
    if (self->series == SERIES_ENDLESS)
        return format_words("They grow harder, and you may skip one at a time");
    int streak = daily_streak(self->menu.profile->progress, self->latest);
    return streak == 0 ? format_words("A new level each day, the same for everyone")
                       : format_words("Streak: %d day%s", streak, streak == 1 ? "" : "s");
}

static void draw(Screen *screen)
{
    SeriesMenu *self = (SeriesMenu *)screen;
    if (!menu_begin(&self->menu))
        return;
    Ui *ui = self->menu.display->ui;
    SDL_Rect page = menu_panel(&self->menu, PANEL_WIDTH, PANEL_HEIGHT);
    SDL_Rect header =
        menu_header(&self->menu, &page, self->series == SERIES_DAILY ? "Daily" : "Endless");
    ui_label(ui, header, UI_BODY, UI_INK, TEXT_RIGHT, standing_words(self).text);
    SDL_Rect left = cut_left(&page, page.w * 9 / 20);
    cut_left(&page, ui_px(ui, 24));
    draw_chosen(self, page);
    draw_page(self, left);
}

static void free_menu(Screen *screen)
{
    forget_level((SeriesMenu *)screen);
    menu_free(screen);
}

Screen *series_menu_new(ScreenContext context)
{
    static const ScreenType type = {.name = "series",
                                    .handle = menu_handle,
                                    .update = update,
                                    .draw = draw,
                                    .is_animating = is_animating,
                                    .free = free_menu};
    SeriesMenu *self = menu_new(sizeof *self, &type, context);
    self->series = context.request->to == GO_DAILY ? SERIES_DAILY : SERIES_ENDLESS;
    int next =
        self->series == SERIES_DAILY ? daily_today() : endless_next(context.profile->progress);
    self->latest = next + (self->series == SERIES_ENDLESS);
    choose(self, next);
    return &self->menu.screen;
}
