// How to play, the controls as they are now bound, and who and what is on the map.
#include "menu.h"
#include "platform/gamepad.h"
#include "platform/host.h"
#include "tiptoe/view/terrain.h"

typedef struct Help {
    Menu menu;
    int page;
    int height, scrolled; // of the page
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

static void draw_topics(Display *display, SDL_Rect *column, int pitch, const Topic *topics,
                        int count)
{
    for (int i = 0; i < count; i++)
        draw_entry(display, cut_top(column, pitch), atlas_find(display->atlas, topics[i].sprite), 0,
                   topics[i]);
}

// Each page returns how far down it has drawn.
static int draw_basics(Help *help, SDL_Rect page)
{
    static const Topic topics[] = {
        {"gem", "Take every gem, then get out",
         "Click a tile to walk there. Anyone who touches you has caught you."},
        {"mark.seen", "Look before you step",
         "Point at a tile to see the future. The route turns red from where you would be seen."},
        {"icon.pebble", "Lure, hide or go round",
         "Guards go to look at a thrown pebble, and cannot see you in tall grass."},
        {"icon.pause", "Take your time",
         "Pause whenever you like. Drag the timeline to look ahead, and give orders for later."},
        {"icon.rewind", "Change your mind", "Rewind as far as you want, even after being caught."},
    };
    Display *display = help->menu.display;
    Ui *ui = display->ui;
    draw_topics(display, &page, ui_px(ui, 72), topics, G_N_ELEMENTS(topics));
    ui_rule(ui, cut_top(&page, ui_px(ui, 20)));
    SDL_Rect row = {0};
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        const MedalInfo *info = medal_info(medal);
        if (medal % 2 == 0)
            row = cut_top(&page, ui_px(ui, 72));
        draw_entry(display, rect_column(row, (int)medal % 2, 2, ui_px(ui, UI_GAP)),
                   atlas_find(display->atlas, info->sprite), 1,
                   (Topic){.name = info->name, .about = info->rule});
    }
    return page.y;
}

// `also` may be NULL.
static void draw_control(Ui *ui, SDL_Rect *column, const char *does, const char *with,
                         const char *also)
{
    SDL_Rect row = cut_top(column, ui_px(ui, 29));
    ui_label(ui, cut_right(&row, row.w * 52 / 100), UI_BODY, UI_INK, TEXT_LEFT, does);
    ui_key_cap(ui, &row, with);
    cut_left(&row, ui_px(ui, 4));
    if (also)
        ui_key_cap(ui, &row, also);
}

static void draw_heading(Ui *ui, SDL_Rect *column, const char *name)
{
    ui_label(ui, cut_top(column, ui_px(ui, 40)), UI_STRONG, UI_INK_GOOD, TEXT_LEFT, name);
}

static void draw_devices(Ui *ui, SDL_Rect *column)
{
    draw_heading(ui, column, "Mouse");
    draw_control(ui, column, "Foresee the walk", "Point", NULL);
    draw_control(ui, column, "Walk there", "Click", NULL);
    draw_control(ui, column, "Steer as you go", "Hold click", NULL);
    draw_control(ui, column, "Add a stop", "Shift", "Click");
    draw_control(ui, column, "Throw a pebble", "Right click", NULL);
    draw_control(ui, column, "See who would come", "Hold right click", NULL);
    draw_control(ui, column, "Zoom", "Wheel", NULL);
    draw_control(ui, column, "Look around", "Middle drag", NULL);
    draw_heading(ui, column, "Touch");
    draw_control(ui, column, "Foresee the walk", "Tap", "Drag");
    draw_control(ui, column, "Walk there", "Tap it again", NULL);
    draw_control(ui, column, "Zoom, look around", "Two fingers", NULL);
    draw_heading(ui, column, "Gamepad");
    for (const GamepadHelp *row = GAMEPAD_HELP; row->control; row++)
        draw_control(ui, column, row->does, row->control, NULL);
}

