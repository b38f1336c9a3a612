#include "studio.h"
#include "tiptoe/view/ui.h"

// A page with one of each widget, in a column, and a scrolling list of buttons beside it.
typedef struct Page {
    Studio studio;
    Ui *ui;
    bool keyboard, dead;
    int clicks[2], held_frames, level, chosen, scrolled, item;
    bool on;
    char name[8];
} Page;

enum { FIRST, DISABLED, HOLD, TOGGLE, SLIDER, CHOICE, FIELD };

static SDL_Rect row(int index)
{
    return (SDL_Rect){100, 50 * index, 216, 40};
}

static void draw(Page *page)
{
    static const char *const labels[] = {"a", "b", "c"};
    Ui *ui = page->ui;
    ui_begin(ui, 800, 600);
    ui_set_live(ui, !page->dead);
    if (page->keyboard)
        ui_use_keyboard(ui);
    page->clicks[0] += ui_button(ui, row(FIRST), (UiButton){"Go", .tip = "Goes", .key = "G"});
    page->clicks[1] += ui_button(ui, row(DISABLED), (UiButton){"No", .disabled = true});
    page->held_frames += ui_hold_button(ui, row(HOLD), (UiButton){.icon = "icon.rewind"});
    ui_toggle(ui, row(TOGGLE), "On", &page->on);
    ui_slider(ui, row(SLIDER), &page->level, 0, 100);
    ui_choice(ui, row(CHOICE), labels, 3, &page->chosen);
    ui_text_field(ui, row(FIELD), page->name, sizeof page->name, "Name");
    SDL_Rect list = ui_scroll_begin(ui, (SDL_Rect){400, 0, 200, 100}, 500, &page->scrolled);
    for (int item = 1; item <= 10; item++)
        if (ui_card(ui, cut_top(&list, 50), false))
            page->item = item;
    ui_scroll_end(ui);
    ui_end(ui);
}

static void settle(Page *page)
{
    int frames = 0;
    do {
        draw(page);
        assert_true(++frames < 100);
    } while (ui_is_busy(page->ui));
}

static bool button(Page *page, Uint32 type, int x, int y)
{
    SDL_Event event = {.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
    return ui_event(page->ui, &event);
}

static bool click(Page *page, int x, int y)
{
    bool taken = button(page, SDL_MOUSEBUTTONDOWN, x, y);
    button(page, SDL_MOUSEBUTTONUP, x, y);
    return taken;
}

static void click_row(Page *page, int index)
{
    assert_true(click(page, 110, row(index).y + 10));
}

static bool press(Page *page, SDL_Keycode key)
{
    return ui_event(page->ui, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = key}});
}

static void type(Page *page, const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    assert_true(ui_event(page->ui, &event));
}

static void clicks_within_one_frame_each_land_where_they_were_made(void **state)
{
    Page *page = *state;
    click_row(page, FIRST);
    click_row(page, TOGGLE);
    click_row(page, FIRST);
    click_row(page, DISABLED);
    click_row(page, HOLD);
    ui_event(page->ui, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 700, .y = 500}});
    settle(page);
    assert_int_equal(page->clicks[0], 2);
    assert_int_equal(page->clicks[1], 0);
    assert_int_equal(page->held_frames, 1);
    assert_true(page->on);
}

static void a_click_must_begin_and_end_on_a_live_button(void **state)
{
    Page *page = *state;
    assert_false(button(page, SDL_MOUSEBUTTONDOWN, 99, 10));
    assert_false(button(page, SDL_MOUSEBUTTONUP, 110, 10));
    assert_true(button(page, SDL_MOUSEBUTTONDOWN, 100, 10));
    assert_true(button(page, SDL_MOUSEBUTTONUP, 99, 10));
    settle(page);
    page->dead = true;
    click_row(page, FIRST);
    settle(page);
    assert_int_equal(page->clicks[0], 0);
}

