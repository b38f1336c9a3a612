// What the lab's views share, and the shape that each of them has. One view shows at a time.
#pragma once

#include "screens/common/camera_control.h"
#include "screens/common/screen.h"
#include "tiptoe/sim/inspect.h"
#include "tiptoe/view/lab_art.h"
#include "tiptoe/view/scene.h"
#include "tiptoe/view/ui.h"

enum { SIDE_PANEL_WIDTH = 264 };

typedef enum ViewId {
    VIEW_INSPECT,
    VIEW_SEARCH,
    VIEW_COMPARE,
    VIEW_EDIT,
    VIEW_LESSONS,
    VIEW_COUNT
} ViewId;

typedef struct Lab {
    Display *display;
    Profile *profile;
    Session *session;
    LabArt *art;
    CameraControl camera_control;
    ViewId wanted_view; // set it to change the view
    ScreenRequest exit; // set it to leave the lab; its strings are borrowed
    Camera *own_camera; // of a view that has one for the whole map, in place of the session's
    int subject;        // who is being inspected
    bool subject_fresh; // so that the next search to be shown is the subject's
    bool in_lesson;
    Orders lesson_orders; // that the step gives the hero
    bool wants_answer;    // the lesson has asked for a click on a tile,
    Tile answer;          // and has yet to judge this one; or NO_TILE
} Lab;

// Where a view draws. The bar at the bottom has a line of words above a row of controls.
typedef struct Places {
    SDL_Rect body, words, controls;
} Places;

typedef struct View View;

// Each view begins with a View, as a screen does with a Screen. All but `draw` may be NULL.
typedef struct ViewType {
    void (*enter)(View *view);
    void (*leave)(View *view);
    void (*handle)(View *view, const Intent *intent);
    // Returns whether the next frame would differ with no input.
    bool (*update)(View *view, double seconds);
    void (*draw)(View *view, Places places);
    // Releases what it holds. The view itself is released with g_free.
    void (*clear)(View *view);
} ViewType;

struct View {
    const ViewType *type;
    Lab *lab;
};

const Sim *lab_sim(const Lab *lab);
Frame lab_frame(const Lab *lab, const Camera *camera);

// Returns whether a lesson wants this click, which then means nothing else.
bool lab_take_answer(Lab *lab, Tile tile);

// Cuts the side panel off `body` and returns it. The session's camera gets what is left.
SDL_Rect lab_split(Lab *lab, SDL_Rect body);

// The minimap and the zoom buttons, over a finished map.
void lab_draw_map_controls(Lab *lab, Camera *camera);
