// The yellow tile under the pointer.
#include "layers.h"

void cursor_draw(Canvas *canvas, const Frame *frame)
{
    if (!hero_can_stand(frame->sim, frame->hover))
        return;
    SDL_Rect cell = camera_tile_rect(canvas->camera, frame->hover);
    // Far out, an inset would leave nothing.
    SDL_Rect lit = canvas->tile_size >= DETAIL_AREAS ? rect_inset(cell, 1, 1)
                                                     : square_around(rect_middle(cell), 3);
    canvas_rect(canvas, lit, colour_with_alpha(COLOUR_CURSOR, ALPHA_35_PERCENT));
}
