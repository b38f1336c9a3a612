#include "input.h"

#include <string.h>

bool ui_covers(const Ui *ui, SDL_Point pixel)
{
    for (int i = 0; i < ui->covered.count; i++)
        if (SDL_PointInRect(&pixel, &ui->covered.items[i]))
            return true;
    return false;
}

bool ui_is_typing(const Ui *ui)
{
    return ui->field.active >= 0;
}

static bool accepts(WidgetKey key)
{
    return key == WIDGET_KEY_ACCEPT || key == WIDGET_KEY_SPACE;
}

bool ui_key_navigates(WidgetKey key)
{
    return key >= WIDGET_KEY_LEFT && key <= WIDGET_KEY_SPACE;
}

// Of the keys with Ctrl, a text field takes only its own, so that Ctrl+S still saves.
static bool field_takes(const Input *key)
{
    return !key->ctrl || key->key != WIDGET_KEY_OTHER;
}

bool input_is_unseen(const UiInput *input)
{
    const FreshInput *fresh = &input->fresh;
    return fresh->pressed || fresh->released || fresh->wheel != 0 ||
           fresh->key != WIDGET_KEY_OTHER || fresh->typed[0];
}

bool ui_can_take(const Ui *ui, const Input *input)
{
    if (input->kind == INPUT_MOVE || input->kind == INPUT_LEAVE || input->kind == INPUT_KEY_UP)
        return true;
    const FreshInput *fresh = &ui->input.fresh;
    if (!ui->settled || ui->field.entering || fresh->released || fresh->key != WIDGET_KEY_OTHER)
        return false;
    if (fresh->pressed || fresh->wheel != 0)
        return input->kind == (fresh->pressed ? INPUT_RELEASE : INPUT_WHEEL);
    if (!fresh->typed[0])
        return true;
    // A run of typing needs only one frame. Each letter comes as a key, and then as text.
    if (input->kind == INPUT_KEY_DOWN)
        return !input->ctrl && (input->key == WIDGET_KEY_OTHER || input->key == WIDGET_KEY_SPACE);
    return input->kind == INPUT_TEXT &&
           strlen(fresh->typed) + strlen(input->text) < sizeof fresh->typed;
}

static void move_pointer(UiInput *state, const Input *input)
{
    state->pointer = input->at;
    state->pointer_inside = state->fresh.moved = true;
    state->keys_lead = false;
    state->by_touch = input->device == DEVICE_TOUCH;
}

static bool take_press(Ui *ui, const Input *input)
{
    UiInput *state = &ui->input;
    move_pointer(state, input);
    bool covered = ui_covers(ui, input->at);
    if (input->button != BUTTON_PRIMARY)
        return covered;
    state->down = state->fresh.pressed = covered;
    state->press_at = input->at;
    ui->scroll.dragged = ui->keys_lent = false;
    state->clicks = input->clicks;
    state->shift = input->shift;
    if (!covered)
        ui->field.active = -1;
    return covered;
}

static bool take_release(UiInput *state, const Input *input)
{
    state->pointer_inside &= input->device != DEVICE_TOUCH;
    if (input->button != BUTTON_PRIMARY || !state->down)
        return false;
    state->release_at = input->at;
    state->fresh.released = true;
    state->down = false;
    return true;
}

static bool take_key(Ui *ui, const Input *input)
{
    UiInput *state = &ui->input;
    bool typing = ui_is_typing(ui);
    if (typing ? !field_takes(input)
               : input->ctrl || !ui->uses_keyboard || !ui_key_navigates(input->key))
        return false;
    // An input method has its own use for the arrows, Enter and Backspace.
    bool ignored = typing ? input->key == WIDGET_KEY_SPACE || ui->field.composing[0]
                          : input->repeat && accepts(input->key);
    if (ignored || input->key == WIDGET_KEY_OTHER)
        return true;
    state->fresh.key = input->key;
    state->shift = input->shift;
    state->ctrl = input->ctrl;
    state->accept_down = accepts(input->key);
    state->keys_lead = true;
    return true;
}

static bool take_text(Ui *ui, const Input *input)
{
    if (!ui_is_typing(ui))
        return false;
    char *composing = ui->field.composing, *typed = ui->input.fresh.typed;
    SDL_utf8strlcpy(composing, input->kind == INPUT_COMPOSE ? input->text : "", UI_TYPED_SIZE);
    if (input->kind == INPUT_TEXT)
        SDL_utf8strlcpy(typed + strlen(typed), input->text, UI_TYPED_SIZE - strlen(typed));
    return true;
}

bool ui_input(Ui *ui, const Input *input)
{
    UiInput *state = &ui->input;
    switch (input->kind) {
    case INPUT_MOVE:
        move_pointer(state, input);
        return false;
    case INPUT_PRESS:
        return take_press(ui, input);
    case INPUT_RELEASE:
        return take_release(state, input);
    case INPUT_WHEEL:
        if (!ui_covers(ui, state->pointer))
            return false;
        state->fresh.wheel += input->wheel;
        return true;
    case INPUT_LEAVE:
        state->pointer_inside = false;
        return false;
    case INPUT_KEY_DOWN:
        return take_key(ui, input);
    case INPUT_KEY_UP:
        state->accept_down = false;
        return false;
    case INPUT_TEXT:
    case INPUT_COMPOSE:
        return take_text(ui, input);
    case INPUT_CANCEL:
        state->down = state->accept_down = false;
        return false;
    default:
        return false;
    }
}

bool ui_take_key(Ui *ui, WidgetKey key)
{
    if (ui->input.fresh.key != key)
        return false;
    ui->input.fresh.key = WIDGET_KEY_OTHER;
    return true;
}

int ui_take_sideways(Ui *ui)
{
    return ui_take_key(ui, WIDGET_KEY_RIGHT) - ui_take_key(ui, WIDGET_KEY_LEFT);
}

SDL_Point ui_drag_point(const Ui *ui)
{
    return ui->input.fresh.released ? ui->input.release_at : ui->input.pointer;
}
