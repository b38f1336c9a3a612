#include "recorder.h"

Recorder recorder_new(const char *path, const char *map_path)
{
    return (Recorder){g_strdup(path),
                      .map_path = map_path ? g_canonicalize_filename(map_path, NULL) : NULL};
}

bool recorder_clear(Recorder *recorder, GError **error)
{
    bool recorded = !recorder->error;
    if (!recorded)
        g_propagate_error(error, recorder->error);
    g_free(recorder->path);
    g_free(recorder->map_path);
    *recorder = (Recorder){0};
    return recorded;
}

void recorder_begin(Recorder *recorder, const Session *session)
{
    recorder->is_on = recorder->path && (!recorder->map_path ||
                                         g_strcmp0(recorder->map_path, session->source.path) == 0);
}

static bool holds_already(const char *path, Recording go, const MapOptions *options)
{
    g_autofree char *old = file_read(path, FILE_MAX_BYTES, NULL, NULL);
    g_autofree char *text = replay_format(go, options);
    return g_strcmp0(old, text) == 0;
}

void recorder_save(Recorder *recorder, const Session *session, bool is_last)
{
    const char *path = recorder->path;
    if (!recorder->is_on || (!is_last && file_is_stream(path)))
        return;
    Recording go = game_recording(session->game);
    WorldState state = session_world(session)->state;
    bool replaces = !file_is_stream(path) && replay_is_recording(path);
    bool is_being_watched = session->watching && state == WORLD_PLAYING;
    if (replaces && (go.command_count == 0 || is_being_watched ||
                     holds_already(path, go, &session->source.options)))
        return;

    g_clear_error(&recorder->error);
    if ((!replaces || recorder->may_discard || replay_keep_previous(path, &recorder->error)) &&
        replay_save(path, go, &session->source.options, &recorder->error))
        recorder->may_discard = state != WORLD_WON;
    else
        toasts_add(session->view.display->toasts, TOAST_PROBLEM, "%s", recorder->error->message);
}
