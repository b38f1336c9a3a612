#include "sharing.h"

#include "campaign/own_maps.h"
#include "platform/host.h"
#include "tiptoe/io/share_code.h"

void session_copy_code(const Session *session)
{
    Recording go = game_recording(session->game);
    bool with_go = session_world(session)->state == WORLD_WON && share_code_can_hold(&go);
    bool lacks_idea;
    g_autofree char *code =
        share_code_format(game_sim(session->game)->level, with_go ? &go : NULL, &lacks_idea);
    g_autofree char *text = host_share_text(code);
    Toasts *toasts = session->view.display->toasts;
    if (SDL_SetClipboardText(text) != 0)
        toasts_add(toasts, TOAST_PROBLEM, "The code could not be copied: %s", SDL_GetError());
    else
        toasts_add(toasts, TOAST_NOTE, "Copied. A friend who %s %s%s",
                   host_shares_links() ? "opens the link" : "pastes it into Tiptoe",
                   with_go ? "races your ghost." : "gets this level.",
                   lacks_idea ? " Its written idea is left out, to keep the code short." : "");
}

void session_save_replay(const Session *session)
{
    Recording go = game_recording(session->game);
    Toasts *toasts = session->view.display->toasts;
    g_autofree char *folder = host_export_folder();
    g_autofree char *path = unused_path(folder, go.level->name, ".replay");
    GError *error = NULL;
    if (replay_save(path, go, &session->source.options, &error)) {
        g_autofree char *where = host_offer_file(path);
        toasts_add(toasts, TOAST_NOTE, "%s", where);
    }
    toasts_add_error(toasts, error);
}

const char *copy_code_label(void)
{
    return host_shares_links() ? "Copy link" : "Copy code";
}
