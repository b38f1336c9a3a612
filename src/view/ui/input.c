// From SDL's events to what each frame's widgets see.
#include <string.h>

#include "ui_state.h"

static bool enqueue(UiInput *input, const SDL_Event *event)
{
    // The last place is kept for a release, so that the button is never left down.
    int room = event->type == SDL_MOUSEBUTTONUP ? UI_MAX_QUEUED : UI_MAX_QUEUED - 1;
    if (input->queued < room)
        input->queue[input->queued++] = *event;
    return true;
}

static void move_pointer(UiInput *input, int x, int y)
{
    input->pointer = (SDL_Point){x, y};
    input->pointer_inside = input->pointer_moved = true;
    input->keys_lead = false;
}

static bool take_press(Ui *ui, const SDL_Event *event)
{
    UiInput *input = &ui->input;
    move_pointer(input, event->button.x, event->button.y);
    bool covered = ui_covers(ui, input->pointer);
    if (event->button.button != SDL_BUTTON_LEFT)
        return covered;
    // A screen not yet drawn may turn out to have a widget there.
    input->owns_button = covered || !ui->settled;
    if (input->owns_button)
        enqueue(input, event);
    else
        ui->focus.typing = -1;
    return covered;
}

static bool take_release(UiInput *input, const SDL_Event *event)
{
    if (event->button.button != SDL_BUTTON_LEFT || !input->owns_button)
        return false;
    input->owns_button = false;
    return enqueue(input, event);
}

static bool is_enter(SDL_Keycode key)
{
    return key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_SPACE;
}

bool ui_key_navigates(SDL_Keycode key)
{
    return is_enter(key) || key == SDLK_TAB || key == SDLK_LEFT || key == SDLK_RIGHT ||
           key == SDLK_UP || key == SDLK_DOWN;
}

static bool take_key(Ui *ui, const SDL_Event *event)
{
    const SDL_KeyboardEvent *key = &event->key;
    if (key->keysym.mod & KMOD_CTRL)
        return false;
    if (ui_is_typing(ui))
        return enqueue(&ui->input, event);
    if (!ui_key_navigates(key->keysym.sym) || (ui->settled && !ui->uses_keyboard))
        return false;
    if (!(key->repeat && is_enter(key->keysym.sym)))
        enqueue(&ui->input, event);
    return ui->uses_keyboard;
}

static void notice_window(Ui *ui, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_LEAVE)
        ui->input.pointer_inside = false;
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST)
        ui->input.down = ui->focus.enter_held = false;
}

bool ui_event(Ui *ui, const SDL_Event *event)
{
    UiInput *input = &ui->input;
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move_pointer(input, event->motion.x, event->motion.y);
        return false;
    case SDL_MOUSEBUTTONDOWN:
        return take_press(ui, event);
    case SDL_MOUSEBUTTONUP:
        return take_release(input, event);
    case SDL_MOUSEWHEEL:
        return ui_covers(ui, input->pointer) && enqueue(input, event);
    case SDL_KEYDOWN:
        return take_key(ui, event);
    case SDL_KEYUP:
        ui->focus.enter_held = false;
        return false;
    case SDL_TEXTINPUT:
        return ui_is_typing(ui) && enqueue(input, event);
    case SDL_WINDOWEVENT:
        notice_window(ui, &event->window);
        return false;
    default:
        return false;
    }
}

// Returns whether the frame can take another event after this one.
static bool apply(UiInput *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEBUTTONDOWN:
        input->press_at = (SDL_Point){event->button.x, event->button.y};
        input->down = input->pressed = true;
        return true;
    case SDL_MOUSEBUTTONUP:
        input->release_at = (SDL_Point){event->button.x, event->button.y};
        input->released = input->down;
        input->down = false;
        return false;
    case SDL_MOUSEWHEEL:
        // Scrolling follows the system's own direction, flipped or not.
        input->wheel += event->wheel.preciseY;
        return true;
    case SDL_KEYDOWN:
        input->key = event->key.keysym;
        input->keys_lead = true;
        return false;
    default:
        SDL_strlcpy(input->typed, event->text.text, sizeof input->typed);
        return false;
    }
}

void ui_next_input(Ui *ui)
{
    UiInput *input = &ui->input;
    input->pressed = input->released = false;
    input->wheel = 0;
    input->key.sym = SDLK_UNKNOWN;
    input->typed[0] = '\0';

    int taken = 0;
    for (bool more = ui->settled; more && taken < input->queued; taken++)
        more = apply(input, &input->queue[taken]);
    input->queued -= taken;
    memmove(input->queue, input->queue + taken, (size_t)input->queued * sizeof *input->queue);
    ui->busy |= taken > 0;
    if (!ui_is_typing(ui) && is_enter(input->key.sym))
        input->key.sym = SDLK_RETURN;
}

bool ui_take_key(Ui *ui, SDL_Keycode key)
{
    if (ui->input.key.sym != key)
        return false;
    ui->input.key.sym = SDLK_UNKNOWN;
    return true;
}

int ui_take_sideways(Ui *ui)
{
    return ui_take_key(ui, SDLK_RIGHT) - ui_take_key(ui, SDLK_LEFT);
}

SDL_Point ui_drag_point(const Ui *ui)
{
    return ui->input.released ? ui->input.release_at : ui->input.pointer;
}
