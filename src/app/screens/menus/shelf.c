#include "shelf.h"

#include "campaign/catalogue.h"
#include "platform/clock.h"
#include "tiptoe/io/pack.h"

enum { FIRST_SCORING_MILLISECONDS = 40, SCORING_MILLISECONDS = 4, COLUMNS = 4, ROWS = 3 };

static LevelCard *card_at(const Shelf *shelf, guint index)
{
    return &g_array_index(shelf->cards, LevelCard, index);
}

void shelf_clear(Shelf *shelf)
{
    for (guint i = 0; shelf->cards && i < shelf->cards->len; i++) {
        thumbnail_clear(&card_at(shelf, i)->thumbnail);
        g_free(card_at(shelf, i)->path);
        g_free(card_at(shelf, i)->cover);
    }
    g_clear_pointer(&shelf->cards, g_array_unref);
    g_free(shelf->folder);
    *shelf = (Shelf){0};
}

static bool keeps_scores(const Shelf *shelf)
{
    return shelf->kind != SHELF_LESSONS && shelf->kind != SHELF_DELETED;
}

static void score_cards(Shelf *shelf, const Profile *profile, int milliseconds)
{
    Deadline deadline = deadline_in(milliseconds);
    bool is_shipped = shelf->folder == NULL;
    for (; shelf->scored < shelf->cards->len && (is_shipped || !deadline_has_passed(deadline));
         shelf->scored++) {
        LevelCard *card = card_at(shelf, shelf->scored);
        if (!card->cover && keeps_scores(shelf))
            card->score = level_score_in_file(profile->progress, card->path, profile->folder);
        if (shelf->suggested < 0 && shelf->kind == SHELF_PACK && !card->score.best.won)
            shelf->suggested = (int)shelf->scored;
    }
}

static void add_packs(Shelf *shelf, const char *folder)
{
    g_autoptr(GPtrArray) packs = pack_list_packs(folder);
    for (guint i = 0; i < packs->len; i++) {
        g_autoptr(GPtrArray) maps = pack_list_maps(packs->pdata[i]);
        LevelCard card = {g_strdup(packs->pdata[i]), .pack_size = (int)maps->len};
        card.cover = g_strdup(maps->len > 0 ? maps->pdata[0] : "");
        g_array_append_val(shelf->cards, card);
    }
}

void shelf_fill(Shelf *shelf, const Profile *profile, ShelfKind kind, int chapter,
                const char *folder)
{
    char *own_folder = g_strdup(folder); // it may be one of the old cards' paths
    shelf_clear(shelf);
    *shelf = (Shelf){kind, own_folder, g_array_new(FALSE, FALSE, sizeof(LevelCard)),
                     .suggested = -1, .insisted = -1};
    g_autoptr(GPtrArray) paths = kind == SHELF_CHAPTER   ? catalogue_chapter(chapter)
                                 : kind == SHELF_LESSONS ? catalogue_lessons()
                                 : kind == SHELF_EXTRAS  ? catalogue_extras()
                                 : own_folder            ? pack_list_maps(own_folder)
                                                         : g_ptr_array_new();
    if (kind == SHELF_OWN && own_folder)
        add_packs(shelf, own_folder);
    bool is_open = kind != SHELF_CHAPTER || catalogue_chapter_is_open(chapter, profile->progress);
    shelf->is_shut = !is_open;
    for (int i = 0; i < (int)paths->len; i++) {
        LevelCard card = {.path = g_strdup(paths->pdata[i])};
        card.locked =
            kind == SHELF_CHAPTER && !(is_open && catalogue_is_open(paths, profile->progress, i));
        g_array_append_val(shelf->cards, card);
    }
    if (kind == SHELF_CHAPTER && paths->len > 0)
        shelf->suggested = catalogue_next_to_win(paths, profile->progress) % (int)paths->len;
    score_cards(shelf, profile, FIRST_SCORING_MILLISECONDS);
}

// A card in view that has no picture yet, or NULL.
static LevelCard *card_to_picture(const Shelf *shelf, const Display *display)
{
    for (guint i = 0; i < shelf->cards->len; i++)
        if (card_at(shelf, i)->in_view &&
            !thumbnail_is_ready(&card_at(shelf, i)->thumbnail, display))
            return card_at(shelf, i);
    return NULL;
}

