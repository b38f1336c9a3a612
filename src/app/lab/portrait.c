#include "portrait.h"

Sprite portrait_of(const Stage *stage, const char *name)
{
    return atlas_costume(stage->atlas, name, NULL).down;
}

bool portrait_button(Stage *stage, SDL_Rect box, Sprite sprite, UiButton button)
{
    button.label = "";
    bool clicked = ui_button(stage->ui, box, button);
    int margin = ui_px(stage->ui, 2);
    ui_sprite(stage->ui, rect_inset(box, margin, margin), sprite, 0, (SpriteStyle){0});
    return clicked;
}
