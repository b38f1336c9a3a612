#include "portrait.h"

Sprite portrait_of(const Stage *stage, const char *name)
{
    return atlas_costume(stage->atlas, name, NULL).down;
}

void portrait_draw(const Stage *stage, SDL_Rect box, Sprite sprite)
{
    int scale = MAX(1, MIN(box.w / MAX(sprite.width, 1), box.h / MAX(sprite.height, 1)));
    atlas_draw(stage->atlas, sprite, 0,
               rect_centred(box, sprite.width * scale, sprite.height * scale), (SpriteStyle){0});
}

bool portrait_button(Stage *stage, SDL_Rect box, Sprite sprite, UiButton button)
{
    button.label = "";
    bool clicked = ui_button(stage->ui, box, button);
    int margin = ui_px(stage->ui, 2);
    portrait_draw(stage, rect_inset(box, margin, margin), sprite);
    return clicked;
}
