#include "session.h"

#include "campaign/catalogue.h"
#include "map_document.h"
#include "platform/folders.h"
#include "platform/toasts.h"
#include "tiptoe/view/scenery_view.h"

enum { WARNINGS_SHOWN = 2 };

static void set_path(Session *session, const char *path)
{
    char *absolute = *path ? g_canonicalize_filename(path, NULL) : NULL;
    g_free(session->path);
    session->path = absolute;
    session->shipped = absolute && path_is_shipped(absolute);
    session->campaign_level = absolute ? catalogue_campaign_index(absolute) : -1;
}

static void watch_files(Session *session, char *const *paths, unsigned count)
{
    g_clear_pointer(&session->watch, file_watch_free);
    session->watch = file_watch_new(paths, session->path ? count : 0);
}

// The player knows where the map is, and whole paths would fill the window.
static char *without_folder(const char *message, const char *map_path)
{
    g_autofree char *folder = g_path_get_dirname(map_path);
    g_autofree char *prefix = g_strconcat(folder, G_DIR_SEPARATOR_S, NULL);
    g_autoptr(GString) words = g_string_new(message);
    if (!g_str_equal(folder, "."))
        g_string_replace(words, prefix, "", 0);
    return text_printable(words->str);
}

static void tell_warnings(const MapFile *file, Toasts *toasts)
{
    unsigned count = file->warnings->len;
    for (unsigned i = 0; i < MIN(count, WARNINGS_SHOWN); i++) {
        g_autofree char *words = without_folder(g_ptr_array_index(file->warnings, i), file->path);
        toasts_add(toasts, TOAST_NOTE, "%s", words);
    }
    if (count > WARNINGS_SHOWN)
        toasts_add(toasts, TOAST_NOTE, "\"tiptoe check\" lists all %u warnings", count);
}

static void drop_scene(Session *session)
{
    g_clear_pointer(&session->scene, scene_free);
    g_clear_pointer(&session->scenery, scenery_view_free);
}

// NULL for a map that is drawn in ours.
static const Scenery *art_of(const MapFile *file)
{
    return file->scenery && !file->scenery->is_built_in ? file->scenery : NULL;
}

// `art` may be NULL.
static void make_scene(Session *session, const Level *level, const Scenery *art)
{
    const Display *display = session->display;
    drop_scene(session);
    if (art)
        session->scenery = scenery_view_new(display->renderer, display->atlas, art, &level->grid);
    session->scene =
        scene_new(display->renderer, display->atlas, display->text, level, session->scenery);
    session->scene_level = level;
    session->scene_resets = display->resets;
}

static void fit_camera_to_scene(Session *session)
{
    Camera fresh = scene_camera(session->scene, session->camera->viewport);
    camera_set_map(session->camera, fresh.map_width, fresh.map_height, fresh.cell_width,
                   fresh.cell_height);
}

static void show_file(Session *session, const MapFile *file)
{
    make_scene(session, file->level, art_of(file));
    watch_files(session, (char *const *)file->files->pdata, file->files->len);
    if (file->note && *file->level->hint && !session->shipped) // or it is shown in the hint's place
        toasts_add(session->display->toasts, TOAST_NOTE, "%s", file->note);
    tell_warnings(file, session->display->toasts);
}

static void begin_game(Session *session, const Level *level)
{
    g_clear_pointer(&session->document, document_free);
    g_clear_pointer(&session->game, game_free);
    session->game = game_new(level, session->campaign_level >= 0 ? REWIND_BUDGET_CAMPAIGN
                                                                 : REWIND_BUDGET_OTHER);
    replay_clear(&session->replay);
    session->watching = session->scripted = false;
}

