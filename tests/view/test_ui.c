#include "studio.h"
#include "tiptoe/view/ui.h"

// A page with one of each widget, in a column, and a scrolling list of buttons beside it.
typedef struct Page {
    Studio studio;
    Ui *ui;
    bool keyboard, dead;
    int clicks[2], held_frames, level, chosen, scrolled, item;
    bool on;
    char name[8], note[400];
} Page;

enum { FIRST, DISABLED, HOLD, TOGGLE, SLIDER, CHOICE, FIELD, NOTE };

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
    ui_text_field(ui, row(NOTE), page->note, sizeof page->note, "Note");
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

static bool give(Page *page, Input input)
{
    while (!ui_can_take(page->ui, &input))
        draw(page);
    return ui_input(page->ui, &input);
}

static bool button(Page *page, InputKind kind, int x, int y)
{
    return give(page, (Input){.kind = kind, .at = {x, y}, .clicks = 1});
}

static bool click(Page *page, int x, int y)
{
    bool taken = button(page, INPUT_PRESS, x, y);
    button(page, INPUT_RELEASE, x, y);
    return taken;
}

static void click_row(Page *page, int index)
{
    assert_true(click(page, 110, row(index).y + 10));
}

static bool press(Page *page, WidgetKey key)
{
    return give(page, (Input){.kind = INPUT_KEY_DOWN, .key = key});
}

static void chord(Page *page, WidgetKey key, bool ctrl, bool shift)
{
    assert_true(
        give(page, (Input){.kind = INPUT_KEY_DOWN, .key = key, .ctrl = ctrl, .shift = shift}));
}

static void type(Page *page, const char *text)
{
    assert_true(press(page, WIDGET_KEY_OTHER));
    assert_true(give(page, (Input){.kind = INPUT_TEXT, .text = text}));
}

static void clicks_within_one_frame_each_land_where_they_were_made(void **state)
{
    Page *page = *state;
    click_row(page, FIRST);
    click_row(page, TOGGLE);
    click_row(page, FIRST);
    click_row(page, DISABLED);
    click_row(page, HOLD);
    give(page, (Input){.kind = INPUT_MOVE, .at = {700, 500}});
    settle(page);
    assert_int_equal(page->clicks[0], 2);
    assert_int_equal(page->clicks[1], 0);
    assert_int_equal(page->held_frames, 1);
    assert_true(page->on);
}

static void a_click_must_begin_and_end_on_a_live_button(void **state)
{
    Page *page = *state;
    assert_false(button(page, INPUT_PRESS, 99, 10));
    assert_false(button(page, INPUT_RELEASE, 110, 10));
    assert_true(button(page, INPUT_PRESS, 100, 10));
    assert_true(button(page, INPUT_RELEASE, 99, 10));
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
    button(page, INPUT_PRESS, 110, row(SLIDER).y);
    button(page, INPUT_RELEASE, 790, 0);
    settle(page);
    assert_int_equal(page->level, 100);
}

static void the_keyboard_works_every_widget_only_when_asked_to(void **state)
{
    Page *page = *state;
    assert_false(press(page, WIDGET_KEY_ACCEPT));
    page->keyboard = true;
    settle(page);
    const WidgetKey keys[] = {WIDGET_KEY_ACCEPT, WIDGET_KEY_DOWN,  WIDGET_KEY_TAB,
                              WIDGET_KEY_DOWN,   WIDGET_KEY_SPACE, WIDGET_KEY_DOWN,
                              WIDGET_KEY_RIGHT,  WIDGET_KEY_RIGHT, WIDGET_KEY_DOWN,
                              WIDGET_KEY_RIGHT,  WIDGET_KEY_RIGHT, WIDGET_KEY_RIGHT};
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
    give(page, (Input){.kind = INPUT_WHEEL, .wheel = -50});
    settle(page);
    assert_int_equal(page->item, 2);
    assert_int_equal(page->scrolled, 400);
    click(page, 595, 1);
    settle(page);
    assert_int_equal(page->scrolled, 0);

    page->keyboard = true;
    settle(page);
    for (int i = 0; i < 4; i++)
        press(page, WIDGET_KEY_TAB);
    press(page, WIDGET_KEY_ACCEPT);
    settle(page);
    assert_int_equal(page->item, 6);
    assert_int_equal(page->scrolled, 200);
}

static void a_finger_scrolls_a_list_without_choosing_from_it(void **state)
{
    Page *page = *state;
    give(page, (Input){INPUT_PRESS, DEVICE_TOUCH, .at = {410, 90}});
    give(page, (Input){INPUT_MOVE, DEVICE_TOUCH, .at = {412, 50}});
    draw(page);
    give(page, (Input){INPUT_RELEASE, DEVICE_TOUCH, .at = {412, 60}});
    settle(page);
    assert_int_equal(page->scrolled, 30);
    assert_int_equal(page->item, 0);
    give(page, (Input){INPUT_PRESS, DEVICE_TOUCH, .at = {410, 90}});
    give(page, (Input){INPUT_RELEASE, DEVICE_TOUCH, .at = {412, 87}});
    settle(page);
    assert_int_equal(page->item, 3);
}

