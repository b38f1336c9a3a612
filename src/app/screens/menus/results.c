// After a win: the time, the medals one by one, and the way on.
#include <math.h>

#include "campaign/series.h"
#include "menu.h"
#include "session/sharing.h"
#include "tiptoe/view/sound.h"

static const double SECONDS_PER_MEDAL = 0.35;

typedef struct Results {
    Menu menu;
    char *next_level; // its path, or NULL
    int ghost_ticks;  // of the win that was raced, or 0
    double age;       // in seconds
} Results;

// Below 0 until the medal is shown, and 1 once it has come to rest.
static double medal_age(const Results *results, Medal medal)
{
    if (results->menu.profile->settings->reduced_motion)
        return 1;
    return fmin(1, results->age / SECONDS_PER_MEDAL - (medal + 1));
}

static void update(Screen *screen, double seconds)
{
    Results *results = (Results *)screen;
    int before = (int)(results->age / SECONDS_PER_MEDAL);
    results->age += seconds;
    if ((int)(results->age / SECONDS_PER_MEDAL) > before && before < MEDAL_COUNT &&
        results->menu.session->award.counts && results->menu.session->award.win.medals[before])
        sound_play(results->menu.display->sound, CUE_MEDAL);
}

static bool is_animating(const Screen *screen)
{
    return ((const Results *)screen)->age < (MEDAL_COUNT + 2) * SECONDS_PER_MEDAL;
}

// What the medal asked for, or how it was missed.
static char *medal_note(const Results *results, Medal medal)
{
    const Sim *sim = game_sim(results->menu.session->game);
    int alerts = sim->world->alerts;
    if (medal == MEDAL_UNSEEN)
        return alerts == 0   ? g_strdup("Nobody noticed")
               : alerts == 1 ? g_strdup("Seen once")
                             : g_strdup_printf("Seen %d times", alerts);
    if (medal == MEDAL_PAR)
        return g_strconcat("Par ", sim->level->par ? time_text(sim->level->par).text : "–", NULL);
    if (medal == MEDAL_TREASURE)
        return g_strdup(results->menu.session->award.win.medals[medal] ? "Carried off"
                                                                       : "Left behind");
    if (results->menu.session->hinted)
        return g_strdup("Took a hint");
    return g_strdup(results->menu.session->award.win.medals[medal] ? "Never rewound" : "Rewound");
}

static void draw_medal(const Results *results, SDL_Rect box, Medal medal)
{
    Display *display = results->menu.display;
    Ui *ui = display->ui;
    double age = medal_age(results, medal);
    bool won = results->menu.session->award.win.medals[medal] && age >= 0;
    bool held = results->menu.session->award.past.best.medals[medal];
    ui_frame(ui, box, won ? UI_NOTICE : UI_WELL);
    ui_tip(ui, box, medal_info(medal)->rule, NULL);

    box = rect_inset(box, ui_px(ui, UI_GAP), ui_px(ui, 10));
    ui_label(ui, cut_top(&box, ui_px(ui, 16)), UI_SMALL, held ? UI_INK_DIM : UI_INK_GOOD,
             TEXT_CENTRE,
             held  ? "Already yours"
             : won ? "New!"
                   : NULL);
    g_autofree char *note = medal_note(results, medal);
    ui_label(ui, cut_bottom(&box, ui_px(ui, 20)), UI_SMALL, UI_INK_DIM, TEXT_CENTRE, note);
    ui_label(ui, cut_bottom(&box, ui_px(ui, 22)), UI_STRONG, won ? UI_INK_ACCENT : UI_INK_DIM,
             TEXT_CENTRE, medal_info(medal)->name);
    if (won)
        box.y -= (int)(sin(age * G_PI) * ui_px(ui, 12));
    medal_draw(display, box, medal, won);
    if (won && age < 1) {
        Sprite sparkle = atlas_find(display->atlas, "fx.sparkle");
        ui_sprite(ui, box, sparkle, (int)(age * sparkle.frame_count), (SpriteStyle){0});
    }
}

static char *time_note(const Results *results)
{
    const Session *session = results->menu.session;
    const Award *award = &results->menu.session->award;
    if (!award->counts)
        return g_strdup(session->scripted                ? "A replay earns no medals."
                        : game_was_edited(session->game) ? "An edited level earns no medals."
                                                         : "Changed rules earn no medals.");
    int lead = results->ghost_ticks - award->win.ticks;
    if (results->ghost_ticks > 0)
        return lead == 0
                   ? g_strdup("A dead heat with the ghost")
                   : g_strdup_printf("%.2f s %s the ghost", (double)ABS(lead) / TICKS_PER_SECOND,
                                     lead > 0 ? "ahead of" : "behind");
    if (!award->past.best.won)
        return g_strdup("Your first win here");
    return g_strconcat(award->win.ticks < award->past.best.ticks ? "A new best! It was "
                                                                 : "Your best is ",
                       time_text(award->past.best.ticks).text, NULL);
}

static void go_again(Results *results)
{
    session_restart(results->menu.session);
    screen_go(&results->menu.screen, GO_BACK);
}

// The likeliest next step, or NULL if that is to play again.
static const char *way_on(const Results *results)
{
    const Session *session = results->menu.session;
    Series series = series_of_id(session->source.progress_id);
    return session->watching                                 ? "Your turn"
           : session->source.is_being_made                   ? "Back to the editor"
           : series == SERIES_DAILY                          ? "Other days"
           : results->next_level || series == SERIES_ENDLESS ? "Next level"
           : session->source.campaign_level >= 0             ? "Step outside"
                                                             : NULL;
}

