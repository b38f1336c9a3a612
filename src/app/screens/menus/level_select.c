// Every level on offer, as cards on four shelves.
#include "campaign/catalogue.h"
#include "menu.h"
#include "thumbnail.h"
#include "tiptoe/view/palette.h"

typedef enum Shelf { SHELF_CAMPAIGN, SHELF_LESSONS, SHELF_EXTRAS, SHELF_OWN, SHELF_COUNT } Shelf;

typedef struct Card {
    Thumbnail thumbnail;
    Standing best;
    bool locked;
    bool in_view; // only these keep their pictures
} Card;

typedef struct LevelSelect {
    Menu menu;
    int shelf;
    GPtrArray *paths;
    Card *cards;   // one for each path
    int suggested; // the card that the keyboard starts on
    int scrolled;
    Tally tally;
} LevelSelect;

static bool keeps_scores(const LevelSelect *select)
{
    return select->shelf == SHELF_CAMPAIGN || select->shelf == SHELF_EXTRAS;
}

static void empty_shelf(LevelSelect *select)
{
    for (unsigned i = 0; select->paths && i < select->paths->len; i++)
        thumbnail_clear(&select->cards[i].thumbnail);
    g_clear_pointer(&select->cards, g_free);
    g_clear_pointer(&select->paths, g_ptr_array_unref);
}

static void fill_shelf(LevelSelect *select)
{
    const Profile *profile = select->menu.profile;
    empty_shelf(select);
    select->scrolled = 0;
    select->paths = select->shelf == SHELF_CAMPAIGN  ? catalogue_campaign()
                    : select->shelf == SHELF_LESSONS ? catalogue_lessons()
                    : select->shelf == SHELF_EXTRAS  ? catalogue_extras()
                                                     : catalogue_own_maps(profile->folder);
    select->cards = g_new0(Card, select->paths->len);
    for (int i = 0; keeps_scores(select) && i < (int)select->paths->len; i++) {
        select->cards[i].best = catalogue_standing(profile->progress, select->paths->pdata[i]);
        select->cards[i].locked = select->shelf == SHELF_CAMPAIGN &&
                                  !catalogue_is_open(select->paths, profile->progress, i);
    }
}

// A card in view that has no picture yet, or -1.
static int card_to_load(const LevelSelect *select)
{
    for (int i = 0; i < (int)select->paths->len; i++)
        if (select->cards[i].in_view &&
            !thumbnail_is_ready(&select->cards[i].thumbnail, select->menu.display))
            return i;
    return -1;
}

// One a frame, so that the screen opens at once.
static void update(Screen *screen, double seconds)
{
    (void)seconds;
    LevelSelect *select = (LevelSelect *)screen;
    int index = card_to_load(select);
    if (index >= 0)
        thumbnail_load(&select->cards[index].thumbnail, select->menu.display,
                       select->paths->pdata[index]);
}

static bool is_animating(const Screen *screen)
{
    return card_to_load((const LevelSelect *)screen) >= 0;
}

static void open_card(LevelSelect *select, int index)
{
    Menu *menu = &select->menu;
    if (select->cards[index].locked)
        toasts_add(menu->display->toasts, TOAST_NOTE, "Win an earlier level to open this one.");
    else if (select->shelf == SHELF_LESSONS)
        screen_ask(&menu->screen, (ScreenRequest){GO_LESSON, .lesson = index});
    else
        screen_ask(&menu->screen, (ScreenRequest){GO_PLAY, .path = select->paths->pdata[index]});
}

