#include "form.h"

#include "tiptoe/view/palette.h"

enum { MARGIN = 12, SPACING = 4, FACT_ROW = 20, HEADING_ROW = 20 };

void form_begin(Form *form, Display *display, SDL_Rect panel)
{
    Ui *ui = display->ui;
    ui_panel(ui, panel, UI_PANEL);
    SDL_Rect inside = rect_inset(panel, ui_px(ui, MARGIN), ui_px(ui, UI_GAP));
    form->display = display;
    form->rest = ui_scroll_begin(ui, inside, form->height, &form->offset);
    form->rest.h = SDL_MAX_SINT16;
    form->top = form->rest.y;
}

void form_end(Form *form)
{
    form->height = form->rest.y - form->top - ui_px(form->display->ui, SPACING);
    ui_scroll_end(form->display->ui);
}

SDL_Rect form_row(Form *form, int units)
{
    SDL_Rect row = cut_top(&form->rest, ui_px(form->display->ui, units));
    cut_top(&form->rest, ui_px(form->display->ui, SPACING));
    return row;
}

void form_heading(Form *form, const char *words)
{
    Ui *ui = form->display->ui;
    TextStyle style = ui_style(ui, UI_SMALL, UI_INK_DIM);
    SDL_Rect row = form_row(form, HEADING_ROW);
    text_draw_in(form->display->text, style, row, words);
    cut_left(&row, text_width(form->display->text, style, words) + ui_px(ui, UI_GAP));
    ui_rule(ui, row);
}

void form_paragraph(Form *form, UiFont font, UiInk ink, const char *words)
{
    ui_paragraph(form->display->ui, &form->rest, font, ink, words);
    form_row(form, 2);
}

void form_fact(Form *form, const char *name, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *value = g_strdup_vprintf(format, values);
    va_end(values);
    SDL_Rect row = form_row(form, FACT_ROW);
    ui_label(form->display->ui, row, UI_SMALL, UI_INK_DIM, TEXT_LEFT, name);
    ui_label(form->display->ui, row, UI_SMALL, UI_INK, TEXT_RIGHT, value);
}

int stepper(Ui *ui, SDL_Rect box, const char *value, const char *less, const char *more)
{
    int change = 0;
    change -= ui_button(ui, cut_left(&box, box.h), (UiButton){.icon = "icon.minus", .tip = less});
    change += ui_button(ui, cut_right(&box, box.h), (UiButton){.icon = "icon.plus", .tip = more});
    ui_label(ui, box, UI_SMALL, UI_INK, TEXT_CENTRE, value);
    return change;
}

int form_stepper(Form *form, const char *name, const char *value)
{
    Ui *ui = form->display->ui;
    SDL_Rect row = form_row(form, UI_SMALL_ROW);
    SDL_Rect right = cut_right(&row, row.w * 3 / 5);
    ui_label(ui, row, UI_SMALL, UI_INK_DIM, TEXT_LEFT, name);
    int change = stepper(ui, right, value, "Less; by ten with Shift", "More; by ten with Shift");
    return form->display->pointer.shift ? 10 * change : change;
}

bool form_scale(Form *form, const char *name, const int *stops, int count, int *value)
{
    Ui *ui = form->display->ui;
    SDL_Rect row = form_row(form, UI_SMALL_ROW);
    ui_label(ui, cut_left(&row, row.w * 2 / 5), UI_SMALL, UI_INK, TEXT_LEFT, name);
    int stop = 0;
    while (stop + 1 < count && stops[stop] < *value)
        stop++;
    if (!ui_slider(ui, row, &stop, 0, count - 1))
        return false;
    *value = stops[stop];
    return true;
}

static bool button_at(Ui *ui, SDL_Rect *row, UiButton button, SDL_Rect (*cut)(SDL_Rect *, int))
{
    SDL_Rect box = cut(row, button.label ? ui_button_width(ui, button, row->h) : row->h);
    cut(row, ui_px(ui, SPACING));
    return ui_button(ui, box, button);
}

bool button_at_left(Ui *ui, SDL_Rect *row, UiButton button)
{
    return button_at(ui, row, button, cut_left);
}

bool button_at_right(Ui *ui, SDL_Rect *row, UiButton button)
{
    return button_at(ui, row, button, cut_right);
}

void say(Display *display, SDL_Rect box, UiInk ink, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *words = g_strdup_vprintf(format, values);
    va_end(values);
    words[0] = g_ascii_toupper(words[0]);
    TextStyle style = ui_style(display->ui, UI_SMALL, ink);
    int height = text_wrapped_size(display->text, style, box.w, words).y;
    text_draw_wrapped(display->text, style, rect_centred(box, box.w, height), words);
}

Words capitalised(const char *name)
{
    return format_words("%c%s", g_ascii_toupper(name[0]), name + 1);
}

Words count_words(int count)
{
    if (count < 1000)
        return format_words("%d", count);
    return format_words("%s,%03d", count_words(count / 1000).text, count % 1000);
}

Words cost_words(Cost cost)
{
    Words plain = cost_text(cost);
    char *decimal;
    int whole = (int)g_ascii_strtoll(plain.text, &decimal, 10);
    return format_words("%s%s", count_words(whole).text, decimal);
}

void meter(Ui *ui, SDL_Rect box, int part, int whole, SDL_Color colour)
{
    ui_fill(ui, box, COLOUR_VOID);
    box.w = (int)((int64_t)box.w * CLAMP(part, 0, whole) / MAX(whole, 1));
    ui_fill(ui, box, colour);
}

Sprite portrait_of(const Display *display, const char *name)
{
    return atlas_costume(display->atlas, name, NULL).down;
}

bool portrait_button(Display *display, SDL_Rect box, Sprite sprite, UiButton button)
{
    button.label = "";
    bool clicked = ui_button(display->ui, box, button);
    int margin = ui_px(display->ui, 2);
    ui_sprite(display->ui, rect_inset(box, 0, margin), sprite, 0, (SpriteStyle){0});
    return clicked;
}
