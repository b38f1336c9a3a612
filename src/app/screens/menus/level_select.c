// Every level on offer: the campaign by chapters, the lessons, the extras and the player's own.
#include "campaign/own_maps.h"
#include "campaign/story.h"
#include "platform/host.h"
#include "shelf.h"
#include "tiptoe/io/pack.h"

typedef enum Tab { TAB_CAMPAIGN, TAB_LESSONS, TAB_EXTRAS, TAB_OWN, TAB_COUNT } Tab;

typedef struct LevelSelect {
    Menu menu;
    int tab;
    int chapters[CHAPTER_COUNT], chapter_count; // those that have levels
    int chosen_chapter;                         // an index into `chapters`
    Shelf shelf;
    int deleted_count;
} LevelSelect;

static void show_own(LevelSelect *select, ShelfKind kind)
{
    const Profile *profile = select->menu.profile;
    g_autofree char *own = profile->folder ? own_maps_folder(profile->folder) : NULL;
    g_autofree char *deleted = profile->folder ? deleted_maps_folder(profile->folder) : NULL;
    g_autoptr(GPtrArray) deleted_maps = deleted ? pack_list_maps(deleted) : g_ptr_array_new();
    select->deleted_count = (int)deleted_maps->len;
    shelf_fill(&select->shelf, profile, kind, 0, kind == SHELF_DELETED ? deleted : own);
}

static void show_tab(LevelSelect *select)
{
    static const ShelfKind kinds[] = {SHELF_CHAPTER, SHELF_LESSONS, SHELF_EXTRAS};
    if (select->tab == TAB_OWN)
        show_own(select, SHELF_OWN);
    else
        shelf_fill(&select->shelf, select->menu.profile, kinds[select->tab],
                   select->chapters[select->chosen_chapter], NULL);
}

static void show_pack(LevelSelect *select, const char *folder)
{
    select->tab = TAB_OWN;
    shelf_fill(&select->shelf, select->menu.profile, SHELF_PACK, 0, folder);
    ui_reset(select->menu.display->ui);
}

static void delete_or_restore(LevelSelect *select, const char *path)
{
    const char *saves = select->menu.profile->folder;
    Toasts *toasts = select->menu.display->toasts;
    bool restores = select->shelf.kind == SHELF_DELETED;
    g_autofree char *folder = restores ? own_maps_folder(saves) : deleted_maps_folder(saves);
    GError *error = NULL;
    g_autofree char *moved = move_into_folder(path, folder, &error);
    toasts_add_error(toasts, error);
    if (!moved)
        return;
    g_autofree char *name = g_filename_display_basename(moved);
    toasts_add(toasts, TOAST_NOTE, "%s %s", name,
               restores ? "is back in Your maps" : "is in Deleted, from where you can restore it");
    show_own(select, SHELF_OWN);
    ui_reset(select->menu.display->ui);
}

static bool bar_button(Ui *ui, SDL_Rect *bar, UiButton button)
{
    SDL_Rect box = cut_left(bar, ui_button_width(ui, button, bar->h));
    cut_left(bar, ui_px(ui, UI_GAP));
    return ui_button(ui, box, button);
}

static void draw_tally(LevelSelect *select, SDL_Rect *bar)
{
    Ui *ui = select->menu.display->ui;
    Tally tally = shelf_tally(&select->shelf);
    Words words = format_words("%d / %d won · %d / %d medals", tally.won, tally.levels,
                               tally.medals, tally.medals_offered);
    if (select->shelf.is_shut)
        words = format_words("Win half of the chapter before");
    ui_label(ui, cut_right(bar, ui_px(ui, 200)), UI_SMALL, UI_INK, TEXT_RIGHT, words.text);
}

static void draw_chapter_bar(LevelSelect *select, SDL_Rect bar)
{
    Ui *ui = select->menu.display->ui;
    draw_tally(select, &bar);
    Words names[CHAPTER_COUNT];
    const char *labels[CHAPTER_COUNT] = {0};
    for (int i = 0; i < select->chapter_count; i++) {
        const Chapter *chapter = chapter_info(select->chapters[i]);
        names[i] = format_words("%d  %s", select->chapters[i] + 1,
                                bar.w < ui_px(ui, 780) ? chapter->short_name : chapter->name);
        labels[i] = names[i].text;
    }
    bar.w = bar.w * select->chapter_count / CHAPTER_COUNT;
    if (ui_choice(ui, bar, labels, select->chapter_count, &select->chosen_chapter))
        show_tab(select);
}

static void draw_own_bar(LevelSelect *select, SDL_Rect bar)
{
    Menu *menu = &select->menu;
    Ui *ui = menu->display->ui;
    if (bar_button(ui, &bar, (UiButton){"New map", .icon = "icon.plus"}))
        screen_go(&menu->screen, GO_BLANK_MAP);
    if (bar_button(ui, &bar,
                   (UiButton){"Paste a code", "icon.share", "From a friend", .key = "Ctrl+V"}))
        screen_go(&menu->screen, GO_PASTE);
    if (host_can_pick_files() && bar_button(ui, &bar, (UiButton){.label = "Open a file"}))
        host_pick_files();
    Words deleted = format_words("Deleted (%d)", select->deleted_count);
    if (select->deleted_count > 0 &&
        bar_button(ui, &bar, (UiButton){deleted.text, .icon = "icon.delete"}))
        show_own(select, SHELF_DELETED);
    ui_label(ui, bar, UI_SMALL, UI_INK_DIM, TEXT_RIGHT, "Or drop a map or a folder here");
    ui_tip(ui, bar, select->shelf.folder, NULL);
}