static void draw_name(const LevelSelect *select, SDL_Rect row, int index)
{
    Ui *ui = select->menu.display->ui;
    const Card *card = &select->cards[index];
    UiFont font = row.w < ui_px(ui, 200) ? UI_SMALL : UI_STRONG;
    row = rect_inset(row, ui_px(ui, 4), 0);
    if (select->shelf == SHELF_CAMPAIGN || select->shelf == SHELF_LESSONS) {
        g_autofree char *number = g_strdup_printf("%d", index + 1);
        int width = text_width(select->menu.display->text, ui_style(ui, font, UI_INK), number);
        ui_label(ui, cut_left(&row, width + ui_px(ui, UI_GAP)), font,
                 card->locked ? UI_INK_DIM : UI_INK_ACCENT, TEXT_LEFT, number);
    }
    g_autofree char *file = g_filename_display_basename(select->paths->pdata[index]);
    const char *name = card->thumbnail.name ? card->thumbnail.name : file;
    if (card->thumbnail.loaded)
        ui_label(ui, row, font, card->locked ? UI_INK_DIM : UI_INK, TEXT_LEFT, name);
}

static void draw_scores(LevelSelect *select, SDL_Rect row, int index)
{
    Menu *menu = &select->menu;
    Ui *ui = menu->display->ui;
    const Card *card = &select->cards[index];
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        SDL_Rect box = cut_left(&row, ART_TILE * ui_art_scale(ui));
        medal_draw(menu->display, box, medal, card->best.medals[medal]);
        ui_tip(ui, box, medal_info(medal)->rule, NULL);
    }
    if (!card->best.won)
        return;
    TimeText time = time_text(card->best.ticks);
    UiButton watch = {time.text, .tip = "Watch your best run",
                      .icon = row.w > ui_px(ui, 90) ? "icon.play" : NULL};
    int height = ui_px(ui, UI_SMALL_ROW);
    SDL_Rect box = cut_right(&row, ui_button_width(ui, watch, height));
    if (ui_button(ui, rect_centred(box, box.w, height), watch)) {
        const char *path = select->paths->pdata[index];
        g_autofree char *level = catalogue_level_id(path);
        screen_ask(&menu->screen,
                   (ScreenRequest){GO_WATCH, path,
                                   .replay = progress_replay(menu->profile->progress, level)});
    }
}

static void draw_card(LevelSelect *select, SDL_Rect box, int index)
{
    Display *display = select->menu.display;
    Ui *ui = display->ui;
    Card *card = &select->cards[index];
    int line = ui_art_scale(ui);
    ui_frame(ui, box, UI_WELL);
    int footer_height = ui_px(ui, keeps_scores(select) ? 38 : select->shelf == SHELF_OWN ? 26 : 0);
    SDL_Rect footer = rect_inset(cut_bottom(&box, footer_height), ui_px(ui, 5), 0);
    footer.y -= line / 2;
    bool suggested = select->shelf == SHELF_CAMPAIGN && index == select->suggested;
    if (suggested)
        ui_prefer_next(ui);
    if (ui_card(ui, box, suggested && !card->best.won))
        open_card(select, index);
    if (card->thumbnail.problem)
        ui_tip(ui, box, card->thumbnail.problem, NULL);

    box = rect_inset(box, 2 * line, 2 * line);
    draw_name(select, cut_bottom(&box, ui_px(ui, 26)), index);
    thumbnail_draw(&card->thumbnail, display, box, card->locked);
    if (card->locked)
        ui_icon(ui, rect_centred(box, ART_TILE * line, ART_TILE * line), "icon.lock");
    if (card->thumbnail.problem)
        ui_label(ui, box, UI_SMALL, UI_INK_DANGER, TEXT_CENTRE, "This map has a fault");

    g_autofree char *file = g_filename_display_basename(select->paths->pdata[index]);
    if (keeps_scores(select))
        draw_scores(select, footer, index);
    else if (select->shelf == SHELF_OWN)
        ui_label(ui, rect_inset(footer, line, 0), UI_SMALL, UI_INK_DIM, TEXT_LEFT, file);
}