static void a_slider_follows_a_drag_beyond_its_ends(void **state)
{
    Page *page = *state;
    click(page, 100 + 8 + 50, row(SLIDER).y);
    settle(page);
    assert_int_equal(page->level, 25);
    button(page, SDL_MOUSEBUTTONDOWN, 110, row(SLIDER).y);
    button(page, SDL_MOUSEBUTTONUP, 790, 0);
    settle(page);
    assert_int_equal(page->level, 100);
}

static void the_keyboard_works_every_widget_only_when_asked_to(void **state)
{
    Page *page = *state;
    assert_false(press(page, SDLK_RETURN));
    page->keyboard = true;
    settle(page);
    const SDL_Keycode keys[] = {SDLK_RETURN, SDLK_DOWN,  SDLK_TAB,   SDLK_DOWN,
                                SDLK_SPACE,  SDLK_DOWN,  SDLK_RIGHT, SDLK_RIGHT,
                                SDLK_DOWN,   SDLK_RIGHT, SDLK_RIGHT, SDLK_RIGHT};
    for (size_t i = 0; i < SDL_arraysize(keys); i++)
        assert_true(press(page, keys[i]));
    settle(page);
    assert_int_equal(page->clicks[0], 1);
    assert_true(page->on);
    assert_int_equal(page->level, 10);
    assert_int_equal(page->chosen, 2);
}

static void a_list_scrolls_and_hides_what_is_out_of_view(void **state)
{
    Page *page = *state;
    assert_false(click(page, 410, 120));
    click(page, 410, 60);
    ui_event(page->ui, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -50}});
    settle(page);
    assert_int_equal(page->item, 2);
    assert_int_equal(page->scrolled, 400);
    click(page, 595, 1);
    settle(page);
    assert_int_equal(page->scrolled, 0);

    page->keyboard = true;
    settle(page);
    for (int i = 0; i < 4; i++)
        press(page, SDLK_TAB);
    press(page, SDLK_RETURN);
    settle(page);
    assert_int_equal(page->item, 6);
    assert_int_equal(page->scrolled, 200);
}

static void a_field_edits_whole_characters_within_its_buffer(void **state)
{
    Page *page = *state;
    click_row(page, FIELD);
    settle(page);
    assert_true(SDL_IsTextInputActive());
    type(page, "aéb");
    press(page, SDLK_LEFT);
    press(page, SDLK_BACKSPACE);
    type(page, "€€€");
    type(page, "€");
    press(page, SDLK_HOME);
    press(page, SDLK_DELETE);
    assert_true(press(page, SDLK_ESCAPE));
    settle(page);
    assert_string_equal(page->name, "€b");
    assert_false(ui_is_typing(page->ui) || SDL_IsTextInputActive());
}

static void every_window_has_room_for_800_by_600_units(void **state)
{
    Ui *ui = ((Page *)*state)->ui;
    for (int width = 400; width <= 3840; width += 160) {
        for (int height = 300; height <= 2160; height += 60) {
            ui_begin(ui, width, height);
            assert_true(ui_px(ui, 800) <= width && ui_px(ui, 600) <= height);
            ui_end(ui);
        }
    }
}

static int open_page(void **state)
{
    Page *page = test_calloc(1, sizeof *page);
    page->studio = studio_open(level_new(4, 4));
    page->ui = ui_new(page->studio.renderer, page->studio.text, page->studio.atlas, NULL);
    settle(page);
    *state = page;
    return 0;
}

static int close_page(void **state)
{
    Page *page = *state;
    ui_free(page->ui);
    studio_close(&page->studio);
    test_free(page);
    return 0;
}

#define PAGE_TEST(name) cmocka_unit_test_setup_teardown(name, open_page, close_page)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PAGE_TEST(clicks_within_one_frame_each_land_where_they_were_made),
        PAGE_TEST(a_click_must_begin_and_end_on_a_live_button),
        PAGE_TEST(a_slider_follows_a_drag_beyond_its_ends),
        PAGE_TEST(the_keyboard_works_every_widget_only_when_asked_to),
        PAGE_TEST(a_list_scrolls_and_hides_what_is_out_of_view),
        PAGE_TEST(a_field_edits_whole_characters_within_its_buffer),
        PAGE_TEST(every_window_has_room_for_800_by_600_units),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