void shelf_update(Shelf *shelf, const Menu *menu)
{
    LevelCard *card = card_to_picture(shelf, menu->display);
    if (card)
        thumbnail_load(&card->thumbnail, menu->display, card->cover ? card->cover : card->path);
    score_cards(shelf, menu->profile, SCORING_MILLISECONDS);
}

bool shelf_is_loading(const Shelf *shelf, const Display *display)
{
    return shelf->scored < shelf->cards->len || card_to_picture(shelf, display);
}

Tally shelf_tally(const Shelf *shelf)
{
    Tally tally = {0};
    for (guint i = 0; i < shelf->cards->len; i++)
        if (!card_at(shelf, i)->cover)
            tally_add(&tally, &card_at(shelf, i)->score);
    return tally;
}

// A lock only advises, so that nobody is ever stuck.
static void open_card(Shelf *shelf, Menu *menu, int index, ShelfChoice *choice)
{
    const LevelCard *card = card_at(shelf, (guint)index);
    if (card->locked && shelf->insisted != index) {
        shelf->insisted = index;
    } else if (card->cover) {
        choice->pack = card->path;
    } else if (shelf->kind == SHELF_DELETED) {
        choice->moved = card->path;
    } else if (shelf->kind == SHELF_LESSONS) {
        screen_ask(&menu->screen, (ScreenRequest){GO_LESSON, .path = card->path});
    } else {
        screen_ask(&menu->screen, (ScreenRequest){GO_PLAY, card->path, .with_story = true,
                                                  .in_pack = shelf->kind == SHELF_PACK});
    }
}

static void draw_name(const Shelf *shelf, Display *display, SDL_Rect row, int index)
{
    Ui *ui = display->ui;
    const LevelCard *card = card_at(shelf, (guint)index);
    UiFont font = row.w < ui_px(ui, 200) ? UI_SMALL : UI_STRONG;
    row = rect_inset(row, ui_px(ui, 4), 0);
    if (shelf->kind == SHELF_CHAPTER || shelf->kind == SHELF_LESSONS || shelf->kind == SHELF_PACK) {
        Words number = format_words(
            "%d", 1 + (shelf->kind == SHELF_CHAPTER ? card->score.campaign_level : index));
        int width = text_width(display->text, ui_style(ui, font, UI_INK), number.text);
        ui_label(ui, cut_left(&row, width + ui_px(ui, UI_GAP)), font,
                 card->locked ? UI_INK_DIM : UI_INK_ACCENT, TEXT_LEFT, number.text);
    }
    g_autofree char *file = g_filename_display_basename(card->path);
    const char *name = card->thumbnail.name && !card->cover ? card->thumbnail.name : file;
    if (card->thumbnail.loaded)
        ui_label(ui, row, font, card->locked ? UI_INK_DIM : UI_INK, TEXT_LEFT, name);
}

static bool footer_button(Ui *ui, SDL_Rect *row, UiButton button)
{
    int height = ui_px(ui, UI_SMALL_ROW - 2);
    SDL_Rect box = cut_right(row, button.label ? ui_button_width(ui, button, height) : height);
    cut_right(row, ui_px(ui, 2));
    return ui_button(ui, rect_centred(box, box.w, height), button);
}

static void draw_score(Menu *menu, SDL_Rect row, const LevelCard *card)
{
    Ui *ui = menu->display->ui;
    const LevelScore *score = &card->score;
    TimeText time = time_text(score->best.ticks);
    UiButton watch = {time.text, .tip = "Watch your best run",
                      .icon = row.w > ui_px(ui, 220) ? "icon.play" : NULL};
    if (score->best.won && footer_button(ui, &row, watch))
        screen_ask(&menu->screen,
                   (ScreenRequest){GO_WATCH, card->path,
                                   .replay = progress_replay(menu->profile->progress, score->id)});
    medals_draw(menu->display, row, score);
}