static void draw_keys(Ui *ui, SDL_Rect *column, const Settings *settings)
{
    draw_heading(ui, column, "Keys");
    draw_control(ui, column, "Walk to the cursor", "Enter", NULL);
    draw_control(ui, column, "Add a stop", "Shift", "Enter");
    draw_control(ui, column, "Look around", "Ctrl", "Arrows");
    for (Action action = 0; action < ACTION_REBINDABLE_COUNT; action++) {
        const ActionInfo *info = action_info(action);
        bool has_spare = action_of_key(settings, info->spare_key, false) == action &&
                         info->spare_key != action_key(settings, action);
        draw_control(ui, column, info->label, action_key_name(settings, action),
                     has_spare ? g_intern_string(SDL_GetKeyName(info->spare_key)) : NULL);
    }
    draw_control(ui, column, "Step through time", ",", ".");
    draw_control(ui, column, "Move an order", "[", "]");
    draw_control(ui, column, "Delete an order", "Delete", NULL);
    draw_control(ui, column, "Undo", "Ctrl", "Z");
    draw_control(ui, column, "Open a share code", "Ctrl", "V");
    if (host_can_quit())
        draw_control(ui, column, "Quit", "Ctrl", "Q");
}

static int draw_controls(Help *help, SDL_Rect page)
{
    Ui *ui = help->menu.display->ui;
    SDL_Rect left = rect_column(page, 0, 2, ui_px(ui, 24));
    SDL_Rect right = rect_column(page, 1, 2, ui_px(ui, 24));
    draw_devices(ui, &left);
    draw_keys(ui, &right, help->menu.profile->settings);
    return MAX(left.y, right.y);
}

static int draw_cast(Help *help, SDL_Rect page)
{
    static const Topic moods[] = {
        {"mark.search", "Searching", "It heard something, or has lost you."},
        {"mark.alert", "Alert", "It has seen you, and is coming."},
    };
    Display *display = help->menu.display;
    Ui *ui = display->ui;
    int pitch = ui_px(ui, 76);
    for (int i = 0; i < enemy_kind_count(); i++) {
        const EnemyKind *kind = enemy_kind(i);
        draw_entry(display, cut_top(&page, pitch),
                   atlas_costume(display->atlas, kind->name, NULL).down, 0,
                   (Topic){.name = kind->name, .about = kind->about});
    }
    ui_rule(ui, cut_top(&page, ui_px(ui, 14)));
    for (int i = 0; i < 2; i++) {
        SDL_Rect column = rect_column(page, i, 2, ui_px(ui, UI_GAP));
        draw_topics(display, &column, pitch, &moods[i], 1);
    }
    return page.y + pitch;
}

static int draw_tiles(Help *help, SDL_Rect page)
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
    int pitch = ui_px(display->ui, 64), gap = ui_px(display->ui, UI_PAD);
    SDL_Rect left = rect_column(page, 0, 2, gap);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        draw_entry(display, cut_top(&left, pitch), terrain_sprite(display->atlas, terrain), 0,
                   (Topic){.name = terrain_name(terrain), .about = terrain_about(terrain)});
    SDL_Rect right = rect_column(page, 1, 2, gap);
    draw_topics(display, &right, pitch, things, G_N_ELEMENTS(things));
    return MAX(left.y, right.y);
}

static void draw(Screen *screen)
{
    static const char *const names[] = {"Basics", "Controls", "Enemies", "Tiles"};
    static int (*const pages[])(Help *, SDL_Rect) = {draw_basics, draw_controls, draw_cast,
                                                     draw_tiles};
    Help *help = (Help *)screen;
    if (!menu_begin(&help->menu))
        return;
    Ui *ui = help->menu.display->ui;
    SDL_Rect page = menu_scrolling_panel(&help->menu, 780, 640);
    SDL_Rect header = menu_header(&help->menu, &page, "Help");
    ui_prefer_next(ui);
    if (ui_choice(ui, cut_right(&header, ui_px(ui, 460)), names, G_N_ELEMENTS(names), &help->page))
        help->scrolled = 0;
    page = ui_scroll_begin(ui, page, help->height, &help->scrolled);
    page.h = SDL_MAX_SINT16;
    int height = pages[help->page](help, page) - page.y;
    ui_scroll_end(ui);
    if (height != help->height)
        ui_ask_for_frame(ui);
    help->height = height;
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
