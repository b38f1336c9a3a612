// The slower check of the campaign, which tests/campaign/check builds and starts. The solver must
// win nearly every level unaided, and must find that each later level needs its idea.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "campaign.h"
#include "tiptoe/sim/piece.h"

enum { UNAIDED_SECONDS = 60, WITHOUT_IDEA_SECONDS = 5, UNSOLVED_ALLOWED = 4 };

// The ticks of its win, or 0. `best` spends all the time.
static int solve(const Level *level, int seconds, bool best)
{
    clock_t end = clock() + seconds * CLOCKS_PER_SEC;
    Solver *solver =
        solver_new(level, NULL, (SolverOptions){.best = best, .limit = WORK_UNLIMITED});
    while (!solver_advance(solver, WORK_PER_SECOND / 100) && clock() < end)
        continue;
    int ticks = solver_answer(solver)->win.end_tick;
    solver_free(solver);
    return ticks;
}

static Level *without_piece(const Level *level, const char *label)
{
    for (int i = 0; i < level_piece_count(level); i++) {
        Piece piece = level_piece(level, i);
        g_autofree char *placed =
            g_strdup_printf("%s %d,%d", piece.name, piece.tile.x, piece.tile.y);
        if (g_str_equal(label, tile_is_none(piece.tile) ? piece.name : placed))
            return level_without_piece(level, i);
    }
    return NULL;
}

// From words such as "4,5", "4,6", "as", "#".
static Level *redrawn(const Level *level, char **words)
{
    guint count = g_strv_length(words);
    Terrain terrain = 0;
    while (terrain < TERRAIN_COUNT && terrain_symbol(terrain) != words[count - 1][0])
        terrain++;
    Level *copy = level_copy(level);
    bool is_sound = terrain < TERRAIN_COUNT;
    for (guint i = 0; i + 2 < count && is_sound; i++) {
        char *rest;
        Tile tile = {(int)strtol(words[i], &rest, 10), -1};
        tile.y = *rest == ',' ? (int)strtol(rest + 1, NULL, 10) : -1;
        is_sound = grid_contains(&copy->grid, tile);
        if (is_sound) {
            grid_set(&copy->grid, tile, terrain);
            level_set_link(copy, tile, 0);
        }
    }
    LevelProblem problem;
    if (is_sound && level_finish(copy, &problem))
        return copy;
    level_free(copy);
    return NULL;
}

// Makes each change of a list such as "pebbles and guard 3,4". NULL if one cannot be made.
static Level *without_idea(const Level *level, const char *needs)
{
    g_auto(GStrv) changes = g_strsplit(needs, " and ", -1);
    Level *changed = level_copy(level);
    for (char **change = changes; *change && changed; change++) {
        g_auto(GStrv) words = g_strsplit(g_strstrip(*change), " ", -1);
        Level *next =
            strstr(*change, " as ") ? redrawn(changed, words) : without_piece(changed, *change);
        level_free(changed);
        changed = next;
    }
    return changed;
}

static bool needs_its_idea(const CampaignLevel *level, const char *needs)
{
    Level *changed = without_idea(level->map->level, needs);
    if (!changed) {
        printf("  FAILS: cannot take away '%s'\n", needs);
        return false;
    }
    int ticks = solve(changed, WITHOUT_IDEA_SECONDS, true);
    level_free(changed);
    bool is_needed = ticks == 0 || 2 * ticks >= 3 * level->replay.end_tick;
    printf("  %swithout '%s': ", is_needed ? "" : "FAILS: ", needs);
    if (ticks == 0)
        puts("no win");
    else
        printf("a win in %d%% of the replay's time\n", 100 * ticks / level->replay.end_tick);
    return is_needed;
}

static bool needs_its_ideas(const CampaignLevel *level)
{
    static const char mark[] = "; needs:";
    g_autofree char *text = NULL;
    g_file_get_contents(level->map->path, &text, NULL, NULL);
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    int named = 0, needed = 0;
    for (char **line = lines; *line; line++) {
        if (g_str_has_prefix(*line, mark)) {
            named++;
            needed += needs_its_idea(level, g_strstrip(*line + strlen(mark)));
        }
    }
    bool names_enough = named > 0 || is_in_first_chapter(level);
    if (!names_enough)
        printf("  FAILS: no '%s' line says what its idea is\n", mark);
    return names_enough && needed == named;
}

int main(void)
{
    int count = 0, solved = 0, needless = 0;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    for (CampaignLevel level = {0}; campaign_next(&level); count++) {
        clock_t start = clock();
        bool is_solved = solve(level.map->level, UNAIDED_SECONDS, false) > 0;
        printf("%s: %s after %.2f s\n", level.stem, is_solved ? "won unaided" : "not won",
               (double)(clock() - start) / CLOCKS_PER_SEC);
        solved += is_solved;
        needless += !needs_its_ideas(&level);
    }
    printf("The solver won %d of %d levels; %d do without their idea.\n", solved, count, needless);
    return count - solved > UNSOLVED_ALLOWED || needless > 0;
}
