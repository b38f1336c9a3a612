#include "lab.h"

#include "form.h"
#include "tiptoe/io/settings.h"
#include "tiptoe/view/minimap.h"

const Sim *lab_sim(const Lab *lab)
{
    return game_sim(lab->session->game);
}

Frame lab_frame(const Lab *lab, const Camera *camera)
{
    Frame frame = frame_of(lab_sim(lab), camera);
    frame.clock = lab->session->view.clock;
    frame.reduced_motion = lab->profile->settings->reduced_motion;
    return frame;
}

bool lab_take_answer(Lab *lab, Tile tile)
{
    if (lab->wants_answer)
        lab->answer = tile;
    return lab->wants_answer;
}

SDL_Rect lab_split(Lab *lab, SDL_Rect body)
{
    SDL_Rect side = cut_right(&body, ui_px(lab->display->ui, SIDE_PANEL_WIDTH));
    camera_set_viewport(lab->session->view.camera, body);
    return side;
}

void lab_draw_map_controls(Lab *lab, Camera *camera)
{
    Frame frame = lab_frame(lab, camera);
    if (lab->display->pointer.on_tile)
        lab_art_corners(lab->art, camera, camera_tile_rect(camera, lab->display->pointer.tile),
                        COLOUR_WHITE);
    minimap_draw(lab->session->view.scene, &frame);
    camera_control_draw_buttons(lab->display->ui, camera, camera->viewport);
}
