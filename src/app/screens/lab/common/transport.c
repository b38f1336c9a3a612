#include "transport.h"

#include "form.h"

static bool go_to(Transport *transport, int at)
{
    transport->at = MAX(at, 0);
    transport->playing = false;
    return true;
}

static bool play_or_pause(Transport *transport)
{
    transport->playing = !transport->playing;
    return true;
}

bool transport_act(Transport *transport, Action action)
{
    switch (action) {
    case ACTION_PAUSE:
        return play_or_pause(transport);
    case ACTION_STEP_BACK:
        return go_to(transport, transport->at - 1);
    case ACTION_STEP_FORWARD:
        return go_to(transport, transport->at + 1);
    case ACTION_TO_START:
        return go_to(transport, 0);
    case ACTION_TO_END:
        return go_to(transport, transport->end);
    default:
        return false;
    }
}

bool transport_draw(Transport *transport, const Lab *lab, SDL_Rect row, const char *unit)
{
    Ui *ui = lab->display->ui;
    Words back = format_words("Back one %s", unit), on = format_words("On one %s", unit);
    UiButton play = {.icon = transport->playing ? "icon.pause" : "icon.play",
                     .tip = transport->playing ? "Pause" : "Play",
                     .key = action_key_name(lab->profile->settings, ACTION_PAUSE),
                     .primary = true};
    bool worked = false;
    if (button_at_left(ui, &row,
                       (UiButton){.icon = "icon.rewind", .tip = "To the start", .key = "Home"}))
        worked = go_to(transport, 0);
    if (button_at_left(ui, &row,
                       (UiButton){.icon = "icon.step_back", .tip = back.text, .key = ","}))
        worked = go_to(transport, transport->at - 1);
    if (button_at_left(ui, &row, play))
        worked = play_or_pause(transport);
    if (button_at_left(ui, &row,
                       (UiButton){.icon = "icon.step_forward", .tip = on.text, .key = "."}))
        worked = go_to(transport, transport->at + 1);
    int end = MAX(transport->end, 1), at = MIN(transport->at, end);
    if (ui_slider(ui, rect_inset(row, ui_px(ui, UI_GAP), 0), &at, 0, end))
        worked = go_to(transport, at);
    return worked;
}
