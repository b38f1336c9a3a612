#include "solution.h"

#include "campaign/catalogue.h"

Win session_known_win(const Session *session)
{
    if (session->source.campaign_level < 0)
        return (Win){0};
    g_autofree char *path = catalogue_solution_path(session->source.path);
    g_auto(Replay) replay = {0};
    if (!replay_load(path, &replay, NULL) ||
        !replay_check_level(&replay, game_sim(session->game)->level, NULL))
        return (Win){0};
    return win_copy(&(Win){replay.log, replay.end_tick});
}

void solution_begin(Solution *solution, const Level *level, SolverOptions options)
{
    solution_clear(solution);
    solution->solver = solver_new(level, NULL, options);
}

void solution_clear(Solution *solution)
{
    solver_free(solution->solver);
    game_free(solution->game);
    route_free(&solution->walk);
    *solution = (Solution){0};
}

const Answer *solution_advance(Solution *solution, const Level *level, Deadline deadline)
{
    while (!solver_advance(solution->solver, FRAME_SLICE))
        if (deadline_has_passed(deadline))
            return NULL;
    const Answer *answer = solver_answer(solution->solver);
    if (answer->verdict != VERDICT_WON)
        return answer;
    if (!solution->game) {
        Win win = win_copy(&answer->win);
        solution->game = game_new(level, REWIND_BUDGET_NONE);
        game_load_script(solution->game, &win.log);
    }
    do {
        const World *world = game_sim(solution->game)->world;
        if (!route_ends_at(&solution->walk, world->hero.mover.to))
            route_append(&solution->walk, world->hero.mover.to);
        if (world->state != WORLD_PLAYING || world->tick >= answer->win.end_tick)
            return answer;
        game_step(solution->game, NULL);
    } while (!deadline_has_passed(deadline));
    return NULL;
}
