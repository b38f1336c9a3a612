#include "cards.h"

#include "platform/actions.h"
#include "platform/notices.h"
#include "readout.h"
#include "tiptoe/view/palette.h"

enum { MAX_OFFERS = 3, BORDER = 3 };

typedef struct Offer {
    CardChoice choice;
    UiButton button;
} Offer;

// A strip with a heading, and then some buttons.
typedef struct Card {
    UiFrame frame;
    UiInk ink;
    const char *heading;
    Offer offers[MAX_OFFERS];
    int offer_count;
} Card;

static CardChoice draw_card(Display *display, SDL_Rect *area, NoticeEdge edge, const Card *card)
{
    Ui *ui = display->ui;
    int gap = ui_px(ui, UI_GAP), pad = ui_px(ui, UI_PAD);
    int row = ui_px(ui, UI_ROW);
    int heading_width =
        text_width(display->text, ui_style(ui, UI_STRONG, card->ink), card->heading);
    int width = heading_width + 2 * pad;
    for (int i = 0; i < card->offer_count; i++)
        width += gap + ui_button_width(ui, card->offers[i].button, row);

    SDL_Rect box = notice_place(display->ui, area, edge, width, row + 2 * gap);
    ui_panel(ui, box, card->frame);
    box = rect_centred(box, box.w - 2 * gap, row);
    cut_left(&box, gap);
    ui_label(ui, cut_left(&box, heading_width + gap), UI_STRONG, card->ink, TEXT_LEFT,
             card->heading);

    CardChoice choice = CHOICE_NONE;
    for (int i = 0; i < card->offer_count; i++) {
        UiButton button = card->offers[i].button;
        cut_left(&box, gap);
        if (ui_button(ui, cut_left(&box, ui_button_width(ui, button, row)), button))
            choice = card->offers[i].choice;
    }
    return choice;
}

static Offer retry_offer(const Settings *settings)
{
    return (Offer){CHOICE_RETRY,
                   {.label = "Retry",
                    .icon = "icon.restart",
                    .tip = "Start the level again",
                    .key = action_key_name(settings, ACTION_RESTART)}};
}

// The card keeps to the half of the map that the hero is not in.
static NoticeEdge edge_clear_of_hero(const Session *session)
{
    const Camera *camera = session->view.camera;
    SDL_Rect hero = camera_tile_rect(camera, mover_tile(&session_world(session)->hero.mover));
    return hero.y > camera->viewport.y + camera->viewport.h / 2 ? NOTICE_AT_TOP : NOTICE_AT_BOTTOM;
}

static CardChoice draw_outcome(Display *display, SDL_Rect *area, const Cards *cards)
{
    const World *world = session_world(cards->session);
    Readout capture = readout_of_capture(world);
    Offer go_back = {CHOICE_GO_BACK,
                     {.label = "Rewind",
                      .icon = "icon.rewind",
                      .tip = "Go back to before the trouble",
                      .key = "Enter",
                      .primary = true}};
    Offer results = {CHOICE_RESULTS, {.label = "Results", .primary = !cards->has_next_level}};
    Offer next = {CHOICE_NEXT_LEVEL, {.label = "Next level", .key = "Enter", .primary = true}};
    Offer retry = retry_offer(cards->settings);
    Card caught = {UI_ALARM, UI_INK_DANGER, capture.words, {go_back, retry}, 2};
    Card won = {UI_NOTICE,
                UI_INK_GOOD,
                "Level complete",
                {results, retry, next},
                cards->has_next_level ? 3 : 2};
    return draw_card(display, area, edge_clear_of_hero(cards->session),
                     world->state == WORLD_CAUGHT ? &caught : &won);
}

static void draw_border(Display *display, SDL_Rect view, SDL_Color colour)
{
    int width = ui_px(display->ui, BORDER);
    SDL_Rect sides[4];
    sides[0] = cut_top(&view, width);
    sides[1] = cut_bottom(&view, width);
    sides[2] = cut_left(&view, width);
    sides[3] = cut_right(&view, width);
    SDL_SetRenderDrawColor(display->renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRects(display->renderer, sides, G_N_ELEMENTS(sides));
}

CardChoice cards_draw(Display *display, const Cards *cards)
{
    const Session *session = cards->session;
    WorldState state = session_world(session)->state;
    SDL_Rect area = session->view.camera->viewport;
    if (session->view.overlay) {
        SDL_Rect legend = scene_legend_rect(session->view.scene, session->view.camera);
        area.h = legend.y - area.y;
    }
    if (session->source.load_error) {
        g_autofree char *words = g_strdup_printf("%s\nThis is still the last version that worked.",
                                                 session->source.load_error);
        notice_draw(display->ui, display->text, &area, NOTICE_AT_BOTTOM, UI_ALARM, words);
    }
    if (state == WORLD_CAUGHT || (state == WORLD_WON && cards->results_closed))
        return draw_outcome(display, &area, cards);
    if (state == WORLD_PLAYING && cards->border.a > 0)
        draw_border(display, session->view.camera->viewport, cards->border);
    return CHOICE_NONE;
}
