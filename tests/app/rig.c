#include "rig.h"

#include "support/remove_tree.h"

int rig_set_up(void **state)
{
    Rig *rig = g_new0(Rig, 1);
    rig->folder = g_dir_make_tmp("tiptoe démo XXXXXX", NULL);
    rig->options = (Options){.ticks = NO_TICK_LIMIT, .window_width = 800, .window_height = 600};
    g_setenv("XDG_DATA_HOME", rig->folder, true);
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    g_setenv("SDL_AUDIODRIVER", "dummy", true);
    g_setenv("SDL_RENDER_DRIVER", "software", true);
    g_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", true);
    g_setenv("SDL_RENDER_VSYNC", "0", true);
    *state = rig;
    return 0;
}

int rig_tear_down(void **state)
{
    Rig *rig = *state;
    if (rig->launched)
        rig_quit(rig);
    remove_tree(rig->folder);
    g_free(rig->folder);
    g_free(rig->options.map_path);
    g_free(rig->options.script_path);
    g_free(rig->options.record_path);
    g_free(rig);
    return 0;
}

char *rig_write(const Rig *rig, const char *name, const char *text)
{
    char *path = g_build_filename(rig->folder, name, NULL);
    assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

void rig_launch(Rig *rig, const char *map)
{
    g_free(rig->options.map_path);
    rig->options.map_path = map ? rig_write(rig, "map.txt", map) : NULL;
    assert_int_equal(app_open(&rig->app, &rig->options), STATUS_OK);
    rig->launched = true;
    app_frame(&rig->app, 0);
}

int rig_quit(Rig *rig)
{
    rig->launched = false;
    return app_close(&rig->app);
}

Session *rig_session(const Rig *rig)
{
    return screens_session(rig->app.screens);
}

const World *rig_world(const Rig *rig)
{
    return session_world(rig_session(rig));
}

const char *rig_screen(const Rig *rig)
{
    return screens_top(rig->app.screens)->type->name;
}

SDL_Point rig_middle_of(const Rig *rig, Tile tile)
{
    SDL_Rect rect = camera_tile_rect(rig_session(rig)->view.camera, tile);
    return (SDL_Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

// The software renderer keeps its picture after presenting it.
uint32_t rig_pixel(const Rig *rig, SDL_Point at)
{
    uint32_t pixel = 0;
    SDL_RenderReadPixels(rig->app.display.renderer, &(SDL_Rect){at.x, at.y, 1, 1},
                         SDL_PIXELFORMAT_ARGB8888, &pixel, sizeof pixel);
    return pixel & 0xffffff;
}

void rig_send(Rig *rig, SDL_Event event)
{
    app_event(&rig->app, &event);
}

void rig_move(Rig *rig, SDL_Point to)
{
    rig_send(rig, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = to.x, .y = to.y}});
}

void rig_button(Rig *rig, Uint8 button, bool down, SDL_Point at)
{
    rig_send(rig, (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                         .button = button,
                                         .state = down,
                                         .clicks = 1,
                                         .x = at.x,
                                         .y = at.y}});
}

void rig_click(Rig *rig, SDL_Point at)
{
    rig_button(rig, SDL_BUTTON_LEFT, true, at);
    rig_button(rig, SDL_BUTTON_LEFT, false, at);
}

void rig_click_tile(Rig *rig, int x, int y)
{
    rig_click(rig, rig_middle_of(rig, (Tile){x, y}));
}

void rig_key(Rig *rig, SDL_Keycode key, bool down)
{
    SDL_Keysym keysym = {.scancode = SDL_GetScancodeFromKey(key),
                         .sym = key,
                         .mod = key == SDLK_LSHIFT && down ? KMOD_LSHIFT : KMOD_NONE};
    rig_send(rig,
             (SDL_Event){
                 .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = keysym}});
}

void rig_press(Rig *rig, SDL_Keycode key)
{
    rig_key(rig, key, true);
    rig_key(rig, key, false);
}

void rig_chord(Rig *rig, SDL_Keycode key, Uint16 modifiers)
{
    SDL_Keysym keysym = {.scancode = SDL_GetScancodeFromKey(key), .sym = key, .mod = modifiers};
    rig_send(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
}

void rig_finger(Rig *rig, SDL_EventType type, int finger, SDL_Point at)
{
    const Display *display = &rig->app.display;
    rig_send(rig, (SDL_Event){.tfinger = {.type = type,
                                          .touchId = 1,
                                          .fingerId = finger,
                                          .x = ((float)at.x + 0.5F) / (float)display->width,
                                          .y = ((float)at.y + 0.5F) / (float)display->height}});
}

void rig_tap(Rig *rig, SDL_Point at)
{
    rig_finger(rig, SDL_FINGERDOWN, 0, at);
    rig_finger(rig, SDL_FINGERUP, 0, at);
}

void rig_window_event(Rig *rig, SDL_WindowEventID change)
{
    rig_send(rig, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)change}});
}

void rig_resize(Rig *rig, int width, int height)
{
    SDL_SetWindowSize(rig->app.window, width, height);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    rig_window_event(rig, SDL_WINDOWEVENT_SIZE_CHANGED);
}

void rig_drop(Rig *rig, const char *path)
{
    rig_send(rig, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}

void rig_frames(Rig *rig, int count)
{
    for (int i = 0; i < count; i++)
        app_frame(&rig->app, FRAME_SECONDS);
}

void rig_play(Rig *rig, int ticks)
{
    for (int i = 1; i < ticks; i++)
        screens_update(rig->app.screens, FRAME_SECONDS);
    rig->app.stale = true;
    rig_frames(rig, 1);
}
