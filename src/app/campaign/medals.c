#include "medals.h"

#include "catalogue.h"

const MedalInfo *medal_info(Medal medal)
{
    static const MedalInfo medals[MEDAL_COUNT] = {
        [MEDAL_UNSEEN] = {"Unseen", "medal.unseen", "Win without being seen."},
        [MEDAL_PAR] = {"Swift", "medal.par", "Win within the par time."},
        [MEDAL_NO_REWIND] = {"No regrets", "medal.no_rewind", "Win without rewinding."},
    };
    return &medals[medal];
}

TimeText time_text(gint64 ticks)
{
    TimeText time;
    gint64 tenths = (ticks * 10 + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    g_snprintf(time.text, sizeof time.text, "%d:%02d.%d", (int)(tenths / 600),
               (int)(tenths / 10 % 60), (int)(tenths % 10));
    return time;
}

static Standing judge(const Game *game)
{
    const Sim *sim = game_sim(game);
    Standing win = {.won = true, .ticks = sim->world->tick};
    win.medals[MEDAL_UNSEEN] = sim->world->alerts == 0;
    win.medals[MEDAL_PAR] = win.ticks <= sim->level->par;
    win.medals[MEDAL_NO_REWIND] = !game_was_rewound(game);
    return win;
}

Award award_win(Profile *profile, const Game *game, const char *path, Toasts *toasts)
{
    Award award = {.counts = path != NULL, .win = judge(game)};
    if (!award.counts)
        return award;
    GError *unread = NULL;
    progress_refresh(profile->progress, &unread);
    toasts_add_error(toasts, unread);

    g_autofree char *level = catalogue_level_id(path);
    g_autofree char *replay = replay_format(game_recording(game), NULL);
    g_autoptr(GError) error = NULL;
    award.past = progress_standing(profile->progress, level);
    if (!progress_add(profile->progress, level, award.win, replay, &error))
        toasts_add(toasts, TOAST_PROBLEM, "Your win counts, but is not saved yet: %s",
                   error->message);
    return award;
}
