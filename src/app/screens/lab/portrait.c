#include "portrait.h"

Sprite portrait_of(const Display *display, const char *name)
{
    return atlas_costume(display->atlas, name, NULL).down;
}

bool portrait_button(Display *display, SDL_Rect box, Sprite sprite, UiButton button)
{
    button.label = "";
    bool clicked = ui_button(display->ui, box, button);
    int margin = ui_px(display->ui, 2);
    ui_sprite(display->ui, rect_inset(box, margin, margin), sprite, 0, (SpriteStyle){0});
    return clicked;
}