static void go_on(Results *results)
{
    Menu *menu = &results->menu;
    const MapSource *source = &menu->session->source;
    if (menu->session->watching) {
        // A stranger's go, once watched, is there to be raced.
        g_autofree char *watched =
            source->shipped ? NULL : replay_format(game_recording(menu->session->game), NULL);
        menu_play_again(menu, game_was_edited(menu->session->game) ? NULL : watched);
    } else if (source->is_being_made) {
        screen_go(&menu->screen, GO_EDITOR);
    } else if (series_of_id(source->progress_id) != SERIES_COUNT) {
        screen_go(&menu->screen,
                  series_of_id(source->progress_id) == SERIES_DAILY ? GO_DAILY : GO_ENDLESS);
    } else {
        screen_ask(&menu->screen,
                   (ScreenRequest){results->next_level ? GO_PLAY : GO_ENDING, results->next_level,
                                   .with_story = true, .in_pack = source->in_pack});
    }
}

static void draw_buttons(Results *results, SDL_Rect row)
{
    Menu *menu = &results->menu;
    Ui *ui = menu->display->ui;
    const char *onward = way_on(results);
    int count = onward ? 3 : 2, gap = ui_px(ui, UI_GAP);
    if (ui_button(ui, rect_column(row, 0, count, gap), (UiButton){.label = "Levels"}))
        screen_go(&menu->screen, GO_LEVELS);
    UiButton again = {.label = menu->session->watching ? "Watch again" : "Play again",
                      .key = action_key_name(menu->profile->settings, ACTION_RESTART),
                      .primary = !onward};
    ui_prefer_next(ui);
    if (ui_button(ui, rect_column(row, 1, count, gap), again))
        go_again(results);
    if (!onward)
        return;
    ui_prefer_next(ui);
    if (ui_button(ui, rect_column(row, 2, count, gap), (UiButton){onward, .primary = true}))
        go_on(results);
}

static void draw_sharing(Results *results, SDL_Rect row)
{
    Menu *menu = &results->menu;
    Ui *ui = menu->display->ui;
    const Session *session = menu->session;
    bool can_race = session->award.counts && !session->source.tested;
    int count = can_race ? 3 : 2, gap = ui_px(ui, UI_GAP);
    if (ui_button(ui, rect_column(row, 0, count, gap),
                  (UiButton){copy_code_label(), "icon.share",
                             .tip = "The level and this go, for a friend to race"}))
        session_copy_code(session);
    if (ui_button(ui, rect_column(row, 1, count, gap),
                  (UiButton){"Save replay", .icon = "icon.save"}))
        session_save_replay(session);
    if (can_race && ui_button(ui, rect_column(row, 2, count, gap),
                              (UiButton){"Race your best", .icon = "icon.ghost"}))
        menu_play_again(menu, progress_replay(menu->profile->progress, session->award.past.id));
}

static void draw_medals(const Results *results, SDL_Rect row)
{
    const Ui *ui = results->menu.display->ui;
    const bool *offers = results->menu.session->award.past.offers;
    int count = 0, place = 0;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        count += offers[medal];
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        if (offers[medal])
            draw_medal(results, rect_column(row, place++, count, ui_px(ui, UI_GAP)), medal);
}

static void draw(Screen *screen)
{
    Results *results = (Results *)screen;
    if (!menu_begin(&results->menu))
        return;
    Ui *ui = results->menu.display->ui;
    const Award *award = &results->menu.session->award;
    const char *author = game_sim(results->menu.session->game)->level->author;
    g_autofree char *caption = g_strconcat("LEVEL COMPLETE", *author ? " · by " : "", author, NULL);
    SDL_Rect page = menu_panel(&results->menu, 580, award->counts ? 460 : 280);
    ui_label(ui, cut_top(&page, ui_px(ui, 18)), UI_SMALL, UI_INK_DIM, TEXT_CENTRE, caption);
    ui_label(ui, cut_top(&page, ui_px(ui, 46)), UI_TITLE, UI_INK_ACCENT, TEXT_CENTRE,
             game_sim(results->menu.session->game)->level->name);
    ui_rule(ui, cut_top(&page, ui_px(ui, 14)));
    ui_label(ui, cut_top(&page, ui_px(ui, 34)), UI_HEADING, UI_INK, TEXT_CENTRE,
             time_text(award->win.ticks).text);
    g_autofree char *note = time_note(results);
    ui_label(ui, cut_top(&page, ui_px(ui, 22)), UI_BODY,
             award->win.ticks <
                     (results->ghost_ticks ? results->ghost_ticks : award->past.best.ticks)
                 ? UI_INK_GOOD
                 : UI_INK_DIM,
             TEXT_CENTRE, note);

    SDL_Rect buttons = cut_bottom(&page, ui_px(ui, 44));
    cut_bottom(&page, ui_px(ui, UI_GAP));
    draw_sharing(results, cut_bottom(&page, ui_px(ui, UI_SMALL_ROW)));
    draw_medals(results, rect_inset(page, 0, ui_px(ui, UI_PAD)));
    draw_buttons(results, buttons);
}

static void handle(Screen *screen, const Intent *intent)
{
    Results *results = (Results *)screen;
    if (intent->action == ACTION_RESTART)
        go_again(results);
    else
        menu_handle(screen, intent);
}

static void free_results(Screen *screen)
{
    g_free(((Results *)screen)->next_level);
    menu_free(screen);
}

Screen *results_screen_new(ScreenContext context)
{
    static const ScreenType type = {.name = "results",
                                    .handle = handle,
                                    .update = update,
                                    .draw = draw,
                                    .is_animating = is_animating,
                                    .free = free_results};
    Results *results = menu_new(sizeof *results, &type, context);
    const MapSource *source = &context.session->source;
    results->next_level = source_next_path(source);
    results->ghost_ticks = source->ghost ? ghost_winning_tick(source->ghost) : 0;
    return &results->menu.screen;
}
