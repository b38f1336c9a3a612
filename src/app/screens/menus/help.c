// How to play, the controls as they are now bound, and who and what is on the map.
#include "menu.h"
#include "platform/host.h"
#include "tiptoe/view/terrain.h"

typedef struct Help {
    Menu menu;
    int page;
    int scrolled;
} Help;

typedef struct Topic {
    const char *sprite, *name, *about;
} Topic;

// A picture in a well, with a name and a line or two beside it.
static void draw_entry(Display *display, SDL_Rect row, Sprite sprite, int frame, Topic topic)
{
    Ui *ui = display->ui;
    row = rect_inset(row, 0, ui_px(ui, 3));
    SDL_Rect well = cut_left(&row, row.h);
    ui_frame(ui, well, UI_WELL);
    ui_sprite(ui, rect_inset(well, ui_px(ui, 3), ui_px(ui, 3)), sprite, frame, (SpriteStyle){0});
    cut_left(&row, ui_px(ui, 12));

    UiFont font = row.w > ui_px(ui, 400) ? UI_BODY : UI_SMALL;
    int name_height = ui_px(ui, 22);
    SDL_Point size =
        text_wrapped_size(display->text, ui_style(ui, font, UI_INK), row.w, topic.about);
    row = rect_centred(row, row.w, name_height + size.y);
    g_autofree char *name = g_strdup(topic.name);
    name[0] = g_ascii_toupper(name[0]);
    ui_label(ui, cut_top(&row, name_height), UI_STRONG, UI_INK_ACCENT, TEXT_LEFT, name);
    ui_paragraph(ui, &row, font, UI_INK, topic.about);
}

static void draw_topics(Display *display, SDL_Rect column, int pitch, const Topic *topics,
                        int count)
{
    for (int i = 0; i < count; i++)
        draw_entry(display, cut_top(&column, pitch), atlas_find(display->atlas, topics[i].sprite),
                   0, topics[i]);
}

static void draw_basics(Help *help, SDL_Rect page)
{
    static const Topic topics[] = {
        {"gem", "Take every gem, then get out",
         "Click a tile to walk there. Anyone who touches you has caught you."},
        {"mark.seen", "Look before you step",
         "Point at a tile to see the future. The route turns red from where you would be seen."},
        {"icon.pebble", "Lure, hide or go round",
         "Guards go to look at a thrown pebble, and cannot see you in tall grass."},
        {"icon.pause", "Take your time", "Pause whenever you like, and give orders while paused."},
        {"icon.rewind", "Change your mind", "Rewind as far as you want, even after being caught."},
    };
    Display *display = help->menu.display;
    Ui *ui = display->ui;
    SDL_Rect medals = cut_bottom(&page, ui_px(ui, 76));
    ui_rule(ui, cut_bottom(&page, ui_px(ui, 20)));
    draw_topics(display, page, page.h / (int)G_N_ELEMENTS(topics), topics, G_N_ELEMENTS(topics));
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        const MedalInfo *info = medal_info(medal);
        draw_entry(display, rect_column(medals, (int)medal, MEDAL_COUNT, ui_px(ui, UI_GAP)),
                   atlas_find(display->atlas, info->sprite), 1,
                   (Topic){.name = info->name, .about = info->rule});
    }
}

// `spare` may be empty.
static void draw_control(Ui *ui, SDL_Rect row, const char *does, const char *key, const char *spare)
{
    ui_label(ui, cut_right(&row, row.w * 55 / 100), UI_BODY, UI_INK, TEXT_LEFT, does);
    ui_key_cap(ui, &row, key);
    cut_left(&row, ui_px(ui, 4));
    if (*spare)
        ui_key_cap(ui, &row, spare);
}

