#include "session.h"

static void begin_game(Session *session, const Level *level)
{
    g_clear_pointer(&session->game, game_free);
    g_clear_pointer(&session->source.tested, level_free);
    g_clear_pointer(&session->source.ghost, ghost_free);
    session->game = game_new(level, session->source.campaign_level >= 0 ? REWIND_BUDGET_CAMPAIGN
                                                                        : REWIND_BUDGET_OTHER);
    replay_clear(&session->replay);
    session->watching = session->scripted = session->hinted = false;
}

// The clock waits for the player, except on a lone map file, which its maker wants to see running.
static Pause opening_pause(const Session *session)
{
    bool waits = session->source.campaign_level >= 0 || session->source.ghost ||
                 session->source.in_pack || session->source.file->format == MAP_HELD;
    return waits && !session->watching ? PAUSE_UNTIL_ORDER : PAUSE_NONE;
}

Session *session_new(Display *display, MapFile *file, const MapOptions *options, Replay *replay)
{
    Session *session = g_new(Session, 1);
    *session =
        (Session){.source.options = *options, .view = {.display = display, .hover = NO_TILE}};
    session->source.options.solid_layers = g_strdup(options->solid_layers);
    source_set_file(&session->source, file, display->toasts);
    begin_game(session, file->level);
    map_view_open(&session->view, file);
    if (replay) {
        session->replay = *replay;
        *replay = (Replay){0};
        game_load_script(session->game, &session->replay.log);
        session->watching = session->scripted = true;
    }
    session->pause = opening_pause(session);
    return session;
}

void session_free(Session *session)
{
    map_view_clear(&session->view);
    document_free(session->document);
    game_free(session->game);
    source_clear(&session->source);
    replay_clear(&session->replay);
    g_free(session);
}

void session_set_origin(Session *session, bool in_pack, const char *progress_id)
{
    session->source.in_pack = in_pack;
    if (progress_id)
        session->source.progress_id = g_strdup(progress_id);
    session->pause = opening_pause(session);
}

bool session_earns_medals(const Session *session)
{
    const MapSource *source = &session->source;
    // Any other level is known by its rules too, and so keeps a score for each.
    bool other_rules =
        source->progress_id && (source->options.has_hero || source->options.diagonal);
    return !other_rules && !session->scripted && !game_was_edited(session->game);
}

LevelScore session_score(const Session *session, const Progress *progress)
{
    const char *id = game_was_edited(session->game) ? NULL : session->source.progress_id;
    return level_score(progress, game_sim(session->game)->level, id);
}

void session_test_from_start(Session *session)
{
    MapSource *source = &session->source;
    if (game_was_edited(session->game)) {
        Level *tested = level_copy(game_sim(session->game)->level);
        begin_game(session, tested);
        source->tested = tested;
        source->campaign_level = -1;
        g_clear_pointer(&source->progress_id, g_free);
        map_view_set_level(&session->view, source->file, tested);
    }
    source->is_being_made = true;
    session_take_over(session);
    session_restart(session);
    session->pause = PAUSE_UNTIL_ORDER;
}

void session_refresh_scene(Session *session)
{
    MapView *view = &session->view;
    if (view->level != game_sim(session->game)->level)
        map_view_set_level(view, session->source.file, game_sim(session->game)->level);
    if (view->resets != view->display->resets)
        scene_reset_textures(view->scene);
    view->resets = view->display->resets;
}

void session_restart(Session *session)
{
    if (session->watching) {
        game_seek(session->game, 0, INT_MAX);
    } else {
        game_restart(session->game);
        session->scripted = session->hinted = false;
    }
    session->pause = opening_pause(session);
    scene_clear_effects(session->view.scene);
    camera_resume_following(session->view.camera);
}

void session_take_over(Session *session)
{
    game_drop_future(session->game);
    replay_clear(&session->replay);
    session->watching = false;
}

void session_edit(Session *session, Level *edited)
{
    session_take_over(session);
    game_edit(session->game, edited);
    map_view_set_level(&session->view, session->source.file, game_sim(session->game)->level);
}

void session_saved_as(Session *session, const char *path)
{
    source_saved_as(&session->source, path);
    session->unsaved_edits = false;
}

// When only the art or the words have changed, the game can go on in the level that it has.
static bool keep_level(Session *session, MapFile *file)
{
    Level *kept = session->source.file->level, *loaded = file->level;
    if (game_sim(session->game)->level != kept || level_hash(kept) != level_hash(loaded))
        return false;
    level_set_author(kept, loaded->author);
    level_set_idea(kept, loaded->idea);
    level_set_look(kept, loaded->look);
    level_set_name(kept, loaded->name);
    level_set_hint(kept, loaded->hint);
    kept->par = loaded->par;
    file->level = kept;
    session->source.file->level = loaded;
    return true;
}

static bool reload(Session *session)
{
    MapFile *file = source_load(&session->source);
    if (!file)
        return false;
    bool kept = keep_level(session, file);
    if (!kept) // while the level that it borrows is still there
        g_clear_pointer(&session->game, game_free);
    // The old scenery is drawn from the old file, so it goes first.
    map_view_open(&session->view, file);
    source_set_file(&session->source, file, session->view.display->toasts);
    g_clear_pointer(&session->document, document_free);
    if (!kept)
        begin_game(session, file->level);
    return true;
}

bool session_reload_if_saved(Session *session)
{
    const Display *display = session->view.display;
    bool is_saved = file_watch_poll(session->source.watch);
    if (!is_saved && !session->source.has_new_choice)
        return false;

    session->source.has_new_choice = false;
    g_clear_pointer(&session->source.load_error, g_free);
    if (session->unsaved_edits)
        toasts_add(display->toasts, TOAST_NOTE,
                   "The map has changed on disk. It was not reloaded, to keep your unsaved edits.");
    else if (reload(session) && is_saved)
        toasts_add(display->toasts, TOAST_NOTE, "Map reloaded");

    return true;
}
