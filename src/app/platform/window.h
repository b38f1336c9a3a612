// The window, and the signals that ask for it to close.
#pragma once

#include <SDL.h>
#include <glib.h>
#include <stdbool.h>

enum { WINDOW_USUAL_WIDTH = 1280, WINDOW_USUAL_HEIGHT = 720 };

// Starts SDL's video too. With a width of 0 the size suits the display. NULL on failure.
SDL_Window *window_open(int width, int height, GError **error);
void window_close(SDL_Window *window);

// Does nothing if it is so already. `level_name` may be NULL.
void window_set_title(SDL_Window *window, const char *level_name);

typedef struct Atlas Atlas;
void window_set_icon(SDL_Window *window, const Atlas *atlas);

// The time between the display's own frames.
double window_frame_seconds(SDL_Window *window);