static void draw_footer(const Shelf *shelf, Menu *menu, SDL_Rect row, const LevelCard *card,
                        ShelfChoice *choice)
{
    Ui *ui = menu->display->ui;
    g_autofree char *file = g_filename_display_basename(card->path);
    if (card->cover) {
        ui_label(ui, rect_inset(row, ui_px(ui, 4), 0), UI_SMALL, UI_INK_DIM, TEXT_LEFT,
                 format_words("A pack of %d", card->pack_size).text);
        return;
    }
    if (shelf->kind == SHELF_OWN &&
        footer_button(ui, &row, (UiButton){.icon = "icon.delete", .tip = "Move to Deleted"}))
        choice->moved = card->path;
    if (shelf->kind == SHELF_OWN &&
        footer_button(ui, &row, (UiButton){.icon = "icon.pencil", .tip = "Edit"}))
        screen_ask(&menu->screen, (ScreenRequest){GO_EDIT, .path = card->path});
    if (keeps_scores(shelf))
        draw_score(menu, row, card);
    else if (shelf->kind == SHELF_DELETED)
        ui_label(ui, rect_inset(row, ui_px(ui, 4), 0), UI_SMALL, UI_INK_DIM, TEXT_LEFT, file);
}

static void draw_offer_to_skip(Ui *ui, SDL_Rect box)
{
    box = rect_centred(box, box.w, ui_px(ui, 44));
    ui_label(ui, cut_top(&box, box.h / 2), UI_STRONG, UI_INK_ACCENT, TEXT_CENTRE, "Skip ahead?");
    ui_label(ui, box, UI_SMALL, UI_INK, TEXT_CENTRE, "Choose it again to play");
}

static void draw_card(Shelf *shelf, Menu *menu, SDL_Rect box, int index, ShelfChoice *choice)
{
    Display *display = menu->display;
    Ui *ui = display->ui;
    LevelCard *card = card_at(shelf, (guint)index);
    int line = ui_art_scale(ui);
    ui_frame(ui, box, UI_WELL);
    SDL_Rect footer = cut_bottom(&box, ui_px(ui, shelf->kind == SHELF_LESSONS ? 0 : 38));
    footer = rect_inset(footer, ui_px(ui, 5), 0);
    footer.y -= line / 2;
    if (index == shelf->suggested)
        ui_prefer_next(ui);
    if (ui_card(ui, box, index == shelf->suggested && !card->score.best.won && !card->locked))
        open_card(shelf, menu, index, choice);
    g_autofree char *file = g_filename_display_basename(card->path);
    if (card->thumbnail.problem || shelf->kind == SHELF_OWN)
        ui_tip(ui, box, card->thumbnail.problem ? card->thumbnail.problem : file, NULL);

    box = rect_inset(box, 2 * line, 2 * line);
    draw_name(shelf, display, cut_bottom(&box, ui_px(ui, 26)), index);
    if (card->in_view)
        thumbnail_draw(&card->thumbnail, display, box, card->locked);
    if (card->locked && index != shelf->insisted)
        ui_icon(ui, rect_centred(box, ART_TILE * line, ART_TILE * line), "icon.lock");
    else if (card->locked)
        draw_offer_to_skip(ui, box);
    if (card->thumbnail.problem)
        ui_label(ui, box, UI_SMALL, UI_INK_DANGER, TEXT_CENTRE, "This map has a fault");
    draw_footer(shelf, menu, footer, card, choice);
}

ShelfChoice shelf_draw(Shelf *shelf, Menu *menu, SDL_Rect page)
{
    Ui *ui = menu->display->ui;
    ShelfChoice choice = {0};
    // A whole chapter shows at once. The player's own cards have more buttons, and are wider.
    int columns =
        shelf->kind == SHELF_EXTRAS || (shelf->kind == SHELF_OWN && page.w < ui_px(ui, 1000))
            ? COLUMNS - 1
            : COLUMNS;
    int gap = ui_px(ui, UI_GAP), pitch = (page.h + gap) / (shelf->kind == SHELF_EXTRAS ? 2 : ROWS);
    int count = (int)shelf->cards->len, rows = (count + columns - 1) / columns;
    SDL_Rect list = ui_scroll_begin(ui, page, rows * pitch - gap, &shelf->scrolled);
    for (int index = 0; index < count; index++) {
        SDL_Rect row = {list.x, list.y + index / columns * pitch, list.w, pitch - gap};
        SDL_Rect box = rect_column(row, index % columns, columns, gap);
        LevelCard *card = card_at(shelf, (guint)index);
        card->in_view = SDL_HasIntersection(&box, &page);
        if (!card->in_view)
            thumbnail_clear(&card->thumbnail);
        draw_card(shelf, menu, box, index, &choice);
    }
    ui_scroll_end(ui);
    return choice;
}