static void draw_shelf(LevelSelect *select, SDL_Rect page)
{
    Menu *menu = &select->menu;
    Ui *ui = menu->display->ui;
    int gap = ui_px(ui, UI_GAP), first = select->shelf == SHELF_OWN; // after "New map"
    // The whole campaign shows at once. The other shelves are short, and have larger cards.
    int columns = select->shelf == SHELF_CAMPAIGN ? 4 : 3;
    int pitch = (page.h + gap) / (columns - 1);
    int count = first + (int)select->paths->len, rows = (count + columns - 1) / columns;
    SDL_Rect list = ui_scroll_begin(ui, page, rows * pitch - gap, &select->scrolled);
    for (int place = 0; place < count; place++) {
        SDL_Rect row = {list.x, list.y + place / columns * pitch, list.w, pitch - gap};
        SDL_Rect box = rect_column(row, place % columns, columns, gap);
        if (place < first) {
            if (ui_button(ui, box, (UiButton){.label = "New map", .icon = "icon.plus"}))
                screen_go(&menu->screen, GO_BLANK_MAP);
            continue;
        }
        Card *card = &select->cards[place - first];
        card->in_view = SDL_HasIntersection(&box, &page);
        if (card->in_view || keeps_scores(select)) {
            draw_card(select, box, place - first);
        } else {
            // Out of view it is only a stop for the keyboard.
            thumbnail_clear(&card->thumbnail);
            if (ui_card(ui, box, false))
                open_card(select, place - first);
        }
    }
    ui_scroll_end(ui);
}

static char *shelf_note(const LevelSelect *select)
{
    const char *folder = select->menu.profile->folder;
    switch ((Shelf)select->shelf) {
    case SHELF_LESSONS:
        return g_strdup(
            "Short lessons in the path lab, on how the hero and his enemies find their way.");
    case SHELF_EXTRAS:
        return g_strdup("Outside the campaign, and open from the start.");
    default:
        return g_strdup_printf(
            "Drop a text, Tiled or Moving AI map on this window to play it.%s%s%s",
            folder ? "\nThose in " : "", folder ? folder : "",
            folder ? "maps are listed here." : "");
    }
}

static void draw(Screen *screen)
{
    static const char *const names[SHELF_COUNT] = {"Campaign", "Lessons", "Extras", "Your maps"};
    LevelSelect *select = (LevelSelect *)screen;
    if (!menu_begin(&select->menu))
        return;
    Display *display = select->menu.display;
    Ui *ui = display->ui;
    SDL_Rect page = menu_panel(&select->menu, 1100, 690);
    SDL_Rect header = menu_header(&select->menu, &page, "Levels");
    if (ui_choice(ui, cut_right(&header, ui_px(ui, 460)), names, SHELF_COUNT, &select->shelf))
        fill_shelf(select);
    g_autofree char *medals =
        g_strdup_printf("%d / %d", select->tally.medals, select->tally.levels * MEDAL_COUNT);
    medal_draw(display, cut_left(&header, header.h), MEDAL_UNSEEN, true);
    ui_label(ui, header, UI_STRONG, UI_INK, TEXT_LEFT, medals);

    if (select->shelf != SHELF_CAMPAIGN) {
        g_autofree char *note = shelf_note(select);
        ui_paragraph(ui, &page, UI_BODY, UI_INK_DIM, note);
        cut_top(&page, ui_px(ui, 12));
    }
    draw_shelf(select, page);
}

static void free_select(Screen *screen)
{
    empty_shelf((LevelSelect *)screen);
    menu_free(screen);
}

Screen *level_select_new(ScreenContext context)
{
    static const ScreenType type = {.name = "levels",
                                    .handle = menu_handle,
                                    .update = update,
                                    .draw = draw,
                                    .is_animating = is_animating,
                                    .free = free_select};
    Profile *profile = context.profile;
    GError *error = NULL;
    progress_refresh(profile->progress, &error);
    toasts_add_error(context.display->toasts, error);

    LevelSelect *select = menu_new(sizeof *select, &type, context);
    fill_shelf(select);
    select->tally = catalogue_tally(select->paths, profile->progress);
    select->suggested = catalogue_next_to_win(select->paths, profile->progress);
    if (select->suggested == select->tally.levels)
        select->suggested = 0;
    return &select->menu.screen;
}