static void draw_controls(Help *help, SDL_Rect page)
{
    static const struct {
        const char *does, *with, *also;
    } mouse[] = {
        {"Foresee the walk", "Point", ""},
        {"Walk there", "Click", ""},
        {"Steer as you go", "Hold click", ""},
        {"Add a stop", "Shift", "Click"},
        {"Throw a pebble", "Right click", ""},
        {"See who would come", "Hold right click", ""},
        {"Zoom", "Wheel", ""},
        {"Look around", "Middle drag", ""},
    };
    Ui *ui = help->menu.display->ui;
    const Settings *settings = help->menu.profile->settings;
    int pitch = page.h / (ACTION_REBINDABLE_COUNT + 2);
    SDL_Rect left = rect_column(page, 0, 2, ui_px(ui, 32));
    ui_label(ui, cut_top(&left, pitch), UI_STRONG, UI_INK_GOOD, TEXT_LEFT, "Mouse");
    for (size_t i = 0; i < G_N_ELEMENTS(mouse); i++)
        draw_control(ui, cut_top(&left, pitch), mouse[i].does, mouse[i].with, mouse[i].also);
    cut_top(&left, pitch);
    ui_label(ui, cut_top(&left, pitch), UI_STRONG, UI_INK_GOOD, TEXT_LEFT, "Menus");
    draw_control(ui, cut_top(&left, pitch), "Move", "Arrows", "Tab");
    draw_control(ui, cut_top(&left, pitch), "Choose", "Enter", "");
    draw_control(ui, cut_top(&left, pitch), "Go back", "Esc", "");

    SDL_Rect right = rect_column(page, 1, 2, ui_px(ui, 32));
    ui_label(ui, cut_top(&right, pitch), UI_STRONG, UI_INK_GOOD, TEXT_LEFT, "Keys");
    for (Action action = 0; action < ACTION_REBINDABLE_COUNT; action++) {
        const ActionInfo *info = action_info(action);

        bool has_spare = action_of_key(settings, info->spare_key, false) == action &&
                         info->spare_key != action_key(settings, action);
        g_autofree char *key = g_strdup(action_key_name(settings, action));
        draw_control(ui, cut_top(&right, pitch), info->label, key,
                     has_spare ? SDL_GetKeyName(info->spare_key) : "");
    }
    if (host_can_quit())
        draw_control(ui, cut_top(&right, pitch), "Quit", "Ctrl", "Q");
}

static void draw_cast(Help *help, SDL_Rect page)
{
    static const Topic moods[] = {
        {"mark.search", "Searching", "It heard something, or has lost you."},
        {"mark.alert", "Alert", "It has seen you, and is coming."},
    };
    Display *display = help->menu.display;
    Ui *ui = display->ui;
    int pitch = ui_px(ui, 76);
    SDL_Rect footer = cut_bottom(&page, pitch);
    ui_rule(ui, cut_bottom(&page, ui_px(ui, 14)));
    for (int i = 0; i < 2; i++)
        draw_topics(display, rect_column(footer, i, 2, ui_px(ui, UI_GAP)), pitch, &moods[i], 1);

    SDL_Rect list = ui_scroll_begin(ui, page, pitch * enemy_kind_count(), &help->scrolled);
    for (int i = 0; i < enemy_kind_count(); i++) {
        const EnemyKind *kind = enemy_kind(i);
        draw_entry(display, cut_top(&list, pitch),
                   atlas_costume(display->atlas, kind->name, NULL).down, 0,
                   (Topic){.name = kind->name, .about = kind->about});
    }
    ui_scroll_end(ui);
}

static void draw_tiles(Help *help, SDL_Rect page)
{
    static const Topic things[] = {
        {"gem", "Gem", "You need them all before you can leave."},
        {"exit.open", "Exit", "The way out. It opens with the last gem."},
        {"key", "Key", "Opens one locked door."},
        {"compass", "Compass", "With it you find the way round walls."},
        {"icon.pebble", "Pebble", "Guards in earshot go to where it lands."},
        {"mark.seen", "Seen here", "Foresight: where someone would spot you."},
        {"mark.caught", "Caught here", "Foresight: where this walk would end badly."},
    };
    Display *display = help->menu.display;
    int pitch = page.h / TERRAIN_COUNT, gap = ui_px(display->ui, UI_PAD);
    SDL_Rect left = rect_column(page, 0, 2, gap);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        draw_entry(display, cut_top(&left, pitch), terrain_sprite(display->atlas, terrain), 0,
                   (Topic){.name = terrain_name(terrain), .about = terrain_about(terrain)});
    draw_topics(display, rect_column(page, 1, 2, gap), pitch, things, G_N_ELEMENTS(things));
}

static void draw(Screen *screen)
{
    static const char *const names[] = {"Basics", "Controls", "Enemies", "Tiles"};
    static void (*const pages[])(Help *, SDL_Rect) = {draw_basics, draw_controls, draw_cast,
                                                      draw_tiles};
    Help *help = (Help *)screen;
    if (!menu_begin(&help->menu))
        return;
    Ui *ui = help->menu.display->ui;
    SDL_Rect page = menu_panel(&help->menu, 780, 580);
    SDL_Rect header = menu_header(&help->menu, &page, "Help");
    ui_prefer_next(ui);
    ui_choice(ui, cut_right(&header, ui_px(ui, 460)), names, G_N_ELEMENTS(names), &help->page);
    pages[help->page](help, page);
}

static void handle(Screen *screen, const Intent *intent)
{
    Menu *menu = (Menu *)screen;
    if (intent->action == ACTION_HELP)
        screen_go(&menu->screen, GO_BACK);
    else
        menu_handle(screen, intent);
}

Screen *help_screen_new(ScreenContext context)
{
    static const ScreenType type = {
        .name = "help", .handle = handle, .draw = draw, .free = menu_free};
    return menu_new(sizeof(Help), &type, context);
}
