#include "app.h"

static const char DOMAIN_NAME[] = "tiptoe";

static void describe_session(GString *line, const Session *session)
{
    const World *world = session_world(session);
    Tile hero = mover_tile(&world->hero.mover);
    SDL_Point origin = camera_origin(session->view.camera);
    g_string_append_printf(
        line, " level=%d tick=%d state=%s hash=%08x hero=%d,%d stops=%d pebbles=%d",
        session->source.campaign_level + 1, world->tick, world_state_name(world->state),
        world_hash(world), hero.x, hero.y, world->hero.stop_count, world->hero.pebbles);
    g_string_append_printf(line, " hover=%d,%d map=%d,%d,%d tiles=%dx%d", session->view.hover.x,
                           session->view.hover.y, origin.x, origin.y,
                           (int)camera_tile_width(session->view.camera),
                           session->view.camera->map_width, session->view.camera->map_height);
    g_string_append_printf(line, " paused=%d overlay=%d watching=%d broken=%d",
                           session->pause != PAUSE_NONE, session->view.overlay, session->watching,
                           session->source.load_error != NULL);
    const Mover *ghost =
        session->source.ghost ? ghost_at(session->source.ghost, world->tick) : NULL;
    if (ghost)
        g_string_append_printf(line, " ghost=%d,%d", mover_tile(ghost).x, mover_tile(ghost).y);
}

void trace_frame(App *app)
{
    if (g_log_writer_default_would_drop(G_LOG_LEVEL_DEBUG, DOMAIN_NAME))
        return;
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "screen=%s size=%dx%d minimised=%d",
                    screens_top(app->screens)->type->name, app->display.width, app->display.height,
                    app->minimised);
    if (screens_session(app->screens))
        describe_session(line, screens_session(app->screens));
    Screen *top = screens_top(app->screens);
    if (top->type->describe)
        top->type->describe(top, line);
    if (g_strcmp0(line->str, app->trace) == 0)
        return;
    g_log(DOMAIN_NAME, G_LOG_LEVEL_DEBUG, "%s;", line->str);
    g_free(app->trace);
    app->trace = g_strdup(line->str);
}