Session *session_new(Display *display, MapFile *file, const MapOptions *options, Replay *replay)
{
    Session *session = g_new(Session, 1);
    *session = (Session){.display = display, .options = *options, .file = file, .hover = NO_TILE};
    session->options.solid_layer = g_strdup(options->solid_layer);
    set_path(session, file->path);
    begin_game(session, file->level);
    if (replay) {
        session->replay = *replay;
        *replay = (Replay){0};
        game_load_script(session->game, &session->replay.log);
        session->watching = session->scripted = true;
    }
    show_file(session, file);
    Camera camera = scene_camera(session->scene, (SDL_Rect){0, 0, display->width, display->height});
    session->camera = g_memdup2(&camera, sizeof camera);
    return session;
}

void session_free(Session *session)
{
    drop_scene(session);
    document_free(session->document);
    game_free(session->game);
    map_file_free(session->file);
    replay_clear(&session->replay);
    g_clear_pointer(&session->watch, file_watch_free);
    g_free((char *)session->options.solid_layer);
    g_free(session->camera);
    g_free(session->load_error);
    g_free(session->path);
    g_free(session);
}

bool session_earns_medals(const Session *session)
{
    bool other_rules = session->options.has_hero || session->options.diagonal;
    return session->shipped && !other_rules && !session->scripted &&
           !game_was_edited(session->game);
}

static void show_level(Session *session)
{
    const MapFile *file = session->file;
    const Level *level = game_sim(session->game)->level;
    // Edits are patched over a map's own art, unless a new size has left the art behind.
    bool art_fits = level->grid.width == file->level->grid.width &&
                    level->grid.height == file->level->grid.height;
    const Scenery *art = art_fits ? art_of(file) : NULL;
    if (!art != !session->scenery)
        make_scene(session, file->level, art);
    scene_set_level(session->scene, level);
    session->scene_level = level;
    fit_camera_to_scene(session);
}

void session_refresh_scene(Session *session)
{
    const Display *display = session->display;
    if (session->scene_level != game_sim(session->game)->level)
        show_level(session);
    if (session->scene_resets != display->resets)
        scene_reset_textures(session->scene);
    session->scene_resets = display->resets;
}

void session_restart(Session *session)
{
    if (session->watching) {
        game_seek(session->game, 0, INT_MAX);
    } else {
        game_restart(session->game);
        session->scripted = false;
    }
    session->pause = PAUSE_NONE;
    scene_clear_effects(session->scene);
    camera_resume_following(session->camera);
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
    show_level(session);
}

void session_saved_as(Session *session, const char *path)
{
    set_path(session, path);
    watch_files(session, &session->path, 1);
    g_clear_pointer(&session->load_error, g_free);
    session->unsaved_edits = false;
}

// When only the art or the words have changed, the game can go on in the level that it has.
static bool keep_level(Session *session, MapFile *file)
{
    Level *kept = session->file->level, *loaded = file->level;
    if (game_was_edited(session->game) || level_hash(kept) != level_hash(loaded))
        return false;
    g_clear_pointer(&session->document, document_free);
    level_set_name(kept, loaded->name);
    level_set_hint(kept, loaded->hint);
    kept->par = loaded->par;
    file->level = kept;
    session->file->level = loaded;
    return true;
}

static bool reload(Session *session, GError **error)
{
    MapFile *file = map_load(session->path, &session->options, error);
    if (!file)
        return false;
    set_path(session, file->path); // a changed copy of a shipped level is no longer that level
    if (!keep_level(session, file))
        begin_game(session, file->level);
    show_file(session, file);
    map_file_free(session->file);
    session->file = file;

    fit_camera_to_scene(session);
    session->camera->following = false; // until the next order, so that the view stays put
    return true;
}

bool session_reload_if_saved(Session *session)
{
    const Display *display = session->display;
    if (!file_watch_poll(session->watch))
        return false;
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&session->load_error, g_free);
    if (session->unsaved_edits)
        toasts_add(display->toasts, TOAST_NOTE,
                   "The map has changed on disk. It was not reloaded, to keep your unsaved edits.");
    else if (reload(session, &error))
        toasts_add(display->toasts, TOAST_NOTE, "Map reloaded");
    else
        session->load_error = without_folder(error->message, session->path);
    return true;
}
