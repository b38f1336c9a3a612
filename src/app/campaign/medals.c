#include "medals.h"

#include "catalogue.h"
#include "platform/folders.h"

const MedalInfo *medal_info(Medal medal)
{
    static const MedalInfo medals[MEDAL_COUNT] = {
        [MEDAL_UNSEEN] = {"Unseen", "medal.unseen", "Win without being seen."},
        [MEDAL_PAR] = {"Swift", "medal.par", "Win within the par time."},
        [MEDAL_NO_REWIND] = {"No regrets", "medal.no_rewind", "Win without rewinding or a hint."},
        [MEDAL_TREASURE] = {"Treasure", "medal.treasure",
                            "Win with the treasure, where there is one."},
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

LevelScore level_score(const Progress *progress, const Level *level, const char *id)
{
    LevelScore score = {.campaign_level = -1,
                        .offers = {[MEDAL_UNSEEN] = true,
                                   [MEDAL_PAR] = level->par > 0,
                                   [MEDAL_NO_REWIND] = true,
                                   [MEDAL_TREASURE] = level->treasure_count > 0}};
    if (id)
        g_strlcpy(score.id, id, sizeof score.id);
    else
        g_snprintf(score.id, sizeof score.id, "level:%08x", level_hash(level));
    score.best = progress_standing(progress, score.id);
    // Its maker may have changed the par since.
    if (!id)
        score.best.medals[MEDAL_PAR] = score.best.won && score.best.ticks <= level->par;
    return score;
}

LevelScore level_score_in_file(const Progress *progress, const char *path, const char *save_folder)
{
    MapOptions options = {.save_folder = save_folder};
    g_autoptr(MapFile) map =
        file_check(path, MEGABYTE, NULL) ? map_load(path, &options, NULL) : NULL;
    g_autofree char *id = path_is_shipped(path) ? catalogue_level_id(path) : NULL;
    LevelScore score = map ? level_score(progress, map->level, id) : (LevelScore){0};
    score.campaign_level = catalogue_campaign_index(path);
    return score;
}

void tally_add(Tally *tally, const LevelScore *score)
{
    tally->levels++;
    tally->won += score->best.won;
    tally->ticks += score->best.ticks;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        bool is_held = score->offers[medal] && score->best.medals[medal];
        tally->medals += is_held;
        tally->of_kind[medal] += is_held;
        tally->medals_offered += score->offers[medal];
        tally->offered_of_kind[medal] += score->offers[medal];
    }
}

Tally campaign_tally(const Progress *progress)
{
    g_autoptr(GPtrArray) campaign = catalogue_campaign();
    Tally tally = {0};
    for (guint i = 0; i < campaign->len; i++) {
        LevelScore score = level_score_in_file(progress, campaign->pdata[i], NULL);
        tally_add(&tally, &score);
    }
    return tally;
}

static Standing judge(const Game *game, bool hinted)
{
    const Sim *sim = game_sim(game);
    Standing win = {.won = true, .ticks = sim->world->tick};
    win.medals[MEDAL_UNSEEN] = sim->world->alerts == 0;
    win.medals[MEDAL_PAR] = win.ticks <= sim->level->par;
    win.medals[MEDAL_NO_REWIND] = !game_was_rewound(game) && !hinted;
    win.medals[MEDAL_TREASURE] =
        sim->level->treasure_count > 0 && sim->world->hero.treasures == sim->level->treasure_count;
    return win;
}

Award award_win(Profile *profile, const Game *game, bool counts, bool hinted, const char *id,
                Toasts *toasts)
{
    Award award = {.counts = counts, .win = judge(game, hinted)};
    if (!award.counts)
        return award;
    GError *unread = NULL;
    progress_refresh(profile->progress, &unread);
    toasts_add_error(toasts, unread);

    g_autofree char *replay = replay_format(game_recording(game), NULL);
    g_autoptr(GError) error = NULL;
    award.past = level_score(profile->progress, game_sim(game)->level, id);
    if (!progress_add(profile->progress, award.past.id, award.win, replay, &error))
        toasts_add(toasts, TOAST_PROBLEM, "Your win counts, but is not saved yet: %s",
                   error->message);
    return award;
}