static void draw_folder_bar(LevelSelect *select, SDL_Rect bar)
{
    Ui *ui = select->menu.display->ui;
    bool is_pack = select->shelf.kind == SHELF_PACK;
    g_autofree char *name = g_filename_display_basename(select->shelf.folder);
    if (is_pack)
        draw_tally(select, &bar);
    if (bar_button(ui, &bar, (UiButton){"Your maps", .icon = "icon.back"}))
        show_own(select, SHELF_OWN);
    ui_label(ui, bar, is_pack ? UI_STRONG : UI_BODY, is_pack ? UI_INK : UI_INK_DIM, TEXT_LEFT,
             is_pack ? name : "Choose a deleted map to restore it.");
}

static void draw_bar(LevelSelect *select, SDL_Rect bar)
{
    ShelfKind kind = select->shelf.kind;
    if (kind == SHELF_CHAPTER)
        draw_chapter_bar(select, bar);
    else if (kind == SHELF_OWN)
        draw_own_bar(select, bar);
    else if (kind == SHELF_PACK || kind == SHELF_DELETED)
        draw_folder_bar(select, bar);
    else
        ui_label(select->menu.display->ui, bar, UI_BODY, UI_INK_DIM, TEXT_LEFT,
                 kind == SHELF_EXTRAS
                     ? "Outside the campaign, and open from the start."
                     : "Short lessons in the path lab, on how everyone finds their way.");
}

// The cards shrink in a small window, and the text does not.
static SDL_Rect open_panel(Menu *menu)
{
    const Ui *ui = menu->display->ui;
    SDL_Rect window = ui_window(ui);
    int hundred = ui_px(ui, 100);
    return menu_panel(menu, CLAMP(window.w * 100 / hundred - 2 * UI_GAP, 780, 1100),
                      CLAMP(window.h * 100 / hundred - 2 * UI_GAP, 580, 704));
}

static void draw(Screen *screen)
{
    static const char *const names[TAB_COUNT] = {"Campaign", "Lessons", "Extras", "Your maps"};
    LevelSelect *select = (LevelSelect *)screen;
    if (!menu_begin(&select->menu))
        return;
    Ui *ui = select->menu.display->ui;
    SDL_Rect page = open_panel(&select->menu);
    SDL_Rect header = menu_header(&select->menu, &page, "Levels");
    if (ui_choice(ui, cut_right(&header, ui_px(ui, 460)), names, TAB_COUNT, &select->tab))
        show_tab(select);
    draw_bar(select, cut_top(&page, ui_px(ui, UI_SMALL_ROW)));
    cut_top(&page, ui_px(ui, UI_GAP));
    if (select->shelf.cards->len == 0)
        ui_label(ui, page, UI_BODY, UI_INK_DIM, TEXT_CENTRE, "There are no maps here yet.");
    ShelfChoice choice = shelf_draw(&select->shelf, &select->menu, page);
    if (choice.pack)
        show_pack(select, choice.pack);
    else if (choice.moved)
        delete_or_restore(select, choice.moved);
}

static void update(Screen *screen, double seconds G_GNUC_UNUSED)
{
    LevelSelect *select = (LevelSelect *)screen;
    shelf_update(&select->shelf, &select->menu);
}

static bool is_animating(const Screen *screen)
{
    const LevelSelect *select = (const LevelSelect *)screen;
    return shelf_is_loading(&select->shelf, select->menu.display);
}

static void free_select(Screen *screen)
{
    shelf_clear(&((LevelSelect *)screen)->shelf);
    menu_free(screen);
}

// It opens on the chapter being played, or else on the one to go on with.
static void find_chapters(LevelSelect *select)
{
    const Session *session = select->menu.session;
    g_autoptr(GPtrArray) campaign = catalogue_campaign();
    int next = catalogue_next_to_win(campaign, select->menu.profile->progress);
    int level = session && session->source.campaign_level >= 0 ? session->source.campaign_level
                : next < (int)campaign->len ? catalogue_campaign_index(campaign->pdata[next])
                                            : 0;
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        g_autoptr(GPtrArray) levels = catalogue_chapter(chapter);
        if (chapter == level / CHAPTER_LENGTH)
            select->chosen_chapter = select->chapter_count;
        if (levels->len > 0 || chapter == 0)
            select->chapters[select->chapter_count++] = chapter;
    }
}

Screen *level_select_new(ScreenContext context)
{
    static const ScreenType type = {.name = "levels",
                                    .handle = menu_handle,
                                    .update = update,
                                    .draw = draw,
                                    .is_animating = is_animating,
                                    .free = free_select};
    GError *error = NULL;
    progress_refresh(context.profile->progress, &error);
    toasts_add_error(context.display->toasts, error);

    LevelSelect *select = menu_new(sizeof *select, &type, context);
    find_chapters(select);
    const MapSource *source = context.session ? &context.session->source : NULL;
    g_autofree char *pack = context.request->path       ? g_strdup(context.request->path)
                            : source && source->in_pack ? g_path_get_dirname(source->path)
                                                        : NULL;
    if (source && !source->shipped && !source->progress_id)
        select->tab = TAB_OWN;
    if (context.request->to == GO_LESSONS)
        select->tab = TAB_LESSONS;
    if (pack)
        show_pack(select, pack);
    else
        show_tab(select);
    return &select->menu.screen;
}
