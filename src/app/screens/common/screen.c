#include "screen.h"

ScreenRequest screen_request_copy(ScreenRequest request)
{
    request.path = g_strdup(request.path);
    request.replay = g_strdup(request.replay);
    request.progress_id = g_strdup(request.progress_id);
    request.level = request.level ? level_copy(request.level) : NULL;
    return request;
}

void screen_request_clear(ScreenRequest *request)
{
    g_free((char *)request->path);
    g_free((char *)request->replay);
    g_free((char *)request->progress_id);
    level_free((Level *)request->level);
    *request = (ScreenRequest){0};
}

void screen_ask(Screen *screen, ScreenRequest request)
{
    if (screen->request.to == GO_NOWHERE)
        screen->request = screen_request_copy(request);
}