static void a_field_edits_whole_characters_within_its_buffer(void **state)
{
    Page *page = *state;
    click_row(page, FIELD);
    settle(page);
    assert_true(SDL_IsTextInputActive());
    type(page, "aéb");
    press(page, WIDGET_KEY_LEFT);
    press(page, WIDGET_KEY_BACKSPACE);
    type(page, "€€€");
    press(page, WIDGET_KEY_HOME);
    press(page, WIDGET_KEY_DELETE);
    assert_true(press(page, WIDGET_KEY_BACK));
    settle(page);
    assert_string_equal(page->name, "€b");
    assert_false(ui_is_typing(page->ui) || SDL_IsTextInputActive());
}

static void a_burst_of_typing_is_all_there_before_a_shortcut_is_heard(void **state)
{
    Page *page = *state;
    char expected[301] = {0};
    click_row(page, NOTE);
    for (int i = 0; i < 300; i++) {
        expected[i] = (char)('a' + i % 26);
        type(page, &expected[i]);
        if (i % 50 == 0) {
            type(page, "?");
            press(page, WIDGET_KEY_BACKSPACE);
        }
    }
    assert_false(give(page, (Input){.kind = INPUT_KEY_DOWN, .ctrl = true}));
    assert_string_equal(page->note, expected);
}

static void a_field_selects_by_keys_and_uses_the_clipboard(void **state)
{
    Page *page = *state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_VideoInit(NULL), 0);
    click_row(page, NOTE);
    type(page, "one two three");
    chord(page, WIDGET_KEY_LEFT, true, true);
    chord(page, WIDGET_KEY_CUT, true, false);
    press(page, WIDGET_KEY_HOME);
    chord(page, WIDGET_KEY_PASTE, true, false);
    chord(page, WIDGET_KEY_RIGHT, false, true);
    type(page, " O");
    settle(page);
    assert_string_equal(page->note, "three One two ");

    SDL_SetClipboardText("two\tlines\r\n");
    chord(page, WIDGET_KEY_SELECT_ALL, true, false);
    chord(page, WIDGET_KEY_PASTE, true, false);
    chord(page, WIDGET_KEY_TAB, false, true);
    chord(page, WIDGET_KEY_PASTE, true, false);
    settle(page);
    assert_string_equal(page->note, "two lines");
    assert_string_equal(page->name, "two lin");
    SDL_VideoQuit();
}

static void a_field_selects_by_pointer(void **state)
{
    Page *page = *state;
    SDL_strlcpy(page->note, "left middle right", sizeof page->note);
    TextStyle style = ui_style(page->ui, UI_BODY, UI_INK);
    int x = row(NOTE).x + UI_GAP, y = row(NOTE).y + 10;
    int after_left = x + text_width(page->studio.text, style, "left");
    button(page, INPUT_PRESS, after_left, y);
    button(page, INPUT_RELEASE, x - 2, y);
    type(page, "L");
    give(page, (Input){.kind = INPUT_PRESS, .at = {after_left, y}, .clicks = 2});
    button(page, INPUT_RELEASE, after_left, y);
    type(page, "M");
    settle(page);
    assert_string_equal(page->note, "L M right");
}

static void an_input_method_keeps_its_keys_until_it_is_done(void **state)
{
    Page *page = *state;
    click_row(page, NOTE);
    type(page, "a");
    assert_true(give(page, (Input){.kind = INPUT_COMPOSE, .text = "nihao"}));
    press(page, WIDGET_KEY_BACKSPACE);
    press(page, WIDGET_KEY_ACCEPT);
    settle(page);
    assert_string_equal(page->note, "a");
    type(page, "你好");
    press(page, WIDGET_KEY_BACKSPACE);
    settle(page);
    assert_string_equal(page->note, "a你");
}

static void every_window_has_room_for_the_least_units(void **state)
{
    Ui *ui = ((Page *)*state)->ui;
    for (int width = 400; width <= 3840; width += 160) {
        for (int height = 300; height <= 2160; height += 60) {
            ui_set_magnification(ui, 1 + width % 3, 100 + height % 50);
            ui_begin(ui, width, height);
            assert_true(ui_px(ui, 800) <= width && ui_px(ui, 500) <= height);
            ui_fit(ui, 800, 600);
            assert_true(ui_px(ui, 600) <= height);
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
        PAGE_TEST(a_finger_scrolls_a_list_without_choosing_from_it),
        PAGE_TEST(a_field_edits_whole_characters_within_its_buffer),
        PAGE_TEST(a_burst_of_typing_is_all_there_before_a_shortcut_is_heard),
        PAGE_TEST(a_field_selects_by_keys_and_uses_the_clipboard),
        PAGE_TEST(a_field_selects_by_pointer),
        PAGE_TEST(an_input_method_keeps_its_keys_until_it_is_done),
        PAGE_TEST(every_window_has_room_for_the_least_units),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
